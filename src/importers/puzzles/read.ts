// Reads a sliding puzzle: a board of tiles, and perhaps a second board that is its goal.
import { attempt, InputError } from '../../core/input-error.ts';
import type { Text } from '../../locales/message.ts';
import { msg } from '../../locales/importers.ts';
import { Puzzle } from '../../worlds/puzzle/puzzle.ts';
import { ENDINGS, LARGEST_TRAY, orderedTiles, type Tiles } from '../../worlds/puzzle/tiles.ts';
import type { MazeSettings } from '../importer.ts';
import { tidied } from '../text.ts';
import { isLabel, roleOf, tileOf, cellsOf, type WrittenBoard } from './board.ts';
import { isBoard, listsInProgram } from './program.ts';
import { boardsInRows, withoutComments } from './rows.ts';

/** Enough for a program that has a puzzle in it. */
export const LONGEST_TEXT = 50_000;
const BEGINS_WITH_GOAL = /^[ \t#]*(goal|target)\b(?! is to)/im;
const SIZES = msg('puzzleText.sizes', { limit: LARGEST_TRAY });

export function boardsIn(text: string): WrittenBoard[] {
  const plain = tidied(text).replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n');
  const named = listsInProgram(plain).filter(isBoard);
  return named.length > 0 ? named : boardsInRows(plain);
}

export function readPuzzle(text: string, settings: MazeSettings = {}): Puzzle {
  if (settings.start !== undefined || settings.diagonal)
    throw new InputError(msg('puzzleText.noSettings'));
  if (settings.noGoal) throw new InputError(msg('puzzleText.needsGoal'));
  const [asked = '', another] = [settings.goal ?? []].flat().map((each) => String(each).trim());
  if (another !== undefined) throw new InputError(msg('puzzleText.oneGoal'));
  if (text.length > LONGEST_TEXT) throw new InputError([msg('puzzleText.tooLong'), SIZES]);

  const [start, second] = startAndGoal(boardsIn(text));
  const [width, tiles] = [widthOf(start), tilesOf(start)];
  const ending = ENDINGS.find((each) => each === asked.toLowerCase());
  const goal = ending ? undefined : asked ? givenGoal(asked) : second;
  if (!second && (repeatsTiles(text, start) || (!asked && namesGoal(text))))
    throw onlyOneBoard(start);
  if (!goal) return new Puzzle(tiles, width, orderedTiles(tiles.length, ending));
  const goalTiles = attempt(() => tilesLike(goal, width, tiles.length));
  if (!(goalTiles instanceof InputError)) return new Puzzle(tiles, width, goalTiles);
  const { detail, line } = goalTiles;
  throw new InputError(msg('puzzleText.inGoal', { detail }), asked ? undefined : line);
}

const faultIn = ({ rows }: WrittenBoard, reason: Text): InputError =>
  new InputError(reason, rows[0].line);

const onlyOneBoard = (board: WrittenBoard): InputError =>
  faultIn(board, msg('puzzleText.oneBoard'));

function startAndGoal([first, second, third]: WrittenBoard[]): [WrittenBoard, WrittenBoard?] {
  if (!first) throw new InputError(msg('puzzleText.noTiles'));
  if (third) throw faultIn(third, msg('puzzleText.thirdBoard'));
  const [one, other] = [roleOf(first.heading), second && roleOf(second.heading)];
  if (!second && one === 'goal' && isLabel(first.heading)) throw onlyOneBoard(first);
  if (!second) return [first];
  if (one && one === other) throw faultIn(second, msg('puzzleText.secondEnd', { role: one }));
  if (one !== 'goal' && other !== 'start') return [first, second];
  if ((one && other) || isLabel(first.heading) || isLabel(second.heading)) return [second, first];
  throw faultIn(first, msg('puzzleText.whichGoal'));
}

function namesGoal(text: string): boolean {
  if (BEGINS_WITH_GOAL.test(text)) return true;
  const headings = text.replaceAll(':', '=').match(/[^=\r\n]+=?/g) ?? [];
  return headings.some((heading) => roleOf(heading) === 'goal' && isLabel(heading));
}

/** Whether every tile comes again, as it does when a second board could not be read. */
function repeatsTiles(text: string, { rows }: WrittenBoard): boolean {
  const [code, numbers] = [withoutComments(text), cellsOf(rows).filter(Number)];
  return numbers.length > 3 && numbers.every((number) => code.split(number).length > 2);
}

function givenGoal(text: string): WrittenBoard {
  const [board, another] = text.length > LONGEST_TEXT ? [] : boardsIn(text);
  if (board && !another) return board;
  throw new InputError(msg('puzzleText.badGoal', { text: text.slice(0, 60) }));
}

/** A board on one line takes its shape from its size line, or else it is square. */
function widthOf(board: WrittenBoard): number {
  const { rows, size } = board;
  const count = cellsOf(rows).length;
  const [down, across = down] = size?.cells.map(Number).filter(Boolean) ?? [];
  const widths = rows.map(({ cells }) => cells.length);
  let width = widths.find((each, y) => widths.includes(each, y + 1)) ?? widths[0];
  const odd = rows.find(({ cells }) => cells.length !== width);
  if (odd)
    throw new InputError(msg('puzzleText.unevenRow', { count: odd.cells.length, width }), odd.line);
  if (rows.length === 1) width = down * across === count ? across : Math.sqrt(count);
  if (!Number.isInteger(width)) throw faultIn(board, msg('puzzleText.notSquare', { count }));
  const shape = { rows: count / width, width };
  if ([width, count / width].some((side) => side < 2 || side > LARGEST_TRAY))
    throw faultIn(board, [msg('puzzleText.badShape', shape), SIZES]);
  // "8" and "15" are also sizes: those of the 8-puzzle and the 15-puzzle.
  if (!size || size.cells.join('') === String(count - 1)) return width;
  if (down * across === count && [down, across].includes(width)) return width;
  const given = size.cells.join(' ');
  throw new InputError(msg('puzzleText.wrongSize', { given, ...shape }), size.line);
}

/** The tiles of a board that must have the start's shape. */
function tilesLike(board: WrittenBoard, width: number, count: number): Tiles {
  const { rows } = board;
  const own = cellsOf(rows).length;
  const ownWidth = rows.length > 1 ? widthOf({ ...board, size: undefined }) : width;
  if (own === count && ownWidth === width) return tilesOf(board);
  const shapes = { rows: rows.length, ownWidth, tiles: own, height: count / width, width };
  throw faultIn(board, msg('puzzleText.goalShape', shapes));
}

function tilesOf({ rows }: WrittenBoard): Tiles {
  const count = cellsOf(rows).length;
  const written = rows.flatMap(({ cells, line }) =>
    cells.map((word) => {
      const tile = tileOf(word, count);
      if (tile !== undefined) return { tile, line };
      const values = { word: word.slice(0, 20), last: count - 1 };
      throw new InputError(msg('puzzleText.notATile', values), line);
    }),
  );
  const tiles = written.map(({ tile }) => tile);
  const again = written.find(({ tile }, square) => tiles.indexOf(tile) < square);
  if (!again) return tiles;
  const missing = orderedTiles(count).find((tile) => !tiles.includes(tile))!;
  throw new InputError(msg('puzzleText.repeatedTile', { tile: again.tile, missing }), again.line);
}
