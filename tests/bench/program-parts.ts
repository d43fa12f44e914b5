// Runs in the page that programs.ts measures.
import { builtInExercise, checkExercise } from '../../src/assessment/exercises/exercise.ts';
import { Execution } from '../../src/programs/execution.ts';
import { recognise } from '../../src/programs/recognise/recognise.ts';
import { BrowserSandbox } from '../../src/ui/sandbox/browser-sandbox.svelte.ts';

const sandbox = new BrowserSandbox();

async function timed(work) {
  const begun = performance.now();
  const result = await work();
  return [performance.now() - begun, result];
}

export async function ready(language) {
  return (await timed(() => sandbox.prepare(language)))[0];
}

/** Pyodide as its own documentation starts it: in a module worker, from its own files. */
export async function bareReady() {
  const code = `import { loadPyodide } from '${location.origin}/pyodide.mjs';
    await loadPyodide();
    postMessage(0);`;
  const url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  const start = (onmessage, onerror) =>
    Object.assign(new Worker(url, { type: 'module' }), { onmessage, onerror });
  return (await timed(() => new Promise(start)))[0];
}

export async function search(program) {
  const [ms, [trace, { search }]] = await timed(async () => {
    const trace = await sandbox.run(program);
    return [trace, recognise(new Execution(trace))];
  });
  if (search?.method !== 'bfs') throw new Error('The search was not recognised as BFS.');
  return { ms, bytes: JSON.stringify(trace).length, visits: search.visits.length };
}

export async function check(id, program) {
  const [ms, { passed }] = await timed(() => checkExercise(builtInExercise(id), program, sandbox));
  return { ms, passed };
}
