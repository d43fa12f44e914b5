// Bundles the benchmark first, so that it measures the code as a page or the command line runs it.
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

/** Some modules read files that lie beside them, and the bundle is in another folder. */
const keepOwnAddress = {
  name: 'keep-own-address',
  transform: (code, id) =>
    code.replaceAll(', import.meta.url)', `, ${JSON.stringify(pathToFileURL(id).href)})`),
};

const outDir = mkdtempSync(join('node_modules', '.bench-'));
try {
  await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [keepOwnAddress],
    build: {
      ssr: 'tests/bench/main.ts',
      outDir,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: 'bench.mjs' } },
    },
  });
  await import(pathToFileURL(join(outDir, 'bench.mjs')).href);
} finally {
  rmSync(outDir, { recursive: true });
}
