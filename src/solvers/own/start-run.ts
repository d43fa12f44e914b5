import { Heap } from '../../core/containers/heap.ts';
import { Pile } from '../../core/containers/pile.ts';
import { Queue } from '../../core/containers/queue.ts';
import { InputError } from '../../core/input-error.ts';
import { indexedProblem, NumberedGraph } from '../../core/numbered-graph.ts';
import type { Node, Problem } from '../../core/problem.ts';
import { inNumbersOf, stateIn } from '../../core/runs/numbered-view.ts';
import { TreeRun } from '../../core/runs/wavefront.ts';
import type { Search, SearchEvent, WavefrontState } from '../../core/state.ts';
import { anyOf } from '../../core/words.ts';
import { pathOrNone } from './edges.ts';
import { checkedNode } from './plain-state.ts';

/** A frontier that remembers its past. Each method makes one change, and gives the state to yield. */
export interface OwnRun {
  /** How many nodes wait. */
  readonly size: number;
  /** Whether the node has ever been added. */
  hasSeen(node: Node): boolean;
  /** Puts the start in the frontier. */
  start(): WavefrontState;
  /** Takes the next node out, which is the `node` of the state. */
  take(): WavefrontState;
  /**
   * Adds a node. The node last taken is its parent, if an edge leads from that one.
   * With priorities, the lowest is taken first.
   */
  add(node: Node, priority?: number): WavefrontState;
  skip(node: Node): WavefrontState;
  /** Ends with the route to this node, or with none, as in `return yield* run.end(goal)`. */
  end(goal?: Node): Search<WavefrontState>;
}

const FRONTIERS = {
  queue: (run) => new Queue(run, 'queue'),
  stack: (run) => new Pile(run, 'stack'),
  priority: (run) => new Heap(run),
} satisfies Record<string, ConstructorParameters<typeof TreeRun>[1]>;

/** For a solver of your own whose states work wherever those of `bfs` do. */
export function startRun(given: Problem, kind: keyof typeof FRONTIERS): OwnRun {
  if (!Object.hasOwn(FRONTIERS, kind))
    throw new InputError(`a run's frontier is ${anyOf(Object.keys(FRONTIERS))}, not "${kind}".`);
  const problem = indexedProblem(given);
  const run = new TreeRun<Queue | Pile | Heap>(problem, FRONTIERS[kind]);
  const numbered = given instanceof NumberedGraph ? given : undefined;
  const { frontier } = run;
  let taken: Node | undefined;
  let neighbours: ReadonlySet<Node> = new Set();

  const step = (event: SearchEvent, node: Node, neighbour?: Node): WavefrontState =>
    stateIn(numbered, run, run.step(event, node, neighbour).index);

  function join(node: Node, key: number | undefined): void {
    const isChild = neighbours.has(node);
    if (frontier instanceof Heap) {
      if (!Number.isFinite(key))
        throw new InputError(
          `${problem.name(node)} needs a number as its priority, but has ${key}.`,
        );
      const cost = isChild ? run.distanceAt(taken!, run.now)! + problem.cost(taken!, node) : 0;
      frontier.add(node, { key: key!, cost, estimate: 0 });
    } else {
      frontier.add(node);
    }
    if (taken !== undefined && !isChild) frontier.detachNewest();
  }

  function look(event: 'add' | 'skip', value: Node, priority?: number): WavefrontState {
    if (taken === undefined) throw new InputError(`take a node before you ${event} a neighbour.`);
    const node = checkedNode(value, given, `the node to ${event}`);
    if (event === 'add') join(node, priority);
    return step(event, taken, node);
  }

  function endAt(value: Node): Search<WavefrontState> {
    const goal = checkedNode(value, given, 'the goal');
    if (!frontier.hasSeen(goal))
      throw new InputError(`${problem.name(goal)} was never added, so the run cannot end there.`);
    return run.end('found', pathOrNone(problem, run.routeTo(goal)));
  }

  return {
    get size() {
      return frontier.size;
    },
    hasSeen: (node) => frontier.hasSeen(numbered ? (numbered.indexOf(node) ?? -1) : node),
    start() {
      join(problem.start, 0);
      return step('start', problem.start);
    },
    take() {
      taken = frontier.take();
      neighbours = new Set(problem.neighbours(taken));
      return step('take', taken);
    },
    add: (node, priority) => look('add', node, priority),
    skip: (node) => look('skip', node),
    end(goal) {
      const ending = goal === undefined ? run.end('unreachable') : endAt(goal);
      return numbered ? inNumbersOf(numbered, ending) : ending;
    },
  };
}
