import { Integers } from '../containers/integers.ts';
import { Log } from '../containers/log.ts';
import type { Stack } from '../containers/stack.ts';
import type { Clock } from '../containers/clock.ts';
import type { Node } from '../problem.ts';
import type { Outcome, Result, StackState, Status } from '../state.ts';
import { StackRun } from './stack.ts';

/** The routes that a run has listed. Each is the stack as it was at one step, so it costs one number. */
export class Routes {
  readonly steps = new Integers();
  readonly #shortest: Log;
  readonly #stack: Stack;
  readonly #clock: Clock;

  constructor(clock: Clock, stack: Stack) {
    this.#shortest = new Log(clock);
    this.#stack = stack;
    this.#clock = clock;
  }

  get count(): number {
    return this.steps.length;
  }

  add(): void {
    const best = this.shortestAt(this.#clock.now);
    if (best === undefined || this.#stack.size - 1 < this.moves(best))
      this.#shortest.push(this.count);
    this.steps.push(this.#clock.now);
  }

  countAt(step: number): number {
    return this.steps.countUpTo(step);
  }

  /** The first of the shortest routes listed by then. */
  shortestAt(step: number): number | undefined {
    return this.#shortest.lastAt(step);
  }

  moves(index: number): number {
    return this.#stack.sizeAt(this.steps.get(index)) - 1;
  }

  nodes(index: number): Node[] {
    return this.#stack.nodesAt(this.steps.get(index)).reverse();
  }
}

/** A search that lists routes. It knows only what is on its stack, so a popped node is unseen again. */
export class RoutesRun extends StackRun {
  override readonly routes: Routes = new Routes(this, this.frontier);

  /** The step that lists the stack as a route. */
  listRoute(): StackState {
    this.routes.add();
    return this.step('route', this.frontier.top!);
  }

  override statusAt(node: Node, step: number): Status {
    return this.frontier.placeAt(node, step) === 'inside' ? 'active' : 'unseen';
  }

  override distanceAt(node: Node, step: number): number | undefined {
    return this.frontier.depthAt(node, step);
  }

  override parentAt(node: Node, step: number): Node | undefined {
    return this.statusAt(node, step) === 'active'
      ? this.frontier.pushedOnto(node, step)
      : undefined;
  }

  /** However it ends, the path is the shortest route so far. */
  protected override outcomeOf(result: Result): Outcome {
    const shortest = this.routes.shortestAt(this.now);
    return {
      ...super.outcomeOf(result, shortest === undefined ? [] : this.routes.nodes(shortest)),
      pathCount: this.routes.count,
      capped: this.frontier.size > 0,
    };
  }
}
