// Groups the rows of a text into boards. It refuses nothing, so a board may have mistakes in it.
import { LARGEST_TRAY } from '../../worlds/tiles.ts';
import { labelOf, type Label } from './labels.ts';
import { piecesIn, tileOf, wordsOf, type Row } from './rows.ts';

export interface WrittenBoard {
  readonly rows: readonly Row[];
  readonly label?: Label;
  /** The last line above it that gives a size. */
  readonly size?: Row;
}

/** Rows with nothing between them. */
interface Block {
  readonly rows: Row[];
  readonly name: string;
  readonly label?: Label;
}

const SIZE = /^(\d\d?|[2-9] ?([x×*]|by)? ?[2-9])$/i;
/** A title, a comment, a ruled line or a bracket. Other text may belong to a maze or a graph. */
const HARMLESS = /^[-=+_|:*~#/\s"',;[\](){}→↓─-╿]*$|^(?!.*[[{].).*\p{L}[\p{L}\d*]/u;
const MOST_ROWS_TO_SPLIT = 30;

export function boardsIn(text: string): { boards: WrittenBoard[]; hasOtherData: boolean } {
  const { blocks, hasOtherText } = blocksIn(text);
  // A program has other lists too, such as its moves.
  const kept = blocks.filter(({ rows, name, label }) => {
    const { length } = wordsOf(rows);
    return !name || (isVaried(rows) && length >= (label?.isSure ? 3 : 6));
  });
  const chosen = kept.length > 0 ? kept : blocks.filter(({ rows }) => wordsOf(rows).length > 3);
  let size: Row | undefined;
  const boards = chosen.flatMap(({ rows: written, label }) => {
    const rows = withSizeOnOneLine(written);
    const hasSize = beginsWithSize(rows);
    if (hasSize) size = rows[0];
    const isSizeAgain = ({ text, words }: Row): boolean =>
      text === size?.text && words.length !== rows.at(-1)!.words.length;
    const body = rows.slice(Number(hasSize)).filter((row) => !isSizeAgain(row));
    if (body.length === 0) return [];
    return separate(body).map((each, i) => ({ rows: each, size, label: i ? undefined : label }));
  });
  return { boards, hasOtherData: hasOtherText || chosen.length < blocks.length };
}

/** How many tiles are missing from a full set. */
export function mistakesIn(words: readonly string[]): number {
  const tiles = new Set(words.map((word) => tileOf(word, words.length)));
  tiles.delete(undefined);
  return words.length - tiles.size;
}

/** Whether most of its numbers are different, as a board's are even with several mistakes. */
export const isVaried = (rows: readonly Row[]): boolean =>
  2 * new Set(wordsOf(rows)).size > wordsOf(rows).length;

function blocksIn(text: string): { blocks: Block[]; hasOtherText: boolean } {
  const blocks: Block[] = [];
  let above: string[] = [];
  let isOpen = false;
  let hasOtherText = false;
  for (const { name, rows, comment } of piecesIn(text)) {
    if (rows.length === 0) {
      hasOtherText ||= !HARMLESS.test(name || comment.replace(/[[{]/g, ''));
      if (/\p{L}/u.test(name + comment)) above = [name || comment.trim(), ...above.slice(0, 2)];
      if (!name || above.length > 0) isOpen = false;
      continue;
    }
    if (name || !isOpen) {
      const own = name || (/[=[({]$/.test(above[0]) ? above[0] : '');
      blocks.push({ rows: [], name: own, label: labelOf(own, [comment, ...above]) });
    }
    blocks.at(-1)!.rows.push(...rows);
    [above, isOpen] = [[], true];
  }
  const joined: Block[] = [];
  for (const block of blocks) {
    if (joined.length > 0 && continues(joined.at(-1)!, block))
      joined.at(-1)!.rows.push(...block.rows);
    else joined.push(block);
  }
  return { blocks: joined, hasOtherText };
}

/** Whether the blank line or the comment between two blocks is inside one board. */
function continues(before: Block, { rows, name, label }: Block): boolean {
  if (name || label?.isSure) return false;
  const isOneRow = (each: readonly Row[]): boolean =>
    each.length === 1 && each[0].words.length <= LARGEST_TRAY;
  if (isOneRow(rows) || (isOneRow(before.rows) && !before.name)) return true;
  const height = before.rows.length + rows.length;
  return height === rows[0].words.length && mistakesIn(wordsOf([...before.rows, ...rows])) === 0;
}

function withSizeOnOneLine(rows: readonly Row[]): readonly Row[] {
  const [first, second, ...rest] = rows;
  const text = `${first.text} x ${second?.text}`;
  return /^\d x \d$/.test(text) && rest[0]?.words.length > 1 ? [{ ...first, text }, ...rest] : rows;
}

/** `3 2` and `3 x 2` can also be rows. Then they are a size only above a board of that size. */
function beginsWithSize([first, ...rest]: readonly Row[]): boolean {
  if (!SIZE.test(first.text)) return false;
  if (first.words.length !== rest[0]?.words.length) return true;
  const count = Number(first.text[0]) * Number(first.text.at(-1));
  const words = wordsOf(rest);
  return (
    /^[2-5]\D+[2-5]$/.test(first.text) &&
    words.length % count === 0 &&
    mistakesIn(words.slice(0, count)) <= 1
  );
}

/** Cuts apart boards that are stacked or side by side, which shows in tiles that come again. */
function separate(rows: readonly Row[]): (readonly Row[])[] {
  const mistakes = (part: readonly Row[]): number =>
    wordsOf(part).length < 4 ? Infinity : mistakesIn(wordsOf(part));
  if (rows.length > MOST_ROWS_TO_SPLIT || mistakes(rows) <= 1) return [rows];
  const halves = [0, 1].map((half) =>
    rows.map(({ words, ...row }) => ({
      ...row,
      words: words.slice((half * words.length) / 2, ((half + 1) * words.length) / 2),
    })),
  );
  const cuts = rows
    .slice(1, LARGEST_TRAY + 1)
    .map((_, y) => [rows.slice(0, y + 1), rows.slice(y + 1)]);
  const cost = ([one, rest]: (readonly Row[])[]): number =>
    mistakes(one) + Math.min(mistakes(rest), mistakes(rest.slice(0, one.length)));
  const best = [...cuts, halves].reduce((one, other) => (cost(other) < cost(one) ? other : one));
  const isClear = cost(best) <= 2 && 2 * cost(best) < mistakes(rows);
  return isClear ? [best[0], ...separate(best[1])] : [rows];
}
