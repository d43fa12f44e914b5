import type { Frontier } from '../containers/frontier.ts';
import { Log } from '../containers/log.ts';
import { DIRECTIONS, type Direction } from '../direction.ts';
import type { Node } from '../problem.ts';
import type { SearchEvent, StateJSON, Status, WalkerState } from '../state.ts';
import { Run } from './run.ts';
import { View } from './view.ts';

/** A search on foot: one position, one heading, and every arrival is a visit. */
export class WalkerRun extends Run<WalkerState> {
  readonly kind = 'walker';
  readonly frontier: Frontier | undefined = undefined;
  readonly headings: Log = new Log(this);
  readonly walls: Log = new Log(this);

  /** The step that puts the walker on a node: the start, the end of a move, or the end of a jump. */
  arrive(node: Node, heading: Direction, followsEdge = true): WalkerState {
    const moves = this.trail.length;
    if (!this.distance.has(node)) {
      this.distance.set(node, moves);
      if (moves > 0 && followsEdge) this.parent.set(node, this.nodeAt(this.now - 1));
    }
    this.trail.push(node);
    this.headings.push(DIRECTIONS.indexOf(heading));
    return this.step(moves === 0 ? 'start' : 'move', node);
  }

  /** The step in which the walker tries a direction and feels a wall. */
  blocked(direction: Direction): WalkerState {
    this.walls.push(DIRECTIONS.indexOf(direction));
    return this.step('blocked', this.nodeAt(this.now - 1));
  }

  /** The whole walk up to its first arrival there, dead ends included. */
  override routeTo(node: Node, step: number = this.now): Node[] {
    return this.trail.items.slice(0, this.distance.at(node, step)! + 1);
  }

  stateAt(step: number): WalkerState {
    return new WalkerView(this, step);
  }

  statusAt(node: Node, step: number): Status {
    return this.distance.at(node, step) === undefined ? 'unseen' : 'visited';
  }

  protected beginsVisit(event: SearchEvent): boolean {
    return event === 'start' || event === 'move';
  }

  protected override walked(): Node[] {
    return this.trail.itemsAt(this.now);
  }
}

class WalkerView extends View<WalkerRun> implements WalkerState {
  readonly #run: WalkerRun;

  constructor(run: WalkerRun, index: number) {
    super(run, index);
    this.#run = run;
  }

  protected get run(): WalkerRun {
    return this.#run;
  }

  get heading(): Direction {
    return DIRECTIONS[this.run.headings.lastAt(Math.max(0, this.index))!];
  }

  get wall(): Direction | undefined {
    return this.event === 'blocked' ? DIRECTIONS[this.run.walls.lastAt(this.index)!] : undefined;
  }

  protected override fieldsOfKind(): Partial<StateJSON> {
    const { heading, wall } = this;
    return { heading, ...(wall && { wall }) };
  }
}
