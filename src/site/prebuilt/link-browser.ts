// Gives what `bundleForBrowser` would, from the prebuilt chunks and one more for each page and lesson.
import { basename } from 'node:path';
import { minifySync } from 'vite';
import type { Translation } from '../../locales/message.ts';
import { courseId, inRunOrder, type Bundle, type Chunk, type Sources } from '../bundle.ts';
import { digestOf } from '../manifest.ts';
import { linkLesson, toCommonJs, type Resolve } from './link.ts';
import { moduleName, NAME_BLANK, prebuiltBrowser } from './store.ts';

const shortDigest = (text: string): string => digestOf(text).slice(0, 8);

export function linkForBrowser(
  { entries, courses = [], lessons }: Sources,
  prefix: string,
  languages: readonly Translation[],
): Bundle | undefined {
  const prebuilt = prebuiltBrowser.content;
  if (!prebuilt) return undefined;
  const chunks = new Map(prebuilt.chunks.map((chunk) => [chunk.fileName, chunk]));
  const files = new Map(Object.entries(prebuilt.modules));

  function add(
    kind: string,
    link: (resolve: Resolve) => string | undefined,
    entry?: number,
  ): Chunk | undefined {
    const [imports, dynamicImports] = [new Set<string>(), new Set<string>()];
    const linked = link((id, isOnDemand) => {
      const chunk = chunks.get(files.get(moduleName(id)) ?? '');
      if (!chunk) return undefined;
      // It is not worth a request of its own.
      if (!isOnDemand && chunk.isFacade) {
        for (const name of chunk.imports) imports.add(name);
        return `((exports) => { ${chunk.code}\nreturn exports; })({})`;
      }
      (isOnDemand ? dynamicImports : imports).add(chunk.fileName);
      return `require('./${basename(chunk.fileName)}')`;
    });
    if (linked === undefined) return undefined;
    const code = `"use strict";${minifySync('part.js', linked, MINIFY).code}`;
    const chunk = {
      fileName: `assets/${NAME_BLANK}${kind}-${shortDigest(code)}.js`,
      code,
      entry,
      imports: [...imports],
      dynamicImports: [...dynamicImports],
      styles: [],
      assets: [],
      isAuthors: false,
      isFacade: false,
    };
    chunks.set(chunk.fileName, chunk);
    return chunk;
  }

  for (const lesson of lessons) {
    const chunk = add('lesson', (resolve) => linkLesson(lesson, 'client', resolve));
    if (!chunk) return undefined;
    files.set(moduleName(lesson.module), chunk.fileName);
  }
  for (const [i, code] of courses.entries()) {
    const chunk = add(`course-${i}`, (resolve) => toCommonJs(code, 'client', resolve))!;
    files.set(courseId(i), chunk.fileName);
  }
  const pages = entries.map((code, i) =>
    add('page', (resolve) => toCommonJs(code, 'client', resolve), i),
  );
  if (!pages.every((page) => page !== undefined)) return undefined;

  const reached = inRunOrder(pages, chunks, true);
  const styles = new Set(reached.flatMap((chunk) => chunk.styles));
  const assets = Object.entries(prebuilt.assets)
    .filter(([name]) => !name.endsWith('.css') || styles.has(name))
    .map(([name, content]) => {
      const bytes = Buffer.from(content, 'base64');
      return [name, styles.has(name) ? bytes.toString() : bytes] as const;
    });
  return { chunks: named(reached, prefix, languages), assets: new Map(assets) };
}

/** As a module, so that its top-level names are shortened too. The target is the bundler's. */
const MINIFY = { module: true, compress: { target: 'es2022' } };

/** A script is named after its content, and its words are put in later, so they count in its name. */
function named(
  chunks: readonly Chunk[],
  prefix: string,
  languages: readonly Translation[],
): Chunk[] {
  const words = shortDigest(JSON.stringify(languages.map((each) => [each.locale, each.catalogue])));
  const blank = new RegExp(`${NAME_BLANK}([\\w-]+)\\.js`, 'g');
  const fill = (text: string): string => text.replace(blank, `${prefix}$1-${words}.js`);
  return chunks.map((chunk) => ({
    ...chunk,
    fileName: fill(chunk.fileName),
    code: fill(chunk.code),
    imports: chunk.imports.map(fill),
    dynamicImports: chunk.dynamicImports.map(fill),
  }));
}
