import { Random } from '../core/random.ts';
import { FLOOR, openCells, WALL, WATER } from '../worlds/maze/cells.ts';
import { Grid } from '../worlds/maze/grid.ts';

/** The town is planned on a square of this side. The lengths below are in its units. */
const PLAN = 100;
const LONGEST_BLOCK = 13;
const STREET = 2;
const AVENUE = 3;
const RIVER = 5;
const BRIDGES_APART = 22;
/** One plot in so many is left as an open square. */
const SQUARE_ODDS = 12;

/** A stretch of columns or rows, up to but not including its end. */
type Span = readonly [from: number, to: number];

/**
 * A square town of streets and blocks, with the start and the goal about half its width apart and a
 * river between them. A seed gives the same town at every side from 100 up, so that only size differs.
 */
export function town(side: number, seed: number): Grid {
  const random = new Random(seed);
  const cells = openCells(side, side, 'block');
  const { terrain } = cells;
  const plan = Math.min(side, PLAN);
  const scale = side / plan;
  const inCells = (units: number): number => Math.max(0, Math.min(side, Math.round(units * scale)));

  function lay(ground: number, row: number, [left, right]: Span): void {
    terrain.fill(ground, row * side + inCells(left), row * side + inCells(right));
  }

  /** Cuts a district in two, by an avenue if it is large, until only blocks are left. */
  function build(columns: Span, rows: Span): void {
    const isWide = columns[1] - columns[0] > rows[1] - rows[0];
    const [from, to] = isWide ? columns : rows;
    const length = to - from;
    if (length <= LONGEST_BLOCK) {
      const ground = random.below(SQUARE_ODDS) > 0 ? WALL : FLOOR;
      for (let row = inCells(rows[0]); row < inCells(rows[1]); row++) lay(ground, row, columns);
      return;
    }
    const width = length > 3 * LONGEST_BLOCK ? AVENUE : STREET;
    const margin = Math.floor(length / 3);
    const street = from + margin + random.below(length - width - 2 * margin + 1);
    const halves: Span[] = [
      [from, street],
      [street + width, to],
    ];
    for (const half of halves) build(isWide ? half : columns, isWide ? rows : half);
  }

  /** A boulevard from corner to corner, and a river between quays that join the streets it cuts. */
  function cutAcross(row: number): void {
    const y = row / scale;
    lay(FLOOR, row, [y - STREET, y + STREET]);
    // A cubic, since engines may round a sine differently and a lesson quotes exact counts.
    const down = (2 * y) / plan - 1;
    const bank = plan * (0.5 + 0.3 * down * (down * down - 0.7)) - RIVER / 2;
    lay(FLOOR, row, [bank - STREET, bank + RIVER + STREET]);
    if (y % BRIDGES_APART < BRIDGES_APART - STREET && plan > BRIDGES_APART)
      lay(WATER, row, [bank, bank + RIVER]);
  }

  /** The first open cell down from a place on the middle row. A road rings the town, so there is one. */
  function doorstep(share: number): number {
    let cell = (side >> 1) * side + Math.floor(side * share);
    while (terrain[cell] !== FLOOR) cell += side;
    return cell;
  }

  build([1, plan - 1], [1, plan - 1]);
  for (let row = 0; row < side; row++) cutAcross(row);
  return new Grid(cells, doorstep(0.25), [doorstep(0.75)]);
}
