import type { Point } from '../../worlds/cell-names.ts';
import { graphToData } from '../../worlds/graph/graph-data.ts';
import { positionsOf } from '../../worlds/graph/graph-layout.ts';
import type { Graph } from '../../worlds/graph/graph.ts';
import { laidOut } from '../../worlds/graph/laid-out.ts';
import LayoutWorker from './layout.worker.ts?worker&inline';

interface Job {
  readonly waiting: Set<() => void>;
  worker?: Worker;
}

/** The lanes of a player share one graph, and so one job. */
const jobs = new Map<Graph, Job>();

/** Calls `ondone` once the graph has positions. It returns the function that stops waiting. */
export function layOutInWorker(graph: Graph, ondone: () => void): () => void {
  const job = jobs.get(graph) ?? start(graph);
  job.waiting.add(ondone);
  return () => {
    job.waiting.delete(ondone);
    if (job.waiting.size > 0) return;
    job.worker?.terminate();
    jobs.delete(graph);
  };
}

function start(graph: Graph): Job {
  const job: Job = { waiting: new Set() };
  jobs.set(graph, job);
  /** Another site's page may forbid workers. The graph is then laid out here. */
  function finish(positions?: Point[]): void {
    if (job.waiting.size === 0) return;
    laidOut.set(graph, positions ?? positionsOf(graph));
    for (const ondone of job.waiting) ondone();
  }
  try {
    const data = graphToData(graph);
    job.worker = new LayoutWorker();
    job.worker.onmessage = (event: MessageEvent<Point[]>) => finish(event.data);
    job.worker.onerror = () => finish();
    job.worker.postMessage(data, [data.links.buffer]);
  } catch {
    setTimeout(() => finish());
  }
  return job;
}
