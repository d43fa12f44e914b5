import { isBuiltin } from 'node:module';
import { dirname, resolve } from 'node:path';
import {
  build,
  normalizePath,
  type BuildEnvironmentOptions,
  type Plugin,
  type Rolldown,
} from 'vite';
import { classicScripts } from './classic-scripts.ts';
import { bundlerMistake, importMistake } from './code-mistakes.ts';
import type { CompiledLesson } from './lessons/compile.ts';
import { isAuthors, projectPath, type Files } from './paths.ts';
import { sveltePlugins } from './svelte-plugins.ts';

const ENTRY = 'virtual:mazewalk-entry';
/** The bundler's advice about our own code, on which a lesson's author cannot act. */
const CHECKS = { ineffectiveDynamicImport: false, emptyImportMeta: false, bundlerTimings: false };

/** Generated code, and the lessons that it imports. */
export interface Entry {
  readonly code: string;
  readonly lessons: readonly CompiledLesson[];
}

/** Bundles code as one CommonJS module for Node. */
export async function bundleForServer(
  entry: Entry,
  sourcemap = false,
): Promise<Rolldown.OutputChunk> {
  const output = {
    format: 'cjs',
    strict: true,
    codeSplitting: false,
    sourcemapPathTransform: (source: string, map: string) => resolve(dirname(map), source),
  } as const;
  const [chunk] = await bundle(entry, [], {
    ssr: true,
    sourcemap: sourcemap && 'hidden',
    rolldownOptions: { input: ENTRY, checks: CHECKS, output },
  });
  return chunk;
}

/** Bundles code for a page. `script` and `styles` are the two of its files that the page names. */
export async function bundleForBrowser(
  entry: Entry,
): Promise<{ files: Files; script: string; styles: string }> {
  const output = await bundle(entry, [classicScripts], {
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: {
      input: ENTRY,
      preserveEntrySignatures: 'allow-extension',
      checks: CHECKS,
      output: {
        format: 'cjs',
        strict: true,
        generatedCode: { symbols: false },
        entryFileNames: 'assets/page-[hash].js',
        chunkFileNames: 'assets/part-[hash].js',
      },
    },
  });
  const files: Files = new Map(
    output.map((file) => [file.fileName, file.type === 'chunk' ? file.code : file.source]),
  );
  const named = (pattern: RegExp): string => [...files.keys()].find((name) => pattern.test(name))!;
  return { files, script: named(/page-.*\.js$/), styles: named(/\.css$/) };
}

function sources({ code, lessons }: Entry): Plugin {
  return {
    name: 'mazewalk-sources',
    enforce: 'pre',
    async resolveId(id, importer, options) {
      if (id === ENTRY) return `\0${ENTRY}`;
      // An author's solver and the player must share one copy of the library.
      if (id === 'mazewalk') return normalizePath(projectPath('src/index.ts'));
      if (!importer || !isAuthors(importer) || id.startsWith('\0')) return undefined;
      if (isBuiltin(id))
        throw importMistake(importer, id, `a lesson runs in browsers too, which have no ${id}.`);
      const found = await this.resolve(id, importer, options).catch(() => null);
      if (!found) throw importMistake(importer, id, `there is no "${id}" to import.`);
      return found;
    },
    load(id) {
      if (id === `\0${ENTRY}`) return code;
      const lesson = lessons.find(({ path }) => normalizePath(path) === id);
      if (!lesson && isAuthors(id)) for (const { inputs } of lessons) inputs.note(id.split('?')[0]);
      return lesson?.code;
    },
  };
}

async function bundle(
  entry: Entry,
  plugins: Plugin[],
  options: BuildEnvironmentOptions,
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
      plugins: [sources(entry), ...plugins, sveltePlugins()],
      resolve: { dedupe: ['svelte'] },
      ssr: { noExternal: true },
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
    throw bundlerMistake(error, entry.lessons);
  }
}
