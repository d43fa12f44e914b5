import { Log } from '../containers/log.ts';
import { Table } from '../containers/table.ts';
import type { Node } from '../problem.ts';
import type { StackState, Status } from '../state.ts';
import { StackRun } from './stack.ts';

/** A depth-first search in rounds, each with a limit one deeper. A new round forgets the last. */
export class RoundsRun extends StackRun {
  override readonly limits: Log = new Log(this);
  /** For each node, the limit of the round that last entered it. */
  readonly #rounds = new Table(this);

  get limit(): number {
    return this.limits.length;
  }

  /** The step that begins the next round. */
  deepen(): StackState {
    this.limits.push(this.limit + 1);
    return this.step('deepen', this.problem.start);
  }

  push(node: Node): void {
    this.#rounds.set(node, this.limit);
    this.distance.set(node, this.frontier.size);
    this.frontier.push(node);
  }

  override statusAt(node: Node, step: number): Status {
    return this.#isInRound(node, step) ? super.statusAt(node, step) : 'unseen';
  }

  override distanceAt(node: Node, step: number = this.now): number | undefined {
    return this.#isInRound(node, step) ? super.distanceAt(node, step) : undefined;
  }

  override parentAt(node: Node, step: number): Node | undefined {
    return this.#isInRound(node, step) ? this.frontier.pushedOnto(node, step) : undefined;
  }

  override routeTo(node: Node, step: number = this.now): Node[] {
    return this.frontier.whenPushed(node, step);
  }

  #isInRound(node: Node, step: number): boolean {
    return this.#rounds.at(node, step) === this.limits.lengthAt(step);
  }
}
