import type { Node, Problem } from '../problem.ts';
import type { Outcome, OutcomeJSON, SearchEvent, StateJSON, Status } from '../state.ts';
import type { Run } from './run.ts';

/** What the three kinds of state share: a look at one step of a run, which copies nothing. */
export abstract class View<R extends Run = Run> {
  // A solver makes one of these a step, and V8 will not inline the constructor of a base class
  // that has fields. So these are only declared, and each kind keeps the run itself.
  declare readonly kind: R['kind'];
  declare readonly index: number;

  constructor(run: R, index: number) {
    this.kind = run.kind;
    this.index = index;
  }

  /** The run behind a state. It is not a property, so that it stays out of the public surface. */
  static runOf(state: unknown): Run {
    if (state instanceof View) return state.run;
    throw new TypeError('expected the states that a Mazewalk solver yields, such as bfs(maze)');
  }

  protected abstract get run(): R;

  get event(): SearchEvent {
    return this.run.eventAt(this.index);
  }

  get node(): Node {
    return this.run.nodeAt(this.index);
  }

  get neighbour(): Node | undefined {
    return this.run.neighbourAt(this.index);
  }

  get outcome(): Outcome | undefined {
    return this.index === this.run.now - 1 ? this.run.outcome : undefined;
  }

  status(node: Node): Status {
    return this.run.statusAt(checked(node), this.index);
  }

  parent(node: Node): Node | undefined {
    return this.run.parentAt(checked(node), this.index);
  }

  distance(node: Node): number | undefined {
    return this.run.distanceAt(checked(node), this.index);
  }

  toJSON(): StateJSON {
    const { kind, index, event, node, neighbour, outcome } = this;
    const { problem } = this.run;
    return {
      kind,
      index,
      event,
      node: problem.name(node),
      ...(neighbour !== undefined && { neighbour: problem.name(neighbour) }),
      ...this.fieldsOfKind?.(),
      ...(outcome && { outcome: nameOutcome(outcome, problem) }),
    };
  }

  /** Test runners cannot see getters, and would call any two states equal, but they do iterate. */
  *[Symbol.iterator](): Generator<unknown> {
    yield this.toJSON();
    for (let node = 0; node < this.run.extent; node++) {
      const status = this.status(node);
      if (status !== 'unseen') yield [node, status, this.parent(node), this.distance(node)];
    }
  }

  /** Before it prints a diff, vitest copies any plain object, and a copy has no run. */
  get [Symbol.toStringTag](): string {
    return 'State';
  }

  [Symbol.for('nodejs.util.inspect.custom')](): StateJSON {
    return this.toJSON();
  }

  protected fieldsOfKind?(): Partial<StateJSON>;

  protected names(nodes: readonly Node[]): string[] {
    return nodes.map((node) => this.run.problem.name(node));
  }
}

export function nameOutcome(outcome: Outcome, problem: Problem): OutcomeJSON {
  return { ...outcome, path: outcome.path.map((node) => problem.name(node)) };
}

/** A name given in place of a node would otherwise read as a node that was never seen. */
function checked(node: Node): Node {
  if (typeof node === 'number') return node;
  throw new TypeError(`expected a node, such as maze.node('A1'), but got ${JSON.stringify(node)}`);
}
