// What depth-first search learns of a graph: discovery and finish times, and the kind of each edge.
import { EdgeTable } from '../../core/containers/edge-table.ts';
import { Table } from '../../core/containers/table.ts';
import type { Node } from '../../core/problem.ts';
import type { Run } from '../../core/run.ts';
import type { Message } from '../../locales/message.ts';
import { msg } from '../../locales/solvers.ts';
import type { LayerDefinition, Moment } from '../solver.ts';
import { describeDistance, distanceLayer } from './layers.ts';

/** Tables that are filled in from a run's steps. Their clock ticks at each push and each pop. */
class Facts {
  now = 0;
  readonly problem: Run['problem'];
  readonly discovered = new Table(this);
  readonly finished = new Table(this);
  readonly kinds = new EdgeTable<string>(this);
  #time = 0;

  constructor(run: Run) {
    this.problem = run.problem;
  }

  catchUp(run: Run): this {
    for (; this.now < run.now; this.now++) {
      const [event, node, other] = [
        run.eventAt(this.now),
        run.nodeAt(this.now),
        run.neighbourAt(this.now)!,
      ];
      if (event === 'start' || event === 'push') this.discovered.set(node, ++this.#time);
      if (event === 'pop') this.finished.set(other, ++this.#time);
      const parent = event === 'push' ? run.parentAt(node, this.now) : undefined;
      if (parent !== undefined) this.kinds.set(parent, node, 'tree');
      // An edge that runs both ways keeps the kind that it is first met as.
      if (event === 'skip' && !this.kinds.get(node, other))
        this.kinds.set(node, other, this.#kindOf(node, other));
    }
    return this;
  }

  #kindOf(from: Node, to: Node): string {
    if (!this.finished.has(to)) return 'back';
    return this.discovered.get(from)! < this.discovered.get(to)! ? 'forward' : 'cross';
  }
}

const facts = new WeakMap<Run, Facts>();

/** Only a board whose edges are drawn has room for them. */
function factsOf(run: Run): Facts | undefined {
  if (run.kind !== 'stack' || !run.problem.link) return undefined;
  if (!facts.has(run)) facts.set(run, new Facts(run));
  return facts.get(run)!.catchUp(run);
}

export const DEPTH_FIRST_LAYERS: Record<string, LayerDefinition> = {
  depth: distanceLayer('alongPath', (run) => run.kind === 'stack' && !run.problem.link),
  times: {
    role: 'label',
    title: msg('layer.times'),
    derive(run) {
      const { discovered, finished } = factsOf(run) ?? {};
      return (
        discovered && {
          at: (node, step) =>
            discovered.at(node, step) &&
            `${discovered.get(node)}/${finished!.at(node, step) ?? '–'}`,
          describe: (node, step) => describeDistance(run, 'alongPath', node, step),
        }
      );
    },
  },
  discovered: {
    role: 'column',
    title: msg('layer.discovered'),
    derive: (run) => factsOf(run)?.discovered,
  },
  finished: {
    role: 'column',
    title: msg('layer.finished'),
    derive: (run) => factsOf(run)?.finished,
  },
  edgeKinds: {
    role: 'edgeLabel',
    title: msg('layer.treeEdge'),
    categories: {
      back: msg('layer.back'),
      forward: msg('layer.forward'),
      cross: msg('layer.cross'),
    },
    derive: (run) => factsOf(run)?.kinds,
  },
};

/** What this step has just shown about the graph. */
export function newFact({ run, state: { event, node, neighbour, index } }: Moment): Message[] {
  const { finished, kinds } = factsOf(run) ?? {};
  if (finished && event === 'pop') return [msg('dfs.finishes', { time: finished.get(neighbour!) })];
  if (!kinds || event !== 'skip' || kinds.at(node, neighbour!, index - 1)) return [];
  return [msg('dfs.edgeKind', { kind: kinds.get(node, neighbour!) })];
}
