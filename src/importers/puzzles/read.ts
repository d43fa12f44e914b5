// Reads a sliding puzzle: a board of tiles, and perhaps a second board that is its goal.
import { attempt, InputError } from '../../core/input-error.ts';
import { counted } from '../../core/words.ts';
import { Puzzle } from '../../worlds/puzzle/puzzle.ts';
import {
  BLANK,
  ENDINGS,
  LARGEST_TRAY,
  orderedTiles,
  type Tiles,
} from '../../worlds/puzzle/tiles.ts';
import type { MazeSettings } from '../importer.ts';
import { tidied } from '../text.ts';
import { isLabel, roleOf, tileOf, wordsOf, type WrittenBoard } from './board.ts';
import { isBoard, listsInProgram } from './program.ts';
import { boardsInRows, withoutComments } from './rows.ts';

/** Enough for a program that has a puzzle in it. */
export const LONGEST_TEXT = 50_000;
const BEGINS_WITH_GOAL = /^[ \t#]*(goal|target)\b(?! is to)/im;
const SIZES = `A puzzle has 2 to ${LARGEST_TRAY} rows and 2 to ${LARGEST_TRAY} columns.`;

export function boardsIn(text: string): WrittenBoard[] {
  const plain = tidied(text).replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n');
  const named = listsInProgram(plain).filter(isBoard);
  return named.length > 0 ? named : boardsInRows(plain);
}

export function readPuzzle(text: string, settings: MazeSettings = {}): Puzzle {
  if (settings.start !== undefined || settings.diagonal)
    throw new InputError('a puzzle starts from the board that is written, and has no diagonals.');
  if (settings.noGoal) throw new InputError('a puzzle always has a goal, so it cannot be removed.');
  const [asked = '', another] = [settings.goal ?? []].flat().map((each) => String(each).trim());
  if (another !== undefined)
    throw new InputError('a puzzle has only one goal. Give it as one text.');
  if (text.length > LONGEST_TEXT) throw new InputError(`this is too long for a puzzle. ${SIZES}`);

  const [start, second] = startAndGoal(boardsIn(text));
  const [width, tiles] = [widthOf(start), tilesOf(start)];
  const ending = ENDINGS.find((each) => each === asked.toLowerCase());
  const goal = ending ? undefined : asked ? givenGoal(asked) : second;
  if (!second && (repeatsTiles(text, start) || (!asked && namesGoal(text))))
    throw onlyOneBoard(start);
  if (!goal) return new Puzzle(tiles, width, orderedTiles(tiles.length, ending));
  const goalTiles = attempt(() => tilesLike(goal, width, tiles.length));
  if (!(goalTiles instanceof InputError)) return new Puzzle(tiles, width, goalTiles);
  throw new InputError(`in the goal, ${goalTiles.reason}`, asked ? undefined : goalTiles.line);
}

const faultIn = ({ rows }: WrittenBoard, reason: string): InputError =>
  new InputError(reason, rows[0].line);

const onlyOneBoard = (board: WrittenBoard): InputError =>
  faultIn(board, 'there is only one board that can be read. Write the start and the goal in full.');

function startAndGoal([first, second, third]: WrittenBoard[]): [WrittenBoard, WrittenBoard?] {
  if (!first) throw new InputError('this puzzle has no tiles. Write rows of numbers.');
  if (third) throw faultIn(third, 'this is a third board. A puzzle has one start and one goal.');
  const [one, other] = [roleOf(first.heading), second && roleOf(second.heading)];
  if (!second && one === 'goal' && isLabel(first.heading)) throw onlyOneBoard(first);
  if (!second) return [first];
  if (one && one === other) throw faultIn(second, `this is a second ${one}. A puzzle has one.`);
  if (one !== 'goal' && other !== 'start') return [first, second];
  if ((one && other) || isLabel(first.heading) || isLabel(second.heading)) return [second, first];
  throw faultIn(first, 'either board may be the goal. Write "Start" and "Goal" above them.');
}

function namesGoal(text: string): boolean {
  if (BEGINS_WITH_GOAL.test(text)) return true;
  const headings = text.replaceAll(':', '=').match(/[^=\r\n]+=?/g) ?? [];
  return headings.some((heading) => roleOf(heading) === 'goal' && isLabel(heading));
}

/** Whether every tile comes again, as it does when a second board could not be read. */
function repeatsTiles(text: string, { rows }: WrittenBoard): boolean {
  const [code, numbers] = [withoutComments(text), wordsOf(rows).filter(Number)];
  return numbers.length > 3 && numbers.every((number) => code.split(number).length > 2);
}

function givenGoal(text: string): WrittenBoard {
  const [board, another] = text.length > LONGEST_TEXT ? [] : boardsIn(text);
  if (board && !another) return board;
  throw new InputError(
    `a puzzle's goal is ${ENDINGS.join(', ')} or one board such as "1 2 3/8 0 4/7 6 5", not "${text.slice(0, 60)}".`,
  );
}

/** A board on one line takes its shape from its size line, or else it is square. */
function widthOf(board: WrittenBoard): number {
  const { rows, size } = board;
  const count = wordsOf(rows).length;
  const [down, across = down] = size?.words.map(Number).filter(Boolean) ?? [];
  const widths = rows.map(({ words }) => words.length);
  let width = widths.find((each, y) => widths.includes(each, y + 1)) ?? widths[0];
  const odd = rows.find(({ words }) => words.length !== width);
  if (odd)
    throw new InputError(
      `this row has ${counted(odd.words.length, 'tile')}, but another has ${width}. Write every tile, and 0 or _ for the blank.`,
      odd.line,
    );
  if (rows.length === 1) width = down * across === count ? across : Math.sqrt(count);
  if (!Number.isInteger(width))
    throw faultIn(
      board,
      `this has ${count} tiles, which do not make a square. Put / between rows.`,
    );
  const shape = `${counted(count / width, 'row')} of ${width}`;
  if ([width, count / width].some((side) => side < 2 || side > LARGEST_TRAY))
    throw faultIn(board, `this board has ${shape}. ${SIZES}`);
  // "8" and "15" are also sizes: those of the 8-puzzle and the 15-puzzle.
  if (!size || size.words.join('') === String(count - 1)) return width;
  if (down * across === count && [down, across].includes(width)) return width;
  const given = size.words.join(' ');
  throw new InputError(`the size is given as ${given}, but the puzzle has ${shape}.`, size.line);
}

/** The tiles of a board that must have the start's shape. */
function tilesLike(board: WrittenBoard, width: number, count: number): Tiles {
  const { rows } = board;
  const own = wordsOf(rows).length;
  const ownWidth = rows.length > 1 ? widthOf({ ...board, size: undefined }) : width;
  if (own === count && ownWidth === width) return tilesOf(board);
  const shape = rows.length > 1 ? `${rows.length} rows of ${ownWidth}` : `${own} tiles`;
  throw faultIn(board, `there are ${shape}, but the start has ${count / width} rows of ${width}.`);
}

function tilesOf({ rows }: WrittenBoard): Tiles {
  const count = wordsOf(rows).length;
  const written = rows.flatMap(({ words, line }) =>
    words.map((word) => {
      const tile = tileOf(word, count);
      if (tile !== undefined) return { tile, line };
      throw new InputError(
        `"${word.slice(0, 20)}" is not a tile. Use 1 to ${count - 1}, and 0 or _ for the blank.`,
        line,
      );
    }),
  );
  const tiles = written.map(({ tile }) => tile);
  const again = written.find(({ tile }, square) => tiles.indexOf(tile) < square);
  if (!again) return tiles;
  const called = (tile: number): string => (tile === BLANK ? 'the blank' : String(tile));
  const missing = orderedTiles(count).find((tile) => !tiles.includes(tile))!;
  throw new InputError(
    `${called(again.tile)} comes twice, and ${called(missing)} is missing.`,
    again.line,
  );
}
