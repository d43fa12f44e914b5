import type { Node } from '../../../core/problem.ts';
import { numberOf, type Datum, type HeapObject, type Time } from '../../heap-object.ts';
import type { ProgramIndex } from '../program.ts';
import { byTime, fieldOf, fieldsOf, isObject, keysOf, nodeKey, type Field } from '../values.ts';
import { OUTSIDE } from './board.ts';
import type { Board, Locator, Look, Moves, Observations } from './board.ts';
import { MazeMoves, type CostTable } from './maze-moves.ts';
import { pairIn, type SymbolGrid } from './symbol-grid.ts';

/** The outer list is the rows, whichever way round the program names a cell. */
export class MazeBoard implements Board {
  readonly object: HeapObject;
  readonly size: number;
  readonly width: number;
  readonly isWritten: boolean;
  readonly nodeObjects: ReadonlyMap<HeapObject, Node>;
  readonly #grid: SymbolGrid;
  readonly #program: ProgramIndex;
  readonly #costTables: readonly CostTable[];
  #looks: Look[] | undefined;

  constructor(grid: SymbolGrid, program: ProgramIndex, time: Time) {
    this.isWritten = grid.rows.some(
      (row) => isObject(row) && (row.splices.at(-1)?.time ?? 0) > time,
    );
    this.object = grid.object;
    this.size = grid.symbols.length;
    this.width = grid.width;
    this.nodeObjects = grid.cellObjects;
    this.#grid = grid;
    this.#program = program;
    const symbols = new Set<unknown>(grid.symbols);
    const isCostTable = (table: HeapObject): boolean =>
      !table.isSequence && symbols.has(program.readsOf(table)[0]?.key ?? NaN);
    this.#costTables = program
      .objectsAt(time)
      .filter(isCostTable)
      .map((table) => (symbol) => numberOf(table.getAt(symbol ?? null, time)));
  }

  get looks(): readonly Look[] {
    if (this.#looks) return this.#looks;
    const { rows } = this.#grid;
    const outer = this.#program.readsOf(this.object);
    const reads = [...new Set(rows)].flatMap((row) => this.#program.readsOf(row));
    const looks: Look[] = [];
    // Equal strings are one row to the trace, so the last read of the outer list tells which it is.
    const lastRead = new Map<unknown, number>();
    for (const { time, from, key } of [...outer, ...reads].sort(byTime)) {
      let node: Node | undefined;
      if (rows.length === 0) node = this.#cell(...(pairIn(nodeKey(key, time)) ?? [-1, -1]));
      else if (from === this.object) lastRead.set(rows[Number(key)], Number(key));
      else node = this.#cell(lastRead.get(from) ?? rows.indexOf(from), key);
      if (node !== undefined && node !== OUTSIDE) looks.push({ time, node });
    }
    return (this.#looks = looks);
  }

  locators(sample: Datum, time: Time): Locator[] {
    return fieldsOf(sample, time)
      .flatMap((field) => this.#locatorsAt(field, fieldOf(sample, field, time), time))
      .filter(({ find }) => (find(sample, time) ?? OUTSIDE) !== OUTSIDE);
  }

  mayMove(from: Node, to: Node): boolean {
    const rows = Math.floor(from / this.width) - Math.floor(to / this.width);
    return Math.max(Math.abs(rows), Math.abs((from % this.width) - (to % this.width))) === 1;
  }

  isExpanding(node: Node, looked: Node): boolean {
    return this.mayMove(node, looked);
  }

  movesFor(seen: Observations): Moves {
    return new MazeMoves(this.#grid, seen, this.#costTables);
  }

  #locatorsAt(field: Field, part: Datum | undefined, sampleTime: Time): Locator[] {
    const whole = (find: (part: Datum | undefined) => Node | undefined): Locator => ({
      fields: [field],
      find: (datum, time) => find(fieldOf(datum, field, time)),
    });
    if (typeof part === 'number') {
      const cellAt = (n: unknown): Node | undefined =>
        this.#cell(Math.floor(Number(n) / this.width), Number(n) % this.width);
      return [{ ...whole(cellAt), isIndex: true }];
    }
    if (typeof part === 'string')
      return [0, 1].map((row) =>
        whole((text) => {
          const pair = typeof text === 'string' ? pairIn(text) : undefined;
          return this.#cell(pair?.[row], pair?.[1 - row]);
        }),
      );
    if (!isObject(part)) return [];
    if (this.nodeObjects.has(part))
      return [whole((cell) => this.nodeObjects.get(cell as HeapObject))];

    const numbers = keysOf(part, sampleTime)
      .filter((key) => key !== -1 && Number.isInteger(part.getAt(key, sampleTime)))
      .map((key) => [...field, key]);
    return numbers.flatMap((row) =>
      numbers
        .filter((column) => column !== row)
        .map((column): Locator => ({
          fields: [row, column],
          find: (datum, time) =>
            this.#cell(fieldOf(datum, row, time), fieldOf(datum, column, time)),
        })),
    );
  }

  #cell(row: unknown, column: unknown): Node | undefined {
    if (!Number.isInteger(row) || !Number.isInteger(column)) return undefined;
    const [y, x] = [row as number, column as number];
    const isInside = y >= 0 && x >= 0 && y < this.#grid.height && x < this.width;
    return isInside ? y * this.width + x : OUTSIDE;
  }
}
