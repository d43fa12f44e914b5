// Browsers refuse modules and `import()` from `file://`, so CommonJS chunks are made classic scripts.
import { basename } from 'node:path';
import type { Chunk } from './bundle.ts';

/**
 * A chunk leaves its name, its needs and its code on its own script element. A page's script comes
 * after those that it needs, and runs them all. The bundler makes `import()` a `require` inside a
 * promise, so there it may give a promise too.
 */
const loader = (file: string): string => `{
  const chunks = {}, base = document.currentScript.src;
  const run = ({ name, code }) => (code((chunks[name] = {}), require), chunks[name]);
  const require = (name) =>
    (chunks[name] ??= new Promise((onload, onerror) => {
      const src = new URL(${file}, base);
      document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
    })
      .then(({ target: { chunk } }) => Promise.all(chunk.needs.map(require)).then(() => run(chunk)))
      .catch((error) => {
        delete chunks[name];
        throw error;
      }));
  for (const { chunk } of [...document.scripts]) if (chunk) run(chunk);
}`;

/** The name of a script's copy for a translation. */
export const copyName = (file: string, tag: string): string => file.replace(/js$/, `${tag}.js`);

/** A translated page loads its own copies of these scripts, when it comes to need them. */
export interface Copies {
  readonly tag: string;
  readonly files: readonly string[];
}

const quoted = (file: string): string => `'./${basename(file)}'`;

export function classicScript({ fileName, imports, code, entry }: Chunk, copies?: Copies): string {
  const chunk = `{ name: ${quoted(fileName)}, needs: [${imports.map(quoted)}], code(exports, require) {${code}\n} }`;
  const file = copies
    ? `[${copies.files.map(quoted)}].includes(name) ? name.replace(/js$/, '${copies.tag}.js') : name`
    : 'name';
  return `document.currentScript.chunk = ${chunk};\n${entry === undefined ? '' : loader(file)}`;
}
