// What a child process needs to run each language.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Rolldown } from 'vite';
import { projectPath } from '../../site/paths.ts';

export type RuntimeName = 'python' | 'javascript';

export interface Runtime {
  readonly code: string;
  readonly files: readonly string[];
}

const pyodideFile = (name: string): string =>
  createRequire(import.meta.url).resolve(`pyodide/${name}`);

async function bundle(name: RuntimeName): Promise<string> {
  const { build } = await import('vite');
  const entry = projectPath(`src/cli/sandbox/guests/${name}.ts`);
  const [{ output }] = (await build({
    configFile: false,
    envDir: false,
    publicDir: false,
    root: projectPath('.'),
    logLevel: 'silent',
    build: {
      write: false,
      minify: false,
      target: 'node20',
      lib: { entry, formats: ['iife'], name },
    },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

async function load(name: RuntimeName): Promise<Runtime> {
  const guest = await bundle(name);
  if (name === 'javascript') return { code: guest, files: [] };
  const [module, loader] = ['pyodide.asm.mjs', 'pyodide.js'].map((file) =>
    readFileSync(pyodideFile(file), 'utf8'),
  );
  const script = module.replaceAll('import.meta.url', '""').replace('export default', '');
  return {
    code: `function definePyodide() {${script}\n${loader}\nreturn [globalThis.loadPyodide, _createPyodideModule]}\n${guest}`,
    files: ['pyodide.asm.wasm', 'python_stdlib.zip'].map(pyodideFile),
  };
}

const loaded: Partial<Record<RuntimeName, Promise<Runtime>>> = {};

export const runtimeNamed = (name: RuntimeName): Promise<Runtime> => (loaded[name] ??= load(name));
