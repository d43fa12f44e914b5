import type { Node } from '../../../core/problem.ts';
import { cellName, type Point } from '../../../worlds/cell-names.ts';
import { distanceToNearest } from '../../../worlds/distances.ts';
import { openCells, WALL } from '../../../worlds/maze/cells.ts';
import { Grid } from '../../../worlds/maze/grid.ts';
import { groupBy, isClose } from '../values.ts';
import type { Cost, Details, Drawn, Increase, Moves, Observations } from './board.ts';
import { drawGraph } from './draw-graph.ts';
import { isTerrain } from './draw-maze.ts';
import type { CellSymbol, SymbolGrid } from './symbol-grid.ts';
import { openSymbols } from './walls.ts';

/** A dict of the program's, which may give the cost of entering each symbol. */
export type CostTable = (symbol: CellSymbol) => number | undefined;

/** A maze with its walls and its directions, as one search used them. */
export class MazeMoves implements Moves {
  readonly detail: number;
  readonly hasPlainWalls: boolean;
  readonly entersWalls: boolean;
  readonly #grid: SymbolGrid;
  readonly #costTables: readonly CostTable[];
  readonly #start: Node;
  readonly #open: ReadonlySet<CellSymbol>;
  /** Only those in which the search ever moved. Some programs go only right and down. */
  readonly #directions: readonly Point[];

  constructor(grid: SymbolGrid, seen: Observations, costTables: readonly CostTable[]) {
    this.#costTables = costTables;
    this.#grid = grid;
    this.#start = seen.start;
    const steps = seen.edges.map(([from, to]) => this.#stepBetween(from, to));
    this.#directions = [...new Map(steps.map((step) => [`${step.x},${step.y}`, step])).values()];
    this.#open = openSymbols(grid.symbols, seen, (node) => this.#around(node));
    this.detail = new Set(grid.symbols.filter((_, node) => node !== seen.start)).size;
    const common = [...groupBy(grid.symbols, (symbol) => symbol)].filter(
      ([, all]) => all.length > 1,
    );
    this.hasPlainWalls = common.length === 2 && common.some(([symbol]) => !this.#open.has(symbol));
    const kinds = common.map(([symbol]) => symbol).sort();
    this.entersWalls =
      kinds.length === 2 && !this.hasPlainWalls && (String(kinds) === '0,1' || kinds.includes('#'));
  }

  standsOut(node: Node): boolean {
    const { symbols } = this.#grid;
    return symbols.indexOf(symbols[node]) === symbols.lastIndexOf(symbols[node]);
  }

  isOpen(node: Node): boolean {
    return node === this.#start || this.#open.has(this.#grid.symbols[node]);
  }

  /** A diagonal past the corner of a wall is left out, since programs differ on it. */
  neighbours(node: Node): Node[] {
    return this.#around(node).filter((next) => {
      const { x } = this.#stepBetween(node, next);
      return this.isOpen(next) && this.isOpen(node + x) && this.isOpen(next - x);
    });
  }

  /** A move costs 1, or the number in the cell that it enters, or an amount for each symbol. */
  costsFor(increases: readonly Increase[]): Cost | undefined {
    const { symbols } = this.#grid;
    const kindOf = (from: Node, to: Node): string => `${this.#length(from, to)} ${symbols[to]}`;
    const kinds = groupBy(increases, ({ from, to }) => kindOf(from, to));
    const byNumber: Cost = (_, to) => Number(symbols[to]);
    const costs: Cost[] = [() => 1, (from, to) => this.#length(from, to), byNumber];
    // The search may never have come to the costs. One number alone is more likely to mark the goal.
    const costly = symbols.filter(
      (symbol, node) => node !== this.#start && this.isOpen(node) && Number(symbol) > 1,
    );
    if (costly.length > 1 && increases.length > 0) costs.unshift(byNumber);
    for (const costOf of increases.length > 0 ? this.#costTables : [])
      if (
        symbols.every(
          (symbol, node) => !this.isOpen(node) || this.standsOut(node) || costOf(symbol),
        )
      )
        costs.unshift((_, to) => costOf(symbols[to]) ?? 1);
    // Where costs differ by symbol, that of a symbol which the search never met is not known.
    const straight = increases.filter(({ from, to }) => this.#length(from, to) === 1);
    const isEven = straight.every(({ by }) => isClose(by, straight[0].by));
    const unmet: Cost = (from, to) =>
      isEven || to === this.#start ? (straight[0]?.by ?? 1) * this.#length(from, to) : NaN;
    if (increases.length >= kinds.size * 2 && increases.every(({ by }) => by > 0))
      costs.push((from, to) => kinds.get(kindOf(from, to))?.[0].by ?? unmet(from, to));
    return costs.find((cost) => increases.every(({ from, to, by }) => isClose(by, cost(from, to))));
  }

  heuristics(goal: Node): ((node: Node) => number)[] {
    const kinds = ['manhattan', 'euclidean', 'octile'] as const;
    return kinds.map(
      (kind) => (node) => distanceToNearest(kind, this.#point(node), [this.#point(goal)]),
    );
  }

  draw(details: Details): Drawn | undefined {
    const { width, height, symbols } = this.#grid;
    const { start, goal, cost = () => 1 } = details;
    // A search that begins again may enter symbols that its first part never met.
    const entered = new Set(
      [...details.visited].flatMap((node) => (node === start ? [] : [symbols[node]])),
    );
    const cells = openCells(width, height, 'block');
    const entering = (node: Node): number =>
      cost(node % width > 0 ? node - 1 : node + (width > 1 ? 1 : -1), node);
    const open = [...symbols.keys()].filter(
      (node) => this.isOpen(node) || node === goal || entered.has(symbols[node]),
    );
    const costs = new Map(open.map((node) => [node, node === start ? 1 : entering(node)]));
    if (isTerrain(entering(start))) costs.set(start, entering(start));
    // Some programs count 10 for each move, so that a diagonal can be 14.
    const isEven = new Set(open.filter((node) => node !== start).map(entering)).size <= 1;
    if (!isEven && ![...costs.values()].every(isTerrain)) return this.#drawAsGraph(details, cost);

    cells.terrain.fill(WALL);
    for (const [node, each] of costs) cells.terrain[node] = isEven ? 1 : each;
    const hasDiagonals = this.#directions.some(({ x, y }) => x !== 0 && y !== 0);
    const world = new Grid({ ...cells, hasDiagonals }, start, goal === undefined ? [] : [goal]);
    return { world, nodeFor: (node) => node };
  }

  /** A maze of ours has no cost above 9. */
  #drawAsGraph(details: Details, cost: Cost): Drawn | undefined {
    const nodes = [...this.#grid.symbols.keys()];
    const edges = nodes.map((from) => {
      const out = this.isOpen(from) ? this.#around(from).filter((to) => this.isOpen(to)) : [];
      return new Map(out.map((to) => [to, cost(from, to)]));
    });
    if (edges.some((out) => [...out.values()].some(Number.isNaN))) return undefined;
    const names = nodes.map((node) => cellName(this.#point(node)));
    return drawGraph(names, edges, details, (node) => this.#point(node));
  }

  #around(node: Node): Node[] {
    const { width, height } = this.#grid;
    const { x, y } = this.#point(node);
    return this.#directions
      .map((step) => ({ x: x + step.x, y: y + step.y }))
      .filter((to) => to.x >= 0 && to.y >= 0 && to.x < width && to.y < height)
      .map((to) => to.y * width + to.x);
  }

  #length(from: Node, to: Node): number {
    const { x, y } = this.#stepBetween(from, to);
    return Math.hypot(x, y);
  }

  #stepBetween(from: Node, to: Node): Point {
    const [one, other] = [this.#point(from), this.#point(to)];
    return { x: other.x - one.x, y: other.y - one.y };
  }

  #point(node: Node): Point {
    return { x: node % this.#grid.width, y: Math.floor(node / this.#grid.width) };
  }
}
