import type { loadPyodide, PyodideConfig } from 'pyodide';
import { info } from 'pyodide/pyodide-lock.json';
import { PYODIDE_OPTIONS, pythonTracer } from '../../../programs/python/trace-python.ts';
import { host, serve } from './host.ts';

/** Pyodide's own two scripts, which look at their surroundings as soon as they run. */
declare function definePyodide(): [typeof loadPyodide, PyodideConfig['createPyodideModule']];

const nothing = (): void => {};
const [wasm, library] = host.files.splice(0);

/** Pyodide decodes only ASCII and UTF-8 with it. */
class TextDecoder {
  decode(bytes: Uint8Array): string {
    let text = '';
    for (let at = 0; at < bytes.length; at += 4096)
      text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 4096));
    return /[\x80-\xff]/.test(text) ? decodeURIComponent(escape(text)) : text;
  }
}

// Pyodide takes these for a JavaScript shell, in which it asks for little else.
Object.assign(globalThis, {
  read: nothing,
  load: nothing,
  readbuffer: (path: string) => (path.endsWith('.wasm') ? wasm : library).buffer,
  WorkerGlobalScope: nothing,
  TextDecoder,
  setTimeout: nothing,
  clearTimeout: nothing,
  performance: { now: host.now },
  crypto: {
    getRandomValues: (bytes: Uint8Array) => bytes.set(bytes.map(() => Math.random() * 256)),
  },
});

serve(async () => {
  const [load, createPyodideModule] = definePyodide();
  const pyodide = await load({
    ...PYODIDE_OPTIONS,
    createPyodideModule,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    indexURL: '/',
    packageBaseUrl: '/',
  });
  return pythonTracer(pyodide);
});
