// The importer of sliding puzzles, and how well a text fits one.
import { FIT, type Fit, type Importer, type Settings } from '../importer.ts';
import { BLANK_SIGN, isLabel, isVaried, mistakesIn, cellsOf, type WrittenBoard } from './board.ts';
import { isBoard, listsInProgram } from './program.ts';
import { boardsIn, LONGEST_TEXT, readPuzzle } from './read.ts';

const MOST_DIGITS = 2000;
const SAYS_PUZZLE = /puzzle|(?<![a-z])(tiles?|sliding)\b/i;
const SAYS_OTHER = /(?<![a-z])(graph|edges?|adj|maze|costs?|weights?)(?![a-z])|\], ?\[\]/i;
/** A line of single letters, such as a row of a maze or an edge. */
const LETTERS = /^(?!.*\p{L}{2}).*\p{L}.*\p{L}/mu;
const IS_PUZZLE_GOAL = /^blank-|\d.*\/.*\d|(\d[ ,_]+){3}/i;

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
  const boards = boardsIn(text);
  const [best] = boards.toSorted((one, other) => distanceOf(one) - distanceOf(other));
  if (!best || distanceOf(best) > 1) return FIT.none;
  if (IS_PUZZLE_GOAL.test(String(goal).slice(0, 100))) return FIT.certain;

  const cells = cellsOf(best.rows);
  const width = Math.max(...best.rows.map((row) => row.cells.length));
  const count = best.rows.length * width;
  const hasShape = best.rows.length > 1 || best.size || Number.isInteger(Math.sqrt(count));
  const isExact = boards.every((board) => distanceOf(board) === 0);
  const isAlone = !hasOtherData(text) && boards.every(({ rows }) => isVaried(rows));
  const isNamed = SAYS_PUZZLE.test(text) || boards.some(({ heading }) => isLabel(heading));
  if (!isNamed && (isAlone ? count < 6 && !isExact : !isExact || !hasShape)) return FIT.none;
  if (count < 6 || (width === 2 && !isExact)) return FIT.possible;
  if (isNamed && (hasShape || isAlone)) return FIT.certain;
  if (!hasShape || (!isExact && count < 9)) return FIT.possible;
  if (!isAlone) return best.rows.length > 1 && width > 2 ? FIT.likely : FIT.possible;
  // Without a sign for the blank, a small table may as well hold costs or edges.
  const showsBlank = count > 9 || cells.some((word) => word === '0' || BLANK_SIGN.test(word));
  return showsBlank && !SAYS_OTHER.test(text) ? FIT.certain : FIT.likely;
}

function hasOtherData(text: string): boolean {
  const lists = listsInProgram(text);
  return LETTERS.test(text) || (lists.some(isBoard) && !lists.every(isBoard));
}

/** How many mistakes it is from being a board. */
function distanceOf({ rows }: WrittenBoard): number {
  const cells = cellsOf(rows);
  if (cells.length < 4 || cells.length > 100 || cells.length < 2 * rows.length - 1) return Infinity;
  const unlike = rows.map((row) => rows.filter(({ cells }) => cells.length !== row.cells.length));
  return Math.max(mistakesIn(cells), Math.min(...unlike.map(({ length }) => length)));
}
