// A sliding puzzle: a board of tiles, and perhaps a second board that is its goal.
import { attempt, InputError } from '../core/input-error.ts';
import { counted } from '../core/words.ts';
import { Puzzle } from '../worlds/puzzle.ts';
import { BLANK, ENDINGS, LARGEST_TRAY, orderedTiles, type Tiles } from '../worlds/tiles.ts';
import { FIT, type Fit, type Importer, type MazeSettings, type Settings } from './importer.ts';
import { boardsIn, isVaried, mistakesIn, type WrittenBoard } from './puzzles/boards.ts';
import { isGoalFirst } from './puzzles/labels.ts';
import { BLANK_SIGN, tileOf, wordsOf } from './puzzles/rows.ts';

/** Enough for a program that has a puzzle in it. */
const LONGEST_TEXT = 50_000;
const MOST_DIGITS = 2000;
const SIZES = `A puzzle has 2 to ${LARGEST_TRAY} rows and 2 to ${LARGEST_TRAY} columns.`;
const SAYS_PUZZLE = /puzzle|(?<![a-z])(tiles?|sliding)\b/i;
const SAYS_OTHER = /(?<![a-z])(graph|edges?|adj|maze|costs?|weights?)(?![a-z])|\], ?\[\]/i;
const IS_PUZZLE_GOAL = /^blank-|\d.*\/.*\d|(\d[ ,_]+){3}/i;
/** A line that promises a goal: a heading, or a name with a value. */
const NAMES_GOAL = /^[ \t]*(goal|target)[ _]?(state|board)? ?(:? ?$|=.*\d|:? ?blank.first)/im;

export const puzzle: Importer = {
  kind: 'puzzle',
  fit({ text, picture }, settings) {
    if (settings.as) return picture ? FIT.none : FIT.possible;
    return settings.start === undefined ? fitOf(text, settings) : FIT.none;
  },
  read({ text }, settings) {
    const isUnsure = !settings.as && fitOf(text, settings) < FIT.certain;
    return [{ board: readPuzzle(text, settings), notes: [], choice: { as: 'puzzle' }, isUnsure }];
  },
};

function fitOf(text: string, { goal }: Settings): Fit {
  if (text.length > LONGEST_TEXT || text.split(/\d/, MOST_DIGITS).length === MOST_DIGITS)
    return FIT.none;
  const { boards, hasOtherData } = boardsIn(text);
  const [best] = boards.toSorted((one, other) => distanceOf(one) - distanceOf(other));
  if (!best || distanceOf(best) > 1) return FIT.none;
  if (IS_PUZZLE_GOAL.test(String(goal).slice(0, 100))) return FIT.certain;

  const words = wordsOf(best.rows);
  const width = Math.max(...best.rows.map((row) => row.words.length));
  const count = best.rows.length * width;
  const hasShape = best.rows.length > 1 || best.size || Number.isInteger(Math.sqrt(count));
  const isExact = boards.every((board) => distanceOf(board) === 0);
  const isAlone = !hasOtherData && boards.every(({ rows }) => isVaried(rows));
  const isNamed = SAYS_PUZZLE.test(text) || boards.some(({ label }) => label?.isSure);
  if (!isNamed && (isAlone ? count < 6 && !isExact : !isExact || !hasShape)) return FIT.none;
  if (count < 6 || (width === 2 && !isExact)) return FIT.possible;
  if (isNamed && (hasShape || isAlone)) return FIT.certain;
  if (!hasShape || (!isExact && count < 9)) return FIT.possible;
  if (!isAlone) return best.rows.length > 1 && width > 2 ? FIT.likely : FIT.possible;
  // Without a sign for the blank, a small table may as well hold costs or edges.
  const showsBlank = count > 9 || words.some((word) => word === '0' || BLANK_SIGN.test(word));
  return showsBlank && !SAYS_OTHER.test(text) ? FIT.certain : FIT.likely;
}

/** How many mistakes it is from being a board. */
function distanceOf({ rows }: WrittenBoard): number {
  const words = wordsOf(rows);
  if (words.length < 4 || words.length > 100 || words.length < 2 * rows.length - 1) return Infinity;
  const unlike = rows.map((row) => rows.filter(({ words }) => words.length !== row.words.length));
  return Math.max(mistakesIn(words), Math.min(...unlike.map(({ length }) => length)));
}

export function readPuzzle(text: string, settings: MazeSettings = {}): Puzzle {
  if (settings.start !== undefined || settings.diagonal)
    throw new InputError('a puzzle starts from the board that is written, and has no diagonals.');
  if (settings.noGoal) throw new InputError('a puzzle always has a goal, so it cannot be removed.');
  const [asked = '', another] = [settings.goal ?? []].flat().map((each) => String(each).trim());
  if (another !== undefined)
    throw new InputError('a puzzle has only one goal. Give it as one text.');
  if (text.length > LONGEST_TEXT) throw new InputError(`this is too long for a puzzle. ${SIZES}`);

  const [start, second] = startAndGoal(text, asked !== '');
  const ending = ENDINGS.find((each) => each === asked.toLowerCase());
  const goal = ending ? undefined : asked ? givenGoal(asked) : second;
  const width = widthOf(start, goal);
  const tiles = tilesOf(start);
  if (!goal) return new Puzzle(tiles, width, orderedTiles(tiles.length, ending));
  const goalTiles = attempt(() => tilesLike(goal, width, tiles.length));
  if (!(goalTiles instanceof InputError)) return new Puzzle(tiles, width, goalTiles);
  throw new InputError(`in the goal, ${goalTiles.reason}`, asked ? undefined : goalTiles.line);
}

function startAndGoal(text: string, isGoalGiven: boolean): [WrittenBoard, WrittenBoard?] {
  const [first, second, third] = boardsIn(text).boards;
  if (!first) throw new InputError('this puzzle has no tiles. Write rows of numbers.');
  if (third)
    throw new InputError(
      'this is a third board. A puzzle has one board to start from, and one goal.',
      third.rows[0].line,
    );
  const [one, other] = [first.label, second?.label].map((label) =>
    label?.isSure ? label : undefined,
  );
  if (!second) {
    const isGoal = one?.role === 'goal' && /goal|target/i.test(one.text);
    if (!isGoal && (isGoalGiven || !NAMES_GOAL.test(text))) return [first];
    throw new InputError(
      'a goal is named, but there is only one board. Write out both the start and the goal as numbers.',
      first.rows[0].line,
    );
  }
  if (one && one.role === other?.role)
    throw new InputError(
      `this is a second ${one.role}. A puzzle has only one.`,
      second.rows[0].line,
    );
  return isGoalFirst(first.label, second.label) ? [second, first] : [first, second];
}

function givenGoal(text: string): WrittenBoard {
  const [board, another] = text.length > LONGEST_TEXT ? [] : boardsIn(text).boards;
  if (board && !another) return board;
  throw new InputError(
    `a puzzle's goal is ${ENDINGS.join(', ')} or one board such as "1 2 3/8 0 4/7 6 5", not "${text.slice(0, 60)}".`,
  );
}

/** A board on one line takes its shape from its size line or from the goal, or else it is square. */
function widthOf({ rows, size }: WrittenBoard, goal?: WrittenBoard): number {
  const count = wordsOf(rows).length;
  const [down, across = down] = size?.text.match(/\d+/g)!.map(Number) ?? [];
  const widths = rows.map(({ words }) => words.length);
  let width = widths.find((each, y) => widths.includes(each, y + 1)) ?? widths[0];
  const odd = rows.find(({ words }) => words.length !== width);
  if (odd)
    throw new InputError(
      `this row has ${counted(odd.words.length, 'tile')}, but another has ${width}. Write every tile, and 0 or _ for the blank.`,
      odd.line,
    );
  if (rows.length === 1) {
    const isLikeGoal = goal && goal.rows.length > 1 && wordsOf(goal.rows).length === count;
    width = down * across === count ? across : isLikeGoal ? widthOf(goal) : Math.sqrt(count);
    if (!Number.isInteger(width))
      throw new InputError(
        `this has ${counted(count, 'tile')} on one line, which do not make a square. Put each row on its own line, or / between the rows.`,
        rows[0].line,
      );
  }
  const height = count / width;
  const shape = `${counted(height, 'row')} of ${width}`;
  if (Math.min(width, height) < 2 || Math.max(width, height) > LARGEST_TRAY)
    throw new InputError(`this board has ${shape}. ${SIZES}`, rows[0].line);
  // "8" and "15" are also sizes: those of the 8-puzzle and the 15-puzzle.
  const isRight =
    (down * across === count && [down, across].includes(width)) || size?.text === String(count - 1);
  if (!size || isRight) return width;
  throw new InputError(
    `the size is given as ${size.text}, but the puzzle has ${shape}.`,
    size.line,
  );
}

/** The tiles of a board that must have the start's shape. */
function tilesLike(board: WrittenBoard, width: number, count: number): Tiles {
  const { rows } = board;
  const own = wordsOf(rows).length;
  const ownWidth = rows.length > 1 ? widthOf({ rows }) : width;
  if (own === count && ownWidth === width) return tilesOf(board);
  const shape = rows.length > 1 ? `${rows.length} rows of ${ownWidth}` : `${own} tiles`;
  throw new InputError(
    `there are ${shape}, but the start has ${count / width} rows of ${width}.`,
    rows[0].line,
  );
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
