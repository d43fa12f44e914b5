import { DIRECTIONS, turn, type Direction } from '../../core/direction.ts';
import { directionsIn } from '../../core/problem.ts';
import type { Barrier, Compass, Estimate, Node, Order, Problem } from '../../core/problem.ts';
import { beside } from '../beside.ts';
import { cellName, findCell, type Point } from '../cell-names.ts';
import { isPlain, isRough, thinWallBit, WALL, WATER, type Cells } from './cells.ts';
import { isDistance, distanceToNearest } from '../distances.ts';

export const MAX_SIDE = 2048;

/** A problem on a rectangle of cells. */
export interface Maze extends Problem {
  readonly width: number;
  readonly height: number;
  readonly goals: readonly Node[];
}

/** A cell's node is its place in reading order. */
export class Grid implements Maze, Compass {
  readonly kind = 'maze';
  readonly orderedBy = 'direction';
  readonly width: number;
  readonly height: number;
  readonly start: Node;
  readonly goals: readonly Node[];
  readonly hasDiagonals: boolean;
  readonly #terrain: Uint8Array;
  readonly #thinWalls: Uint8Array | undefined;
  readonly #goals: ReadonlySet<Node>;
  /** Or -1. Most boards have one, and a comparison is much quicker than a set. */
  readonly #onlyGoal: Node;
  readonly #goalX: number;
  readonly #goalY: number;
  #isRough: boolean | undefined;
  #wasPlain: boolean | undefined;
  #goalPoints: Point[] | undefined;
  #nodes: readonly Node[] | undefined;

  constructor(cells: Cells, start: Node, goals: readonly Node[]) {
    const { width, height, terrain, thinWalls, hasDiagonals = false } = cells;
    this.hasDiagonals = hasDiagonals;
    this.width = width;
    this.height = height;
    this.start = start;
    this.#terrain = terrain;
    this.#thinWalls = thinWalls;
    this.#goals = new Set(goals);
    this.#onlyGoal = this.#goals.size === 1 ? goals[0] : -1;
    this.#goalX = this.#onlyGoal % width;
    this.#goalY = (this.#onlyGoal / width) | 0;
    this.goals = Object.freeze([...this.#goals]);
  }

  // These are bound, so that `path.map(maze.name)` works.
  readonly name = (node: Node): string => cellName(this.point(node));
  readonly node = (name: string): Node => findCell(this, name);
  readonly isGoal = (node: Node): boolean =>
    this.#onlyGoal < 0 ? this.#goals.has(node) : node === this.#onlyGoal;

  get size(): number {
    return this.width * this.height;
  }

  /** The open cells, in reading order. */
  get nodes(): readonly Node[] {
    if (this.#nodes) return this.#nodes;
    const nodes: Node[] = [];
    for (let node = 0; node < this.#terrain.length; node++)
      if (!this.isWall(node)) nodes.push(node);
    return (this.#nodes = Object.freeze(nodes));
  }

  get isThin(): boolean {
    return this.#thinWalls !== undefined;
  }

  /** Whether some moves cost more than others. */
  get isWeighted(): boolean {
    return this.hasDiagonals || this.isRough;
  }

  get isRough(): boolean {
    return (this.#isRough ??= !this.#isPlain && this.#terrain.some(isRough));
  }

  get hasWalls(): boolean {
    return this.#terrain.includes(WALL) || Boolean(this.#thinWalls?.some(Boolean));
  }

  get hasWater(): boolean {
    return !this.#isPlain && this.#terrain.includes(WATER);
  }

  get #isPlain(): boolean {
    return (this.#wasPlain ??= isPlain(this.#terrain));
  }

  get compass(): Compass {
    return this;
  }

  /** The straight moves come first, and then the diagonal clockwise from each of them. */
  neighbours(node: Node, order: Order = DIRECTIONS): Node[] {
    const directions = directionsIn(order);
    const straight = this.#straightSteps(node, directions);
    return this.hasDiagonals ? this.#withDiagonalSteps(straight, node, directions) : straight;
  }

  /** Every move on a grid can be made both ways. */
  predecessors(node: Node, order?: Order): Node[] {
    return this.neighbours(node, order);
  }

  cost(from: Node, to: Node): number {
    const entering = this.#terrain[to] === WATER ? 1 : this.#terrain[to];
    return this.hasDiagonals && this.#isDiagonal(from, to) ? entering * Math.SQRT2 : entering;
  }

  #isDiagonal(from: Node, to: Node): boolean {
    const [one, other] = [this.point(from), this.point(to)];
    return one.x !== other.x && one.y !== other.y;
  }

  get estimates(): Estimate[] {
    return this.hasDiagonals
      ? ['octile', 'euclidean', 'manhattan']
      : ['manhattan', 'euclidean', 'octile'];
  }

  estimate(node: Node, kind: Estimate = this.estimates[0]): number {
    if (kind === 'manhattan' && this.#onlyGoal >= 0) {
      const y = (node / this.width) | 0;
      return Math.abs(node - y * this.width - this.#goalX) + Math.abs(y - this.#goalY);
    }
    return this.#distanceToGoal(node, kind);
  }

  #distanceToGoal(node: Node, kind: Estimate): number {
    if (!isDistance(kind)) return 0;
    this.#goalPoints ??= this.goals.map((goal) => this.point(goal));
    return distanceToNearest(kind, this.point(node), this.#goalPoints);
  }

  canOverestimate(kind: Estimate): boolean {
    return kind === 'manhattan' && this.hasDiagonals;
  }

  step(node: Node, direction: Direction): Node | undefined {
    const next = this.beside(node, direction);
    if (next === undefined || this.hasThinWall(node, next)) return undefined;
    return GROUND[this.#terrain[node]] & GROUND[this.#terrain[next]] ? next : undefined;
  }

  isBorder(node: Node, direction: Direction): boolean {
    return this.beside(node, direction) === undefined;
  }

  /** The cell next to this one, wall or not. */
  beside(node: Node, direction: Direction): Node | undefined {
    return beside(node, direction, this);
  }

  terrain(node: Node): number {
    return this.#terrain[node];
  }

  isWall(node: Node): boolean {
    return this.#terrain[node] === WALL;
  }

  barrier(from: Node, to: Node): Barrier | undefined {
    if (!DIRECTIONS.some((way) => this.beside(from, way) === to)) return undefined;
    return (this.#terrain[from] === WATER) === (this.#terrain[to] === WATER) ? 'wall' : 'shore';
  }

  /** Between two cells that are side by side. */
  hasThinWall(one: Node, other: Node): boolean {
    if (!this.#thinWalls) return false;
    return (this.#thinWalls[Math.min(one, other)] & thinWallBit(this, one, other)) > 0;
  }

  copyCells(): Cells {
    const { width, height, hasDiagonals } = this;
    const [terrain, thinWalls] = [this.#terrain.slice(), this.#thinWalls?.slice()];
    return { width, height, terrain, thinWalls, hasDiagonals };
  }

  #straightSteps(node: Node, directions: readonly Direction[]): Node[] {
    if (!this.#thinWalls && isClockwise(directions)) return this.#clockwiseSteps(node);
    let count = 0;
    for (let i = 0; i < directions.length; i++) {
      const next = this.step(node, directions[i]);
      if (next !== undefined) FOUND[count++] = next;
    }
    return firstFound(count);
  }

  /** The usual case of `step` in each direction, which is quicker with one division and no loop. */
  #clockwiseSteps(node: Node): Node[] {
    const { width } = this;
    const terrain = this.#terrain;
    const x = node % width;
    const ground = GROUND[terrain[node]];
    let count = 0;
    if (node >= width) count = gather(count, node - width, terrain, ground);
    if (x + 1 < width) count = gather(count, node + 1, terrain, ground);
    if (node + width < terrain.length) count = gather(count, node + width, terrain, ground);
    if (x > 0) count = gather(count, node - 1, terrain, ground);
    return firstFound(count);
  }

  #withDiagonalSteps(steps: Node[], node: Node, directions: readonly Direction[]): Node[] {
    for (const direction of directions) {
      const next = this.#diagonalStep(node, direction);
      if (next !== undefined) steps.push(next);
    }
    return steps;
  }

  /** A diagonal move is allowed only where both ways round the corner are open. */
  #diagonalStep(node: Node, first: Direction): Node | undefined {
    const second = turn(first, 'right');
    const [one, other] = [this.step(node, first), this.step(node, second)];
    if (one === undefined || other === undefined) return undefined;
    return this.step(other, first) === undefined ? undefined : this.step(one, second);
  }

  point(node: Node): Point {
    return { x: node % this.width, y: Math.floor(node / this.width) };
  }
}

/** For each terrain, a bit for land or a bit for water. A move needs two cells that share one. */
const GROUND = new Uint8Array(256).fill(1);
GROUND[WALL] = 0;
GROUND[WATER] = 2;

/** Where `neighbours` gathers its answer. */
const FOUND: Node[] = [0, 0, 0, 0];

/** Gives the new count. It has no branch, which scattered walls would make unpredictable. */
function gather(count: number, next: Node, terrain: Uint8Array, ground: number): number {
  FOUND[count] = next;
  return count + Number((GROUND[terrain[next]] & ground) > 0);
}

function isClockwise(ways: readonly Direction[]): boolean {
  return ways[0] === 'up' && ways[1] === 'right' && ways[2] === 'down' && ways[3] === 'left';
}

/** A literal is much quicker to make than an array that is pushed to or sliced. */
function firstFound(count: number): Node[] {
  if (count === 1) return [FOUND[0]];
  if (count === 2) return [FOUND[0], FOUND[1]];
  if (count === 3) return [FOUND[0], FOUND[1], FOUND[2]];
  return count === 4 ? [FOUND[0], FOUND[1], FOUND[2], FOUND[3]] : FOUND.slice(0, count);
}
