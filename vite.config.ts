import { rmSync } from 'node:fs';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build, normalizePath, type Plugin, type ViteBuilder } from 'vite';
import { defineConfig, type TestProjectConfiguration, type TestUserConfig } from 'vitest/config';
import { InputError } from './src/core/input-error.ts';
import { buildEmbeds } from './src/embed/build/index.ts';
import { buildSite } from './src/site/build.ts';
import { projectPath } from './src/site/paths.ts';
import { prebuildBrowser, prebuildServer } from './src/site/prebuilt/make.ts';
import { precompiled } from './src/site/precompiled.ts';
import { buildRuntimes } from './src/site/runtimes.ts';

const quickCompiler: Plugin = {
  name: 'mazewalk-quick-compiler',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^svelte\/compiler$/ },
    handler: () => normalizePath(projectPath('src/site/svelte-compiler.ts')),
  },
};

/** Bundled, because tsc would put the compiled `src/site` where the built site goes. */
async function buildCommandLine(): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [quickCompiler],
    // Otherwise it would import the compiler's modules after all.
    ssr: { noExternal: ['mdsvex'] },
    build: {
      ssr: 'src/cli/main.ts',
      outDir: 'dist/cli',
      rolldownOptions: { output: { chunkFileNames: '[name]-[hash].js' } },
    },
  });
}

async function buildCourse(builder: ViteBuilder): Promise<void> {
  // Otherwise Vite would go on to look for an index.html of its own.
  builder.environments.client.isBuilt = true;
  await buildCommandLine();
  await buildEmbeds('dist');
  await buildRuntimes();
  await prebuildServer();
  // Our own site is bundled as a whole, which makes its scripts a little smaller.
  rmSync('dist/prebuilt-browser.json', { force: true });
  try {
    const pages = await buildSite('lessons', 'dist/site', { ownsOut: true, notify: console.warn });
    await prebuildBrowser();
    precompiled.save();
    // Not on stdout, where `npm pack` prints the name of its file.
    console.warn(`Built ${pages.length} pages in dist/site.`);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(error.message);
    process.exit(2);
  }
}

/** The code under these tests keeps no state, so they can share its modules, which are then loaded once. */
const PURE_TESTS = [
  'tests/{assessment,carvers,core,games,importers,lessons,solvers,storage,worlds}/**/*.test.ts',
  'tests/{programs/recognise,readme,vitest}/*.test.ts',
  'tests/ui/{graph-*,look-history,option-choices,python-*,scene,stated-rules,timeline}.test.ts',
  // Not those that trace JavaScript in this process: wrapping the built-ins slows every later test.
  'tests/ui/program-{examples,input,notation}.test.ts',
];
/** These share the compilers, the bundler and the bundle of the fixed pages. */
const SITE_TESTS = ['tests/site/*.test.ts'];

/** It does not extend this file, which takes seconds to load. */
function project(test: TestUserConfig): TestProjectConfiguration {
  return { plugins: [svelte()], test: { testTimeout: 120_000, ...test } };
}

export default defineConfig({
  // The site is several bundles, so `vite build` hands the whole job over.
  builder: { buildApp: buildCourse },
  test: {
    // By default, vitest would leave one core idle.
    maxWorkers: '100%',
    projects: [
      project({ name: 'site', include: SITE_TESTS, isolate: false }),
      project({ name: 'pure', include: PURE_TESTS, isolate: false }),
      project({
        name: 'other',
        include: ['tests/**/*.test.ts'],
        exclude: [...PURE_TESTS, ...SITE_TESTS],
      }),
    ],
  },
});
