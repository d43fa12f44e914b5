// `site/runtimes.ts` puts Pyodide's own scripts before this one, and defines what is declared here.
import type * as Pyodide from 'pyodide';
import { PYODIDE_OPTIONS, pythonTracer } from '../../../programs/python/trace-python.ts';
import { serveJobs } from './serve-jobs.ts';

declare const loadPyodide: typeof Pyodide.loadPyodide;
declare const _createPyodideModule: Pyodide.PyodideConfig['createPyodideModule'];
declare const LOCK_FILE: string;
declare const WASM_BYTES: number;

/** Nothing is ever fetched from it. */
const FOLDER = 'file:///pyodide/';

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** The parts join into one gzip file, of the interpreter and then its standard library. */
function unpack(texts: readonly string[]): Promise<ArrayBuffer> {
  const packed = new ReadableStream({
    start(controller) {
      for (const text of texts) controller.enqueue(bytesOf(text));
      controller.close();
    },
  });
  return new Response(packed.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

serveJobs(async (texts) => {
  let bytes: Uint8Array<ArrayBuffer> | undefined = new Uint8Array(await unpack(texts));
  const { fetch } = self;
  self.fetch = async (url) =>
    String(url).endsWith('.wasm')
      ? new Response(bytes!.subarray(0, WASM_BYTES), {
          headers: { 'content-type': 'application/wasm' },
        })
      : new Response(bytes!.subarray(WASM_BYTES));
  const pyodide = await loadPyodide({
    ...PYODIDE_OPTIONS,
    createPyodideModule: _createPyodideModule,
    lockFileContents: LOCK_FILE,
    indexURL: FOLDER,
    packageBaseUrl: FOLDER,
  });
  [self.fetch, bytes] = [fetch, undefined];
  return pythonTracer(pyodide);
});
