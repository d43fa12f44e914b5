import { InputError } from '../../core/input-error.ts';
import type { Node } from '../../core/problem.ts';
import { msg } from '../../locales/importers.ts';
import type { Size } from '../../worlds/cell-names.ts';
import { assertWithinLimit } from '../../worlds/maze/read-maze.ts';
import { boxOf, range } from '../arithmetic.ts';

const MOST_SYMBOLS = 256;
/** A border is an outer wall if no more of it than this is open. */
export const MOST_OPEN = 0.25;
/** The symbol of a space, and of a spreadsheet's empty cell. */
export const BLANK = ' ';

export const ROLES = ['wall', 'floor', 'start', 'goal'] as const;
export type Role = (typeof ROLES)[number];
/** A number is a terrain: water, or a cost. */
export type Legend = Map<string, Role | number>;

/** One row of cells, each as its place in a list of symbols. */
export interface SymbolRow {
  readonly cells: Uint8Array;
  readonly line: number;
  /** How many characters were cut from before it. */
  readonly indent?: number;
}

/** A maze cut into cells, before it is known what their symbols mean. */
export interface RawMaze extends Size {
  readonly symbols: readonly string[];
  readonly cells: Uint8Array;
  /** Where each row came from. A picture has none. */
  readonly rows?: readonly Omit<SymbolRow, 'cells'>[];
  readonly thinWalls?: Uint8Array;
  /** With thin walls, the cells beside a gap in the outer wall. */
  readonly gaps?: readonly Node[];
  /** What its format says the symbols mean, and so all that they can mean. */
  readonly legend?: Legend;
}

/** Numbers the symbols of a maze as it meets them, so that a cell takes one byte. */
export class Symbols {
  readonly all: string[] = [];
  readonly #places = new Map<string, number>();
  /** Most cells are one character, and an array is quicker than a map. */
  readonly #byCode: number[] = Array(128).fill(-1);
  readonly #symbolOf: (written: string, line?: number) => string;

  /** `symbolOf` is called once for each way that a cell is written. */
  constructor(symbolOf: (written: string, line?: number) => string = (written) => written) {
    this.#symbolOf = symbolOf;
  }

  placeOf(written: string, line?: number): number {
    const code = written.length === 1 ? written.charCodeAt(0) : 0;
    let place =
      code > 0 && this.#byCode[code] >= 0 ? this.#byCode[code] : this.#places.get(written);
    if (place !== undefined) return place;
    const symbol = this.#symbolOf(written, line);
    place = this.all.includes(symbol) ? this.all.indexOf(symbol) : this.all.push(symbol) - 1;
    if (place === MOST_SYMBOLS) throw new InputError(msg('mazeText.tooManySymbols'), line);
    this.#places.set(written, place);
    if (code < this.#byCode.length) this.#byCode[code] = place;
    return place;
  }

  rowOf(symbols: readonly string[], line: number, indent?: number): SymbolRow {
    assertWithinLimit(symbols.length, 0);
    const cells = new Uint8Array(symbols.length);
    for (let x = 0; x < cells.length; x++) cells[x] = this.placeOf(symbols[x], line);
    return { cells, line, indent };
  }
}

/** Rows must be of one length, unless `mayBeShort`, when they are filled out with blanks. */
export function rawMazeOf(
  rows: readonly SymbolRow[],
  symbols: Symbols,
  mayBeShort = false,
): RawMaze {
  assertWithinLimit(0, rows.length);
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const isUneven = rows.some(({ cells }) => cells.length < width);
  if (isUneven && !mayBeShort) throw unevenRows(rows);
  const cells = new Uint8Array(width * rows.length).fill(isUneven ? symbols.placeOf(BLANK) : 0);
  rows.forEach((row, y) => cells.set(row.cells, y * width));
  const origins = rows.map(({ line, indent }) => ({ line, indent }));
  return { width, height: rows.length, symbols: symbols.all, cells, rows: origins };
}

export function blankLine(line: number): InputError {
  return new InputError(msg('mazeText.blankLine'), line);
}

/** Blames the first row that differs from the commonest length. */
function unevenRows(rows: readonly SymbolRow[]): InputError {
  const blank = rows.find(({ cells }) => cells.length === 0);
  if (blank) return blankLine(blank.line);
  const tally = new Map<number, number>();
  for (const { cells } of rows) tally.set(cells.length, (tally.get(cells.length) ?? 0) + 1);
  const [usual] = [...tally].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  const odd = rows.find(({ cells }) => cells.length !== usual)!;
  const [count, isLater] = [odd.cells.length, rows[0].cells.length !== usual];
  return new InputError(msg('mazeText.unevenRow', { count, usual, isLater }), odd.line);
}

/** How often each symbol comes, the commonest first. */
export function countsIn(
  { symbols, cells }: RawMaze,
  among?: readonly Node[],
): Map<string, number> {
  const counts = symbols.map(() => 0);
  if (among) for (const cell of among) counts[cells[cell]]++;
  else for (let cell = 0; cell < cells.length; cell++) counts[cells[cell]]++;
  const entries = symbols.map((symbol, i): [string, number] => [symbol, counts[i]]);
  return new Map(entries.filter(([, count]) => count > 0).sort(([, a], [, b]) => b - a));
}

/** The cells of the border, clockwise from the top left. */
export function borderOf({ width, height }: Size): Node[] {
  if (width === 1 || height === 1) return range(width * height, 0, 1);
  return [
    ...range(width - 1, 0, 1),
    ...range(height - 1, width - 1, width),
    ...range(width - 1, width * height - 1, -1),
    ...range(height - 1, width * (height - 1), -width),
  ];
}

/** Each stretch of the border whose cells pass the test, in reading order. */
export function stretchesOf(size: Size, test: (cell: Node) => boolean): Node[][] {
  const border = borderOf(size);
  const from = border.findIndex((cell) => !test(cell));
  const stretches: Node[][] = [[]];
  for (const cell of [...border.slice(from), ...border.slice(0, from)]) {
    if (test(cell)) stretches.at(-1)!.push(cell);
    else if (stretches.at(-1)!.length > 0) stretches.push([]);
  }
  return stretches
    .filter((each) => each.length > 0)
    .map((each) => each.sort((a, b) => a - b))
    .sort(([a], [b]) => a - b);
}

/** The maze with only these columns and rows. */
export function sampled(
  raw: RawMaze,
  columns: readonly number[],
  rows: readonly number[],
): RawMaze {
  assertWithinLimit(columns.length, rows.length);
  const cells = new Uint8Array(columns.length * rows.length);
  let cell = 0;
  for (const y of rows) for (const x of columns) cells[cell++] = raw.cells[y * raw.width + x];
  const origins = raw.rows && rows.map((y) => raw.rows![y]);
  return { ...raw, width: columns.length, height: rows.length, cells, rows: origins };
}

/** The maze without the rows and columns of one symbol that lie around it. */
export function cropped(raw: RawMaze, symbol: string): RawMaze {
  const margin = raw.symbols.indexOf(symbol);
  const box = boxOf(raw.cells, raw.width, (place) => place !== margin);
  if (!box || box.width * box.height === raw.cells.length) return raw;
  return sampled(raw, range(box.width, box.left), range(box.height, box.top));
}

/** The symbol that makes up at least three quarters of the border, as an outer wall does. */
export function outerSymbol(raw: RawMaze): string | undefined {
  const border = borderOf(raw);
  const [[symbol, count]] = countsIn(raw, border);
  if (Math.min(raw.width, raw.height) <= 2) return undefined;
  return count >= border.length * (1 - MOST_OPEN) ? symbol : undefined;
}
