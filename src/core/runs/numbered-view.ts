// The states of a run on a `NumberedGraph`, with its numbers in place of the run's indexes.
import { NumberedGraph } from '../numbered-graph.ts';
import type { Node, Problem } from '../problem.ts';
import type {
  Outcome,
  Search,
  StackState,
  State,
  StateJSON,
  Status,
  WavefrontState,
} from '../state.ts';
import type { Run } from './run.ts';
import { View } from './view.ts';

/** The graph whose numbers this state uses, if they are not those of its run. */
export function numberingOf(state: State): NumberedGraph | undefined {
  return state instanceof NumberedView ? NumberedView.graphOf(state) : undefined;
}

/** A step of a run, in the numbers of this graph if there is one. */
export function stateIn<S extends State>(
  graph: NumberedGraph | undefined,
  run: Run<S>,
  step: number,
): S {
  if (!graph) return run.stateAt(step);
  const Kind = run.kind === 'stack' ? NumberedStackView : NumberedWavefrontView;
  return new Kind(run, step, graph) as State as S;
}

/** Lets a solver take a graph whose nodes go by their own numbers. */
export function forUsers<Options, S extends State>(
  solver: (problem: Problem, options?: Options) => Search<S>,
): (problem: Problem, options?: Options) => Search<S> {
  return (problem, options) =>
    problem instanceof NumberedGraph
      ? inNumbersOf(problem, solver(problem.indexed, options))
      : solver(problem, options);
}

/** The states of a search on `graph.indexed`, with the graph's own numbers. */
export function* inNumbersOf<S extends State>(graph: NumberedGraph, search: Search<S>): Search<S> {
  let last!: S;
  for (const state of search) {
    last = stateIn(graph, View.runOf(state) as Run<S>, state.index);
    yield last;
  }
  return last.outcome!;
}

/** One for each run, so that a trace and its last state give the same object. */
const outcomes = new WeakMap<Outcome, Outcome>();

abstract class NumberedView<S extends State> extends View {
  readonly #run: Run;
  readonly #graph: NumberedGraph;

  constructor(run: Run, index: number, graph: NumberedGraph) {
    super(run, index);
    this.#run = run;
    this.#graph = graph;
  }

  static graphOf(view: NumberedView<State>): NumberedGraph {
    return view.#graph;
  }

  protected get run(): Run {
    return this.#run;
  }

  protected get indexed(): S {
    return this.#run.stateAt(this.index) as S;
  }

  override get node(): Node {
    return this.#numberOf(super.node)!;
  }

  override get neighbour(): Node | undefined {
    return this.#numberOf(super.neighbour);
  }

  override get outcome(): Outcome | undefined {
    const outcome = super.outcome;
    if (outcome && !outcomes.has(outcome)) {
      const path = Object.freeze(this.numbers(outcome.path));
      outcomes.set(outcome, Object.freeze({ ...outcome, path }));
    }
    return outcome && outcomes.get(outcome);
  }

  override status(node: Node): Status {
    return super.status(this.#indexOf(node));
  }

  override parent(node: Node): Node | undefined {
    return this.#numberOf(super.parent(this.#indexOf(node)));
  }

  override distance(node: Node): number | undefined {
    return super.distance(this.#indexOf(node));
  }

  override toJSON(): StateJSON {
    return this.indexed.toJSON();
  }

  override *[Symbol.iterator](): Generator<unknown> {
    yield* this.indexed as unknown as View;
  }

  protected numbers(indexes: readonly Node[]): Node[] {
    return indexes.map(this.#graph.numberOf);
  }

  #numberOf(index: Node | undefined): Node | undefined {
    return index === undefined ? undefined : this.#graph.numberOf(index);
  }

  /** A number that is no node gets an index that no run has seen. Anything else is left to be refused. */
  #indexOf(node: Node): Node {
    const graph = this.#graph;
    return typeof node === 'number' ? (graph.indexOf(node) ?? graph.size) : node;
  }
}

class NumberedWavefrontView extends NumberedView<WavefrontState> {
  get frontier(): Node[] {
    return this.numbers(this.indexed.frontier);
  }

  get priorities(): number[] | undefined {
    return this.indexed.priorities;
  }
}

class NumberedStackView extends NumberedView<StackState> {
  get stack(): Node[] {
    return this.numbers(this.indexed.stack);
  }
}
