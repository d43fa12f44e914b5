// The interpreters for students' programs. `npm run build` makes them once, and every site gets a copy.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import { RUNTIME_FOLDER, runtimeScript, type RuntimeName } from '../ui/sandbox/runtime-files.ts';
import { projectPath, type Files } from './paths.ts';

/** They are kept in our own site, so that the package holds them only once. */
const BUILT = projectPath(`dist/site/${RUNTIME_FOLDER}`);
const PART_BYTES = 600_000;
/** Pyodide refuses a classic worker, which it knows by this function. Only a classic one starts from `file://`. */
const AS_IF_A_MODULE = `'use strict'; self.importScripts = () => { throw new TypeError(); };`;

const fromPackage = (path: string): Buffer =>
  readFileSync(createRequire(import.meta.url).resolve(path));

export function builtRuntimes(): Files {
  const names = existsSync(BUILT) ? readdirSync(BUILT) : [];
  return new Map(
    names.map((name) => [`${RUNTIME_FOLDER}/${name}`, readFileSync(join(BUILT, name))]),
  );
}

export async function buildRuntimes(): Promise<void> {
  const files = await pythonFiles();
  files.set('javascript.js', runtimeScript({ code: await workerCode('javascript'), parts: [] }));
  rmSync(BUILT, { recursive: true, force: true });
  mkdirSync(BUILT, { recursive: true });
  for (const [name, content] of files) writeFileSync(join(BUILT, name), content);
}

async function pythonFiles(): Promise<Files> {
  const { version } = JSON.parse(String(fromPackage('pyodide/package.json')));
  const { info } = JSON.parse(String(fromPackage('pyodide/pyodide-lock.json')));
  const wasm = fromPackage('pyodide/pyodide.asm.wasm');
  const packed = gzipSync(Buffer.concat([wasm, fromPackage('pyodide/python_stdlib.zip')]));

  const files: Files = new Map();
  for (let from = 0; from < packed.length; from += PART_BYTES) {
    const text = packed.toString('base64', from, from + PART_BYTES);
    files.set(`pyodide-${version}-${files.size + 1}.js`, runtimeScript(text));
  }
  // Joined as text, because Pyodide does not start once a bundler has been over it.
  const code = [
    AS_IF_A_MODULE,
    String(fromPackage('pyodide/pyodide.asm.mjs'))
      .replaceAll('import.meta.url', 'self.location.href')
      .replace(/export default \w+/, ''),
    String(fromPackage('pyodide/pyodide.js')).replace(/^\/\/# sourceMappingURL.*/m, ''),
    await workerCode('python', {
      LOCK_FILE: JSON.stringify(JSON.stringify({ info, packages: {} })),
      WASM_BYTES: wasm.length,
    }),
  ].join(';\n');
  return files.set('python.js', runtimeScript({ code, parts: [...files.keys()] }));
}

async function workerCode(
  name: RuntimeName,
  define: Record<string, unknown> = {},
): Promise<string> {
  const entry = projectPath(`src/ui/sandbox/workers/${name}.ts`);
  const [{ output }] = (await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define,
    build: { write: false, lib: { entry, name, formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}
