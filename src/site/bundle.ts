import { isBuiltin } from 'node:module';
import { dirname, resolve } from 'node:path';
import {
  build,
  normalizePath,
  type BuildEnvironmentOptions,
  type Plugin,
  type Rolldown,
} from 'vite';
import type { Translation } from '../locales/message.ts';
import { bundlerMistake, importMistake } from './code-mistakes.ts';
import { compileSvelte } from './compile-svelte.ts';
import { blankCatalogues, wordlessCatalogues } from './languages/bundled-messages.ts';
import type { LessonModule } from './lessons/compile.ts';
import { isAuthors, projectPath, type Files } from './paths.ts';

export const RUNTIME = normalizePath(projectPath('src/site/runtime.ts'));
/** Every site has mazewalk-slides.js, so its large libraries need not be bundled again. */
const DOCUMENT_WRITERS = normalizePath(projectPath('src/embed/element/document-writers.ts'));
export const courseId = (index: number): string => `virtual:mazewalk-course-${index}`;
const ENTRY = 'virtual:mazewalk-entry-';
const entryId = (index: number): string => ENTRY + index;
/** The games, the playground and Your code share these. As one script they are smaller than as many. */
const TOOL_PARTS =
  /src[\\/]ui[\\/]common[\\/](recent-work|RecentDialog|is-local|seed|(Number|Select)Field)\./;
/** Where mazewalk-slides.js is, from a page in any language. */
const SITE_TOP = `new URL(document.documentElement.dataset.mazewalkRoot ?? '', document.baseURI).href`;
/** The bundler's advice about our own code, on which a lesson's author cannot act. */
const CHECKS = { ineffectiveDynamicImport: false, emptyImportMeta: false, bundlerTimings: false };

/** Svelte sets these up as they load, so they would be kept though no page uses them. */
const withoutCustomElements: Plugin = {
  name: 'mazewalk-without-custom-elements',
  transform: {
    filter: { id: /svelte\/src\/.*\/(custom-element|legacy-client)\.js$/ },
    handler: (code) => ({ code, moduleSideEffects: false }),
  },
};

/** Generated code, and the lessons that it imports. */
export interface Sources {
  readonly entries: readonly string[];
  /** The code of each `courseId`. */
  readonly courses?: readonly string[];
  readonly lessons: readonly LessonModule[];
}

/** A CommonJS module for a browser. Other files are named by their paths in the site. */
export interface Chunk {
  readonly fileName: string;
  readonly code: string;
  /** Its index in the `entries`, if it is one of them. */
  readonly entry?: number;
  readonly imports: readonly string[];
  readonly dynamicImports: readonly string[];
  readonly styles: readonly string[];
  readonly assets: readonly string[];
  /** Whether the bundler put an author's code in it. */
  readonly isAuthors: boolean;
  /** Whether it only passes on the exports of other chunks. */
  readonly isFacade: boolean;
}

export interface Bundle {
  readonly chunks: readonly Chunk[];
  readonly assets: Files;
}

/** These chunks and all that they import, each after its imports. */
export function inRunOrder(
  roots: readonly Chunk[],
  chunks: ReadonlyMap<string, Chunk>,
  withOnDemand = false,
): Chunk[] {
  const seen = new Set<Chunk>();
  function visit(chunk: Chunk | undefined): Chunk[] {
    if (!chunk || seen.has(chunk)) return [];
    seen.add(chunk);
    const visitAll = (names: readonly string[]): Chunk[] =>
      names.flatMap((name) => visit(chunks.get(name)));
    return [
      ...visitAll(chunk.imports),
      chunk,
      ...visitAll(withOnDemand ? chunk.dynamicImports : []),
    ];
  }
  return roots.flatMap(visit);
}

/** Bundles code as one CommonJS module for Node. */
export async function bundleForServer(
  sources: Sources,
  { sourcemap = false, minify = false } = {},
): Promise<Rolldown.OutputChunk> {
  const output = {
    format: 'cjs',
    strict: true,
    codeSplitting: false,
    sourcemapPathTransform: (source: string, map: string) => resolve(dirname(map), source),
  } as const;
  const [chunk] = await bundle(sources, {
    ssr: true,
    minify,
    sourcemap: sourcemap && 'hidden',
    rolldownOptions: { input: entryId(0), checks: CHECKS, output },
  });
  return chunk;
}

/** Bundles a site's pages together. */
export async function bundleForBrowser(
  sources: Sources,
  prefix: string,
  languages: readonly Translation[],
): Promise<Bundle> {
  const groups = [
    { name: 'runtime', test: (id: string) => id === RUNTIME },
    ...sources.courses!.map((_, i) => ({
      name: `course-${i}`,
      test: (id: string) => id === `\0${courseId(i)}`,
    })),
    // The table needs only this of the tools' parts.
    { name: 'download', test: /ui[\\/]common[\\/]download\./ },
    { name: 'tools', test: TOOL_PARTS },
  ];
  const options: BuildEnvironmentOptions = {
    modulePreload: false,
    rolldownOptions: {
      input: Object.fromEntries(sources.entries.map((_, index) => [index, entryId(index)])),
      preserveEntrySignatures: 'allow-extension',
      checks: CHECKS,
      transform: { define: { MAZEWALK_ADDRESS: SITE_TOP } },
      output: {
        format: 'cjs',
        strict: true,
        exports: 'named',
        esModule: false,
        generatedCode: { symbols: false },
        codeSplitting: { groups },
        entryFileNames: `assets/${prefix}page-[hash].js`,
        chunkFileNames: ({ name }) =>
          `assets/${prefix}${groups.some((group) => group.name === name) ? name : 'part'}-[hash].js`,
      },
    },
  };
  const output = await bundle(sources, options, [
    blankCatalogues(languages),
    withoutCustomElements,
  ]);
  return {
    chunks: output.flatMap((file) => ('code' in file ? chunkOf(file) : [])),
    assets: new Map(
      output.flatMap((file) => ('code' in file ? [] : [[file.fileName, file.source]])),
    ),
  };
}

function chunkOf(chunk: Rolldown.OutputChunk): Chunk {
  const { fileName, code, imports, dynamicImports, moduleIds, viteMetadata } = chunk;
  return {
    fileName,
    code,
    entry: chunk.isEntry ? Number(chunk.name) : undefined,
    imports,
    dynamicImports,
    styles: [...viteMetadata!.importedCss],
    assets: [...viteMetadata!.importedAssets],
    isAuthors: moduleIds.some(isAuthors),
    isFacade: moduleIds.every((id) => id.startsWith(`\0${ENTRY}`)),
  };
}

function sourcesPlugin({ entries, courses = [], lessons }: Sources): Plugin {
  const generated = new Map(entries.map((code, index) => [`\0${entryId(index)}`, code]));
  for (const [index, code] of courses.entries()) generated.set(`\0${courseId(index)}`, code);
  const lessonAt = (id: string): LessonModule | undefined =>
    lessons.find(({ module }) => normalizePath(module) === id);
  return {
    name: 'mazewalk-sources',
    enforce: 'pre',
    async resolveId(id, importer, options) {
      if (generated.has(`\0${id}`)) return `\0${id}`;
      if (id === './document-writers.ts' && !isAuthors(importer!)) return DOCUMENT_WRITERS;
      if (lessonAt(normalizePath(id))) return normalizePath(id);
      // An author's solver and the player must share one copy of the library.
      if (id === 'mazewalk') return normalizePath(projectPath('src/index.ts'));
      if (!importer || !isAuthors(importer) || id.startsWith('\0')) return undefined;
      const file = lessonAt(importer)?.path ?? importer;
      if (isBuiltin(id))
        throw importMistake(file, id, `a lesson runs in browsers too, which have no ${id}.`);
      const found = await this.resolve(id, importer, options).catch(() => null);
      if (!found) throw importMistake(file, id, `there is no "${id}" to import.`);
      return found;
    },
    load(id) {
      if (generated.has(id)) return generated.get(id);
      const lesson = lessonAt(id);
      if (!lesson && isAuthors(id)) for (const { inputs } of lessons) inputs.note(id.split('?')[0]);
      return lesson?.code;
    },
  };
}

async function bundle(
  sources: Sources,
  options: BuildEnvironmentOptions,
  plugins: readonly Plugin[] = [],
): Promise<Rolldown.RolldownOutput['output']> {
  try {
    const result = await build({
      // Nothing is taken from the project that this copy is installed in.
      configFile: false,
      envDir: false,
      css: { postcss: {} },
      root: projectPath('.'),
      base: './',
      // A picture that code imports is named from the page, the same in its markup and in its script.
      experimental: {
        renderBuiltUrl: (file, { hostType }) => (hostType === 'js' ? file : { relative: true }),
      },
      publicDir: false,
      logLevel: 'silent',
      plugins: [...plugins, sourcesPlugin(sources), compileSvelte],
      worker: { plugins: () => [wordlessCatalogues()] },
      build: {
        write: false,
        reportCompressedSize: false,
        // That plugin would be the first to meet an author's syntax error, and it names no place.
        dynamicImportVarsOptions: { exclude: [/./] },
        ...options,
      },
    });
    return (result as Rolldown.RolldownOutput).output;
  } catch (error) {
    throw bundlerMistake(error, sources.lessons);
  }
}
