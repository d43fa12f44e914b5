// Finds the rows of a maze that is drawn in text, and cuts them into cells.
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import type { Message } from '../../locales/message.ts';
import { MAX_SIDE } from '../../worlds/maze/grid.ts';
import type { Source } from '../source.ts';
import { garbled, isDrawn, rewritten, tidied, trimLines, type Line } from '../text.ts';
import { splitCells } from './cells.ts';
import { insideFrame, withMarksInside } from './frames.ts';
import { Header } from './header.ts';
import type { ParsedMaze } from './readings.ts';
import { assertWithinLimit } from '../../worlds/maze/read-maze.ts';
import { findRows, type ProseTest } from './surroundings.ts';
import { isThin, readThin } from './thin.ts';

/** Room for the largest maze with thin walls, and text around it. */
export const MAX_LINES = 3 * MAX_SIDE;
export const LONGEST_LINE = 8 * MAX_SIDE;
/** Any sign beyond ASCII but those that people do draw with in Windows-1252. */
export const ODD_SIGN = /[^\0-\x7f·•×°§¤¦–—\xa0]/;

export interface Drawing {
  readonly rows: readonly Line[];
  readonly isThin: boolean;
  readonly header: Header;
  readonly notes: Message[];
}

/** Without `isProse`, every line is a row. */
export function drawingIn(written: Line[], isProse?: ProseTest, header = new Header()): Drawing {
  if (written.length > MAX_LINES) assertWithinLimit(0, written.length);
  if (written.some((line) => line.text.length > LONGEST_LINE)) assertWithinLimit(LONGEST_LINE, 0);
  const isDoubleSpaced =
    written.length > 4 &&
    written[0].text.length > 2 &&
    written.every(({ text }, i) => text.length === (i % 2 ? 0 : written[0].text.length));
  const notes = isDoubleSpaced ? [msg('mazeText.doubleSpaced')] : [];
  const kept = written.filter(({ text }) => !isDoubleSpaced || text !== '');
  const lines = rewritten(kept, (text) => withoutMarkup(tidied(text)));
  if (!lines.some(({ text }) => /[^\s,;]/.test(text)))
    throw new InputError(msg('file.isEmpty', { kind: 'maze' }));
  const rows = isProse ? findRows(lines, isProse, header, notes) : lines;
  const drawn = withMarksInside(trimLines(rows, isDrawn));
  if (drawn.length === 0) throw new InputError(msg('mazeText.emptyRows'));
  const framed = insideFrame(drawn);
  if (framed) notes.push(msg('mazeText.framed'));
  return !framed && isThin(drawn)
    ? { rows: drawn, isThin: true, header, notes }
    : { rows: framed ?? rows, isThin: false, header, notes };
}

export function parseDrawing(source: Source, { rows, isThin, header, notes }: Drawing): ParsedMaze {
  assertNotGarbled(source, rows);
  const raw = isThin ? readThin(rows, notes) : splitCells(rows, notes);
  return { raw, header, notes: [...notes, ...header.checkSize(raw)] };
}

export function assertNotGarbled(source: Source, rows: readonly Line[]): void {
  const odd = source.mayBeGarbled && rows.find(({ text }) => ODD_SIGN.test(text));
  if (odd) throw garbled(odd.text.slice(odd.text.search(ODD_SIGN)), odd.number);
}

/** Takes off the empty corner of R's CSV, and makes a row of LaTeX into one with commas. */
function withoutMarkup(text: string): string {
  const isLatex = text.includes('&') && /^ *\S+ & \S+ &|^ *\S+ & \S+ *(\\\\|$)/.test(text);
  const bare = isLatex ? text.replace(/\\\\ *$/, '').replaceAll('&', ',') : text;
  return bare.replace(/^""(?=,)/, '');
}
