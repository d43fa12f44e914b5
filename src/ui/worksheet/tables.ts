// The player's trace table, cut to what a hand can fill in on paper. Lengths are in millimetres.
import { textOf } from '../../locales/format.ts';
import { amount, counted } from '../../core/words.ts';
import { namerFor, type Namer } from '../../assessment/worksheet-names.ts';
import type { Naming } from '../../worlds/cell-names.ts';
import type { Size } from '../graphs/projection.ts';
import type { Lane } from '../../timeline/lane.ts';
import { firstRow, traceColumns, traceRow } from '../../timeline/trace-table.ts';

const MOST_ROWS = 40;
const LEAST_ROW_HEIGHT = 6.2;
/** Of small handwriting. */
const LETTER = 2.1;
const LINE = 4.2;
const STEP_WIDTH = 9;
const LEAST_WIDTH = 14;
/** The start's finishing time would tell how long the run is. */
const LEFT_OUT = ['Discovered', 'Finished'];

export interface Trace {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** The number of the first row. */
  readonly first: number;
  /** How many of the last columns share the spare width. */
  readonly lists: number;
  /** How the run ends, unless it has more rows than are here. */
  readonly ending: string | undefined;
}

export function traceOf(lane: Lane, naming: Naming): Trace {
  const name = namerFor(lane.board, lane.run, naming);
  const headings = traceColumns(lane).map(({ heading }) => textOf(heading));
  const kept = (row: string[]): string[] => row.filter((_, i) => !LEFT_OUT.includes(headings[i]));
  const first = firstRow(lane);
  const all = lane.visitCount + 1 - first;
  return {
    headings: kept(headings),
    rows: Array.from({ length: Math.min(all, MOST_ROWS) }, (_, i) =>
      kept(traceRow(lane, first + i, lane.lastStep, name, Infinity).map((cell) => textOf(cell))),
    ),
    first,
    lists: Math.max(1, lane.run.queues.length),
    ending: all <= MOST_ROWS ? endingOf(lane, name) : undefined,
  };
}

export function cutTo(trace: Trace, rows: number): Trace {
  return trace.rows.length > rows
    ? { ...trace, rows: trace.rows.slice(0, rows), ending: undefined }
    : trace;
}

function endingOf({ board, outcome }: Lane, name: Namer): string {
  const { result, path, moves, cost } = outcome;
  if (result === 'looping') return 'No route: it walks in a loop.';
  if (result !== 'found')
    return board.goals.length > 0 || board.kind === 'hexes' ? 'No route.' : 'The search ends here.';
  const route =
    board.kind === 'puzzle'
      ? `slide ${
          path
            .slice(1)
            .map((node, i) => board.tileMoved(path[i], node))
            .join(', ') || 'nothing'
        }`
      : path.map(name).join(', ');
  return `Route: ${route} (${counted(moves, 'move')}${board.isWeighted ? `, cost ${amount(cost)}` : ''}).`;
}

/** The width of each column before the lists. It is the same on every sheet of a set. */
export function widthsFor(traces: readonly Trace[], rows: number): number[] {
  const [{ headings, lists }] = traces;
  const shown = traces.flatMap((trace) => trace.rows.slice(0, rows));
  return headings
    .slice(0, -lists)
    .map((_, column) =>
      column === 0
        ? STEP_WIDTH
        : Math.max(
            LEAST_WIDTH,
            ...shown.map((row) => Math.min(row[column].length, 16) * LETTER + 2),
          ),
    );
}

/** The most rows that leave room to write every answer. It does not depend on where a run ends. */
export function rowsThatFit(traces: readonly Trace[], room: Size, parts: number): number {
  const [{ lists }] = traces;
  let each = Math.min(Math.floor(room.height / LEAST_ROW_HEIGHT), Math.floor(MOST_ROWS / parts));
  for (; each > 0; each--) {
    const spare = widthsFor(traces, each * parts).reduce((left, width) => left - width, room.width);
    const letters = (spare / lists / LETTER) * Math.floor(room.height / each / LINE);
    const fits = (row: readonly string[]): boolean =>
      row
        .slice(-lists)
        .every((list) => list.replace(/,? /g, ' ').replaceAll(' (', '(').length <= letters);
    if (traces.every((trace) => trace.rows.slice(0, each * parts).every(fits))) break;
  }
  return each * parts;
}
