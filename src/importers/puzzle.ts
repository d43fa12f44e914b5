import { InputError } from '../core/input-error.ts';
import { anyOf, counted } from '../core/words.ts';
import { Puzzle } from '../worlds/puzzle.ts';
import { BLANK, ENDINGS, LARGEST_TRAY, solvedTiles } from '../worlds/tiles.ts';
import type { Ending, Tiles } from '../worlds/tiles.ts';
import { FIT, type Importer, type MazeSettings } from './importer.ts';
import { assertFileSize, isDrawn, splitLines } from './text.ts';

/** Far more than the largest tray needs. */
const LONGEST_TEXT = 10_000;
const SIZES = `A puzzle is square, from 2 by 2 to ${LARGEST_TRAY} by ${LARGEST_TRAY}.`;

interface Row {
  readonly words: readonly string[];
  readonly line: number;
}

export const puzzle: Importer = {
  kind: 'puzzle',
  fit: ({ text }, { as }) =>
    isPuzzle(text) ? FIT.certain : as === 'puzzle' ? FIT.possible : FIT.none,
  read: ({ text }, settings) => [{ board: readPuzzle(text, settings), notes: [] }],
};

export function readPuzzle(text: string, { start, goal = [], diagonal }: MazeSettings): Puzzle {
  if (start !== undefined || diagonal)
    throw new InputError('a puzzle starts from the board that is written, and has no diagonals.');
  const asked = String(goal) || 'blank-last';
  const ending = ENDINGS.find((each) => each === asked);
  if (!ending) throw new InputError(`a puzzle's goal is ${anyOf(ENDINGS)}, not "${asked}".`);
  return new Puzzle(readTiles(text), ending);
}

export function writePuzzle(puzzle: Puzzle): { text: string; goal?: Ending[] } {
  const text = puzzle.name(puzzle.start).replaceAll(',', ' ').replaceAll('/', '\n');
  return puzzle.goalTiles[0] === BLANK ? { text, goal: ['blank-first'] } : { text };
}

/** Whether a text is a tray of numbers, all different but for one slip. On the smallest, that could be chance. */
function isPuzzle(text: string): boolean {
  try {
    const words = squareRows(rowsIn(text)).flatMap((row) => row.words);
    const tiles = words.map((word) => tileOf(word, words.length, 0));
    return (
      words.length > 4 && /[01_]/.test(words.join()) && new Set(tiles).size >= words.length - 1
    );
  } catch {
    return false;
  }
}

export function readTiles(text: string): Tiles {
  const rows = squareRows(rowsIn(text));
  const count = rows.length ** 2;
  const written = rows.flatMap(({ words, line }) =>
    words.map((word) => ({ tile: tileOf(word, count, line), line })),
  );
  const tiles = written.map(({ tile }) => tile);
  const again = written.find(({ tile }, square) => tiles.indexOf(tile) < square);
  if (!again) return tiles;
  const called = (tile: number): string => (tile === BLANK ? 'the blank' : String(tile));
  const missing = solvedTiles(rows.length).find((tile) => !tiles.includes(tile))!;
  throw new InputError(
    `${called(again.tile)} comes twice, and ${called(missing)} is missing.`,
    again.line,
  );
}

function rowsIn(text: string): Row[] {
  if (typeof text !== 'string') throw new TypeError('a puzzle must be given as a string');
  assertFileSize(text.length);
  if (text.length > LONGEST_TEXT) throw new InputError(`this is too long for a puzzle. ${SIZES}`);
  return splitLines(text, LONGEST_TEXT)
    .filter(isDrawn)
    .flatMap(({ text: line, number }) =>
      line.split('/').map((row) => ({ words: row.match(/[^\s,;|[\]()]+/g) ?? [], line: number })),
    )
    .filter(({ words }) => words.length > 0);
}

/** Takes off a line that gives the size, and cuts tiles that are run together into rows. */
function squareRows(all: readonly Row[]): Row[] {
  if (all.length === 0) throw new InputError('this puzzle has no tiles. Write rows of numbers.');
  const size = /^(\d)(?:[ x×]+\1)?$/.exec(all[0].words.join(' '))?.[1];
  // Alone above one more row, "2 2" is a row with a tile twice.
  const hasSize = size !== undefined && !(all.length === 2 && all[1].words.length === 2);
  let rows = all.slice(Number(hasSize));
  if (rows.every(({ words }) => words.length === 1) && rows.length <= 3)
    rows = rows.map(({ words, line }) => ({ words: [...words[0]], line }));
  const width = Math.sqrt(rows[0]?.words.length);
  if (rows.length === 1 && Number.isInteger(width)) {
    const [{ words, line }] = rows;
    rows = Array.from({ length: width }, (_, y) => ({
      words: words.slice(y * width, (y + 1) * width),
      line,
    }));
  }

  const height = counted(rows.length, 'row');
  if (hasSize && Number(size) !== rows.length)
    throw new InputError(
      `the size is given as ${size}, but the puzzle has ${height}.`,
      all[0].line,
    );
  if (rows.length < 2 || rows.length > LARGEST_TRAY)
    throw new InputError(
      `this has ${rows.length === 1 ? counted(rows[0].words.length, 'tile') : height}. ${SIZES}`,
    );
  const odd = rows.find(({ words }) => words.length !== rows.length);
  if (!odd) return rows;
  throw new InputError(
    `this row has ${counted(odd.words.length, 'tile')}, but there are ${height}. ${SIZES}`,
    odd.line,
  );
}

function tileOf(word: string, count: number, line: number): number {
  if (/^(_+|[.*xX-])$/.test(word)) return BLANK;
  if (/^\d+$/.test(word) && Number(word) <= count) return Number(word) % count;
  throw new InputError(
    `"${word.slice(0, 20)}" is not a tile. Use 1 to ${count - 1}, and 0 or _ for the blank.`,
    line,
  );
}
