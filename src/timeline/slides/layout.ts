// Where each lane's parts go. It depends on no step, so nothing moves between slides. Lengths are in pixels.
import type { Size, View } from '../scene/scene-data.ts';
import type { BoardShape } from './board.ts';
import type { LaneLists } from './lists.ts';
import { heightOf, LEADING } from './type.ts';

const SLIDE = { width: 1280, height: 720 };
const MARGIN = 28;
const GAP = 24;
const FOOTER = 22;
/** The size of the type for one lane, two, and more. */
const TYPE_SIZES = [28, 24, 18];
/** The room that is kept for a sentence, in letters. A longer one is set smaller. */
const USUAL_SENTENCE = 120;
/** Words beside a board are at least this wide, in ems. */
const LEAST_BESIDE = 16;
/** Lists need less than that, if the sentence is elsewhere. */
const LEAST_LISTS = 12;
/** A board alone has this much round it, for what is drawn over its edge. */
const BARE_MARGIN = 12;

interface LaneAreas {
  readonly board: View;
  readonly title?: View;
  /** The size of the lists' type, if it is less than the slide's. */
  readonly listsSize?: number;
  readonly words?: { readonly counters: View; readonly lists: View; readonly sentence: View };
}

export interface Layout extends Size {
  readonly typeSize: number;
  readonly lanes: readonly LaneAreas[];
  readonly footer?: View;
}

type ListsHeight = LaneLists['height'];

/** The slide is cut to the boards. Only a comparison has their names. */
export function boardsLayout(count: number, shape: BoardShape): Layout {
  const typeSize = typeSizeFor(count);
  const head = count > 1 ? Math.ceil(1.6 * typeSize) : 0;
  const room = {
    x: 0,
    y: 0,
    width: SLIDE.width - 2 * BARE_MARGIN,
    height: SLIDE.height - 2 * BARE_MARGIN,
  };
  const layouts = columnChoices(count).map((columns): Layout => {
    const [cell] = cellsOf(room, count, columns);
    const { width, height } = fitted(shape, { ...cell, height: cell.height - head });
    const [across, down] = [shape.left + width + GAP, head + shape.top + height + GAP];
    const lanes = Array.from({ length: count }, (_, i) => {
      const x = BARE_MARGIN + shape.left + (i % columns) * across;
      const y = BARE_MARGIN + Math.floor(i / columns) * down;
      const title = head > 0 ? { x, y, width, height: head } : undefined;
      return { title, board: { x, y: y + head + shape.top, width, height } };
    });
    const [right, bottom] = [lanes[columns - 1].board.x + width, lanes.at(-1)!.board.y + height];
    return {
      typeSize,
      lanes,
      width: Math.round(right + BARE_MARGIN),
      height: Math.round(bottom + BARE_MARGIN),
    };
  });
  return withLargestBoards(layouts);
}

/** A 16:9 slide, with each lane's words beside its board or below it, whichever leaves the larger board. */
export function fullLayout(count: number, shape: BoardShape, lists: ListsHeight): Layout {
  const width = SLIDE.width - 2 * MARGIN;
  const room = { x: MARGIN, y: MARGIN, width, height: SLIDE.height - 2 * MARGIN - FOOTER };
  const footer = { ...room, y: room.y + room.height + 6, height: 2 * FOOTER - 2 };
  const arrangements = [wordsBeside, wordsBelow, ...(count > 2 ? [sentenceBelow] : [])];
  // A solver with many lists needs smaller type to leave room for its board.
  for (let typeSize = typeSizeFor(count); ; typeSize--) {
    const layouts = columnChoices(count).flatMap((columns) =>
      arrangements.flatMap((arrange) => {
        const lanes = cellsOf(room, count, columns).map((cell) =>
          arrange(cell, shape, lists, typeSize),
        );
        return lanes.every((lane) => lane !== undefined)
          ? { ...SLIDE, typeSize, lanes, footer }
          : [];
      }),
    );
    if (layouts.length > 0) return withLargestBoards(layouts);
  }
}

function wordsBeside(
  cell: View,
  shape: BoardShape,
  lists: ListsHeight,
  size: number,
): LaneAreas | undefined {
  const width = Math.min(0.62 * cell.width, cell.width - (LEAST_BESIDE + 1) * size);
  if (width < cell.width / 3) return undefined;
  const board = fitted(shape, { ...cell, width });
  const x = board.x + board.width + 1.2 * size;
  const [title, counters, rest] = headOf({ ...cell, x, width: cell.x + cell.width - x }, size);
  const spare = rest.height - heightOf(USUAL_SENTENCE, rest.width, size) - lists.least * size;
  if (spare < 0) return undefined;
  const [above, sentence] = split(
    rest,
    Math.min(lists.most * size, lists.least * size + spare / 2),
  );
  const y = board.y + Math.floor((cell.height - shape.top - board.height) / 2);
  return { board: { ...board, y }, title, words: { counters, lists: above, sentence } };
}

function wordsBelow(
  cell: View,
  shape: BoardShape,
  lists: ListsHeight,
  size: number,
): LaneAreas | undefined {
  const [title, counters, rest] = headOf(cell, size);
  const words = lists.least * size + heightOf(USUAL_SENTENCE, cell.width, size) + size / 2;
  if (rest.height - words < cell.height / 4) return undefined;
  const board = fitted(shape, { ...rest, height: rest.height - words });
  const [, below] = split(rest, board.y + board.height + size / 2 - rest.y);
  const spare = rest.height - words - shape.top - board.height;
  const [above, sentence] = split(
    below,
    Math.min(lists.most * size, lists.least * size + spare / 2),
  );
  const x = board.x + Math.floor((cell.width - shape.left - board.width) / 2);
  return { board: { ...board, x }, title, words: { counters, lists: above, sentence } };
}

/** For a low, wide cell. Only the lists are beside the board, so it can be wider. */
function sentenceBelow(
  cell: View,
  shape: BoardShape,
  lists: ListsHeight,
  size: number,
): LaneAreas | undefined {
  const gap = 0.7 * size;
  const width = cell.width - LEAST_LISTS * size - gap;
  const height = cell.height - heightOf(USUAL_SENTENCE, cell.width, size) - size / 2;
  if (width < cell.width / 3 || height < cell.height / 2) return undefined;
  const board = fitted(shape, { ...cell, width, height });
  const x = board.x + board.width + gap;
  const [title, counters, rest] = headOf(
    { ...cell, x, width: cell.x + cell.width - x, height },
    size,
  );
  const listsSize = Math.round(0.85 * size);
  if (rest.height < lists.least * listsSize) return undefined;
  const bottom = Math.max(board.y + board.height, rest.y + lists.least * listsSize);
  const [, sentence] = split(cell, bottom + size / 2 - cell.y);
  return {
    board,
    title,
    listsSize,
    words: { counters, lists: { ...rest, height: bottom - rest.y }, sentence },
  };
}

function headOf(area: View, size: number): [title: View, counters: View, rest: View] {
  const [title, below] = split(area, LEADING * size);
  return [title, ...split(below, (LEADING + 0.1) * size)];
}

function split(area: View, height: number): [View, View] {
  return [
    { ...area, height },
    { ...area, y: area.y + height, height: area.height - height },
  ];
}

/** The largest board in this room, at its top left. */
function fitted({ width, height, top, left }: BoardShape, room: View): View {
  const scale = Math.min((room.width - left) / width, (room.height - top) / height);
  return {
    x: Math.round(room.x + left),
    y: Math.round(room.y + top),
    width: width * scale,
    height: height * scale,
  };
}

/** One row, or two for more than two lanes. */
function columnChoices(count: number): number[] {
  return count > 2 ? [count, Math.ceil(count / 2)] : [count];
}

function cellsOf(room: View, count: number, columns: number): View[] {
  const rows = Math.ceil(count / columns);
  const [width, height] = [(room.width + GAP) / columns - GAP, (room.height + GAP) / rows - GAP];
  return Array.from({ length: count }, (_, i) => ({
    x: room.x + (i % columns) * (width + GAP),
    y: room.y + Math.floor(i / columns) * (height + GAP),
    width,
    height,
  }));
}

function withLargestBoards(layouts: readonly Layout[]): Layout {
  const widthOfBoard = ({ lanes }: Layout): number => lanes[0].board.width;
  return layouts.reduce((best, other) => (widthOfBoard(other) > widthOfBoard(best) ? other : best));
}

function typeSizeFor(count: number): number {
  return TYPE_SIZES[Math.min(count, TYPE_SIZES.length) - 1];
}
