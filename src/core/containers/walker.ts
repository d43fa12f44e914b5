import { DIRECTIONS, type Direction } from '../direction.ts';
import { hasEdge, type Node } from '../problem.ts';
import type { Owner } from './clock.ts';
import { Log } from './log.ts';
import type { Table } from './table.ts';

/** A search on foot: one position and one heading. Every move begins a visit. */
export class Walker {
  node: Node;
  heading: Direction = 'up';
  /** Every node that it has stood on, in order. */
  readonly trail: Log;
  private readonly headings: Log;
  private readonly walls: Log;
  private readonly run: Owner;
  /** For each node, the moves that it took to get there first, and the node that it came from. */
  private readonly distance: Table;
  private readonly parent: Table;

  constructor(run: Owner, distance: Table, parent: Table) {
    this.run = run;
    this.node = run.problem.start;
    this.trail = new Log(run);
    this.headings = new Log(run);
    this.walls = new Log(run);
    this.distance = distance;
    this.parent = parent;
  }

  moveTo(node: Node, heading: Direction): void {
    const { problem, settings } = this.run;
    if (!this.distance.has(node)) {
      this.distance.set(node, this.trail.length);
      const isJump = settings.checksNodes && !hasEdge(problem, this.node, node);
      if (this.trail.length > 0 && !isJump) this.parent.set(node, this.node);
    }
    this.trail.push((this.node = node));
    this.face(heading);
  }

  /** Begins a visit that leaves no trail. */
  face(heading: Direction): void {
    this.headings.push(DIRECTIONS.indexOf((this.heading = heading)));
    this.run.beginVisit();
  }

  feelWall(direction: Direction): void {
    this.walls.push(DIRECTIONS.indexOf(direction));
  }

  headingAt(step: number): Direction {
    return DIRECTIONS[this.headings.lastAt(Math.max(0, step))!];
  }

  /** The wall that it felt in this very step. */
  wallAt(step: number): Direction | undefined {
    const isNew = this.walls.lengthAt(step) > this.walls.lengthAt(step - 1);
    return isNew ? DIRECTIONS[this.walls.lastAt(step)!] : undefined;
  }
}
