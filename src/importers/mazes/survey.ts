// The first half of reading a maze: decode it, find its grid, and cut that into cells.
import { InputError } from '../../core/input-error.ts';
import { MAX_SIDE } from '../../worlds/grid.ts';
import type { Source } from '../source.ts';
import { tidiedLine, isDrawn, splitLines, trimLines, withoutFence, type Line } from '../text.ts';
import { splitCells } from './cells.ts';
import { insideFrame, withMarksInside } from './frames.ts';
import { Header } from './header.ts';
import { readLiteral } from './literals.ts';
import { isMovingAiHeader, readMovingAi } from './moving-ai.ts';
import { readPicture } from './picture.ts';
import { assertWithinLimit, type Sheet } from './sheet.ts';
import { findRows, proseTest } from './surroundings.ts';
import { isThin, readThin } from './thin.ts';

/** Room for the largest maze with thin walls, and text around it. */
const MAX_LINES = 3 * MAX_SIDE;
const LONGEST_LINE = 8 * MAX_SIDE;
const MOST_LINES_BEFORE_MAP = 20;

export interface Survey {
  readonly sheet: Sheet;
  readonly header: Header;
  readonly notes: readonly string[];
}

/** `symbols` are any that the user has named, which are therefore no words. */
export function surveyMaze({ text, picture }: Source, symbols: readonly string[] = []): Survey {
  const header = new Header();
  const notes: string[] = [];
  if (picture) return { sheet: readPicture(picture, notes), header, notes };
  const sheet = sheetIn(text, symbols, header, notes);
  return { sheet, header, notes: [...notes, ...header.settle(sheet)] };
}

function sheetIn(text: string, symbols: readonly string[], header: Header, notes: string[]): Sheet {
  if (!/[^\s,;\u200B]/.test(text))
    throw new InputError('there is no maze here: the text is empty.');
  const isProse = proseTest(text, symbols);
  const literal = readLiteral(text, isProse, header);
  if (literal) notes.push('Read as a list in a program, a row at a time.');
  if (literal && !Array.isArray(literal)) return literal;

  const written = literal ?? splitLines(text, MAX_LINES + 1);
  if (written.length > MAX_LINES) assertWithinLimit(0, written.length);
  if (written.some((line) => line.text.length > LONGEST_LINE)) assertWithinLimit(LONGEST_LINE, 0);
  const isDoubleSpaced =
    written.length > 4 &&
    written[0].text.length > 2 &&
    written.every(({ text }, i) => text.length === (i % 2 ? 0 : written[0].text.length));
  if (isDoubleSpaced) notes.push('The blank line after each row is left out.');
  const lines = written
    .filter(({ text }) => !isDoubleSpaced || text !== '')
    .map(tidiedLine)
    .map(withoutMarkup);
  const map = lines.slice(0, MOST_LINES_BEFORE_MAP).findIndex(isMovingAiHeader);
  if (
    map >= 0 &&
    (!lines.slice(0, map).some(isDrawn) || /^\s*(height|width)/i.test(lines[map + 1]?.text))
  ) {
    notes.push('Read as a Moving AI map.');
    return readMovingAi(trimLines(withoutFence(lines.slice(map)), isDrawn));
  }
  const rows: readonly Line[] = literal ? lines : findRows(lines, isProse, header, notes);
  const drawn = withMarksInside(trimLines(rows, isDrawn));
  if (drawn.length === 0) throw new InputError('there is no maze here: its rows are empty.');
  const framed = insideFrame(drawn);
  if (framed) notes.push('The frame is not read as cells.');
  if (framed) return splitCells(framed, notes);
  return isThin(drawn) ? readThin(drawn, notes) : splitCells(rows, notes);
}

/** Takes off the quotes around a long string, and makes a row of LaTeX into one with commas. */
function withoutMarkup({ text, number }: Line): Line {
  const bare = text.replace(/^.{0,40}= *("""|''')\\?|("""|''');?$|^""(?=,)/g, '');
  return {
    text: /^ *\S+ & \S+ &|^ *\S+ & \S+ *(\\\\|$)/.test(bare)
      ? bare.replace(/\\\\ *$/, '').replaceAll('&', ',')
      : bare,
    number,
  };
}
