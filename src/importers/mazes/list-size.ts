// Counts the rows of a list in a program, so that too many are refused before any is read.
import { assertWithinLimit } from '../../worlds/maze/read-maze.ts';

const [ITEM, GAP, LINE_END, OPENING, CLOSING, QUOTE, COMMENT] = [0, 1, 2, 3, 4, 5, 6];
const KINDS = new Uint8Array(128);
['', ' \t,:=', '\r\n;', '[{(', ']})', '"\'', '#%/'].forEach((characters, kind) => {
  for (const character of characters) KINDS[character.charCodeAt(0)] = kind;
});
const [BACKSLASH, NEW_LINE, RETURN] = [92, 10, 13];

/** A row is a list of several items, or a line of several in a list that holds no others. */
export function assertFewRows(text: string): void {
  /** How many rows each open list holds. */
  const rows = [0];
  let [inList, inLine, lines, before] = [0, 0, 0, GAP];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const kind = code < KINDS.length ? KINDS[code] : ITEM;
    if (kind === QUOTE || (kind === ITEM && before !== ITEM)) {
      inList++;
      if (++inLine === 2 && rows.length > 1) assertWithinLimit(0, ++lines);
    }
    if (kind === QUOTE) at = endOf(text, at, code);
    else if (kind === COMMENT) at = endOf(text, at, NEW_LINE) - 1;
    else if (kind === LINE_END) inLine = 0;
    else if (kind === OPENING || kind === CLOSING) {
      // No maze is nested this deep, and the reader will say so.
      if (kind === OPENING && rows.push(0) > 99) return;
      if (kind === CLOSING && rows.length > 1) {
        rows.pop();
        if (inList > 1 && rows.length > 1) assertWithinLimit(0, ++rows[rows.length - 1]);
      }
      inList = inLine = lines = 0;
    }
    before = kind;
  }
}

/** Where the string or comment that opens at `from` closes, or else where its line ends. */
function endOf(text: string, from: number, closing: number): number {
  for (let at = from + 1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === closing || code === NEW_LINE || code === RETURN) return at;
    if (code === BACKSLASH) at++;
  }
  return text.length;
}
