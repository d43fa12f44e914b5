import type { Snapshot } from '../../../storage/scenario.ts';
import type { Grid } from '../../../worlds/maze/grid.ts';
import type { WriteRequest, Written } from './writer.worker.ts';
import WriterWorker from './writer.worker.ts?worker&inline';

/**
 * Writes a large maze as a board file, and maybe a link's hash, in a worker, since that would hold up the page.
 * It gives `undefined` if the worker fails, and returns the function that cancels it.
 */
export function writeInWorker(
  { board, ...rest }: Snapshot,
  withHash: boolean,
  onwritten: (written: Written | undefined) => void,
): () => void {
  const grid = board as Grid;
  // Solvers and carvers cannot be sent, but only their ids are written.
  const snapshot = JSON.parse(JSON.stringify(rest));
  const { start, goals } = grid;
  const worker = new WriterWorker();
  worker.onmessage = worker.onerror = (event: Event) => {
    worker.terminate();
    onwritten(event instanceof MessageEvent ? event.data : undefined);
  };
  const request: WriteRequest = { snapshot, cells: grid.copyCells(), start, goals, withHash };
  worker.postMessage(request);
  return () => worker.terminate();
}
