// The player's trace table, cut to what a hand can fill in on paper. Lengths are in millimetres.
import type { Namer } from '../../assessment/worksheets/definition.ts';
import { RESULT_LISTS } from '../../assessment/worksheets/exercises.ts';
import { namerFor } from '../../assessment/worksheets/registry.ts';
import type { Outcome } from '../../core/state.ts';
import { amount } from '../../core/words.ts';
import { textOf } from '../../locales/format.ts';
import { inOrder, type Message, type Text } from '../../locales/message.ts';
import { msg, t } from '../../locales/worksheets.ts';
import type { Naming } from '../../worlds/cell-names.ts';
import { definitionOf } from '../../worlds/registry.ts';
import type { Size } from '../../timeline/scene/scene-data.ts';
import type { Lane } from '../../timeline/lane.ts';
import { firstRow, traceColumns, traceRow } from '../../timeline/trace-table.ts';

const MOST_ROWS = 40;
const LEAST_ROW_HEIGHT = 6.2;
/** Of small handwriting. */
const LETTER = 2.1;
const LINE = 4.2;
const STEP_WIDTH = 9;
const LEAST_WIDTH = 14;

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
  const columns = traceColumns(lane);
  // A column such as the start's finishing time would tell how long the run is.
  const kept = <T>(row: T[]): T[] => row.filter((_, i) => !columns[i].isFilledLater);
  const first = firstRow(lane);
  const all = lane.visitCount + 1 - first;
  return {
    headings: kept(columns).map(({ heading }) => t(heading)),
    rows: Array.from({ length: Math.min(all, MOST_ROWS) }, (_, i) =>
      kept(traceRow(lane, first + i, lane.lastStep, name, Infinity).map((cell) => textOf(cell))),
    ),
    first,
    lists: columns.filter(({ isList }) => isList).length,
    ending:
      all <= MOST_ROWS && lane.outcome.result !== 'gave-up' ? t(endingOf(lane, name)) : undefined,
  };
}

export function cutTo(trace: Trace, rows: number): Trace {
  return trace.rows.length > rows
    ? { ...trace, rows: trace.rows.slice(0, rows), ending: undefined }
    : trace;
}

function endingOf({ board, outcome }: Lane, name: Namer): Text {
  const { result, path, moves, cost } = outcome;
  if (result === 'looping') return msg('answerKey.looping');
  if (result === 'found') {
    const slides = board.moveName && path.slice(1).map((node, i) => board.moveName!(path[i], node));
    const steps = inOrder(slides ?? path.map(name));
    const values = { steps, moves, cost: amount(cost), isWeighted: board.isWeighted };
    return msg(slides ? 'answerKey.slides' : 'answerKey.path', values);
  }
  const lists = listsIn(outcome, name);
  if (lists.length > 0) return lists;
  const hasGoal = board.goals.length > 0 || !definitionOf(board).allowsNoGoal;
  return msg(hasGoal && result !== 'done' ? 'answerKey.noPath' : 'answerKey.ends');
}

function listsIn({ order, groups, edges, cycle }: Outcome, name: Namer): Message[] {
  const items = {
    order: order?.map(name),
    groups: groups?.map((group) => msg('answerKey.group', { nodes: inOrder(group.map(name)) })),
    edges: edges?.map(([from, to]) => msg('sheetRule.edge', { from: name(from), to: name(to) })),
    cycle: cycle?.map(name),
  };
  return RESULT_LISTS.flatMap((list) =>
    items[list]
      ? msg(`answerKey.${list}`, { items: inOrder(items[list]), count: items[list].length })
      : [],
  );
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
