// Cuts rows of text into cells, whether those are packed, spaced or parted as in a spreadsheet.
import { dsvFormat } from 'd3-dsv';
import { msg } from '../../locales/importers.ts';
import type { Message } from '../../locales/message.ts';
import { range } from '../arithmetic.ts';
import { isDrawn, trimLines, type Line } from '../text.ts';
import { cutMargins } from './margins.ts';
import { assertWithinLimit } from '../../worlds/maze/read-maze.ts';
import { BLANK, blankLine, cropped, outerSymbol, sampled, rawMazeOf, Symbols } from './raw-maze.ts';
import type { RawMaze } from './raw-maze.ts';
import { DRAWN_FLOOR, PLAIN, spellingOf, symbolOf } from './symbols.ts';

export const SAMPLED_ROWS = 40;

/** How a row is cut into cells, unless each character is one. */
interface Splitter {
  readonly mark: string;
  cut(row: string): string[];
}

const SPACES: Splitter = { mark: ' ', cut: (row) => row.trim().split(/ +/) };

function separatedBy(mark: string): Splitter {
  const format = dsvFormat(mark);
  const cut = (text: string): string[] => {
    const row = mark === '\t' ? text : mark === '|' ? text.trim().slice(1, -1) : text.trim();
    // In CSV, the separator must come straight after a closing quote.
    return format.parseRows(row.replace(/" +(?=[,;|\t])/g, '"'))[0] ?? [];
  };
  return { mark, cut };
}

export function splitCells(lines: readonly Line[], notes: Message[]): RawMaze {
  const drawn = lines.filter(isDrawn);
  assertWithinLimit(0, drawn.length - 1);
  const splitter = splitterFor(drawn);
  if (splitter === SPACES) notes.push(msg('mazeText.spaced'));
  return splitter ? separated(lines, splitter, notes) : packed(lines, notes);
}

export function splitterFor(drawn: readonly Line[]): Splitter | undefined {
  const sample = drawn.slice(0, SAMPLED_ROWS).map(({ text }) => text.trim());
  const isUsual = (test: (row: string) => boolean): boolean =>
    sample.filter(test).length * 2 > sample.length;

  const hasShortCells = (row: string, mark: string): boolean =>
    row.includes(mark) &&
    (mark !== '|' || /^\|.*\|.*\|$/.test(row)) &&
    separatedBy(mark)
      .cut(row.slice(0, 999))
      .every((cell) => cell.trim().length <= 7);
  const hasTabs =
    sample.some((row) => row.includes('\t')) && isUsual((row) => /\t|^\S{1,5}$/.test(row));
  const mark = hasTabs
    ? '\t'
    : [...';,|'].find((each) => isUsual((row) => hasShortCells(row, each)));
  if (mark) return separatedBy(mark);

  // Plain mazes may have spaces for floor beside their dots, so there only single spaces part cells.
  const isPlain = sample.every((row) => PLAIN.test(row));
  const spaced = isPlain
    ? /^\S( \S)+$/
    : /^(\S|\S?\d[\d.e+]*|true|false)( +(\S|\S?\d[\d.e+]*|true|false))+$/iu;
  const indent = drawn[0].text.search(/\S/);
  const hasFloor =
    sample.some((row) => DRAWN_FLOOR.test(row) || /false/i.test(row)) &&
    !(sample.length < 3 && sample.join().includes('%'));
  // A grid of costs has no floor but its numbers, and a run of 1s is a wall.
  const words = sample.flatMap((row) => row.split(/ +/, 99));
  const isCosts =
    words.filter((word) => /^-?\d+$/.test(word)).length * 2 >= words.length &&
    sample.every((row) => spaced.test(row) && !/111|1 {3}1/.test(row));
  const isSpaced = isPlain
    ? drawn.every(({ text }) => text.search(/\S/) === indent && spaced.test(text.trim()))
    : isUsual((row) => spaced.test(row));
  return (hasFloor || isCosts) && isSpaced ? SPACES : undefined;
}

function separated(lines: readonly Line[], { mark, cut }: Splitter, notes: Message[]): RawMaze {
  const symbols = new Symbols(symbolOf);
  const rows = trimLines(
    lines,
    (line) => isDrawn(line) || (mark === '\t' && line.text.includes(mark)),
  )
    .filter(({ text }) => !(mark === '|' && /^[\s|:]*---[\s|:-]*$/.test(text)))
    .map(({ text, number }) => symbols.rowOf(/^ *$/.test(text) ? [] : cut(text), number));
  const hasFloor = symbols.all.some((symbol) => symbol.length === 1 && DRAWN_FLOOR.test(symbol));
  // Where floor is drawn, an empty cell at the end of a row is only a comma too many.
  const blank = symbols.all.indexOf(BLANK);
  const trimmed = rows.map((row) => ({
    ...row,
    cells: row.cells.subarray(0, row.cells.findLastIndex((cell) => cell !== blank) + 1),
  }));
  const filled = trimLines(trimmed, ({ cells }) => cells.length > 0);
  if (hasFloor) return cropped(rawMazeOf(filled, symbols), BLANK);
  const empty = rows.find(({ cells }) => cells.length === 0);
  if (empty) throw blankLine(empty.line);
  // The same goes for a grid of costs that has no other empty cell.
  const isFull = trimmed.every(
    ({ cells }) => cells.length === trimmed[0].cells.length && !cells.includes(blank),
  );
  const raw =
    isFull && symbols.all.includes('1')
      ? rawMazeOf(trimmed, symbols)
      : rawMazeOf(rows, symbols, blank >= 0);
  const inside = cropped(raw, BLANK);
  if (inside === raw || (outerSymbol(inside) ?? BLANK) === BLANK) return raw;
  notes.push(msg('mazeText.emptyCells'));
  return inside;
}

function packed(lines: readonly Line[], notes: Message[]): RawMaze {
  const has = (pattern: RegExp): boolean => lines.some(({ text }) => pattern.test(text));
  const spelling = spellingOf(has);
  const drawsFloor = spelling !== 'pacman' && has(DRAWN_FLOOR);
  const isMargin = drawsFloor || spelling === 'pacman';
  const rows = cutMargins(lines, isMargin ? 'margin' : spelling === 'cs50' ? 'floor' : 'either');
  if (rows[0].indent) notes.push(msg('mazeText.indented'));

  const symbols = new Symbols();
  const isSpaced =
    rows.length > 2 &&
    rows.every(({ text }) => /^(?:. )+.?$/u.test(text) && text.length > 2) &&
    has(/\S .{0,99}\S/);
  if (isSpaced) notes.push(msg('mazeText.spaced'));
  const cut = rows.map(({ text, number, indent }) => {
    const cells = isSpaced ? [...text].filter((_, i) => i % 2 === 0) : [...text];
    return symbols.rowOf(cells, number, isSpaced ? undefined : indent);
  });
  // Editors strip spaces from the ends of lines, but they never strip a drawn floor or an outer wall.
  const mayHaveLostSpaces = spelling !== 'pacman' && (!drawsFloor || symbols.all.includes(BLANK));
  const raw = rawMazeOf(cut, symbols, mayHaveLostSpaces);
  const short = cut.filter(({ cells }) => cells.length < raw.width);
  if (short.length > 0) {
    const empty = spelling !== 'cs50' && cut.find(({ cells }) => cells.length === 0);
    if (empty) throw blankLine(empty.line);
    notes.push(msg('mazeText.shortRows', { line: short[0].line, more: short.length - 1 }));
  }
  if (!isSpaced && rows.every(({ text }) => [...text.trimEnd()].length < raw.width))
    notes.push(msg('mazeText.endSpaces'));
  return undoubled(raw, notes);
}

/** Blocks are often printed twice, to come out square. */
function undoubled(raw: RawMaze, notes: Message[]): RawMaze {
  const { width, height, cells, symbols } = raw;
  const block = symbols.findIndex((symbol) => /^[█▓▒]$/.test(symbol));
  if (block < 0 || width % 2 || width < 6 || height < 3) return raw;
  const halved = cells.slice();
  for (let cell = 0; cell < cells.length; cell += 2) {
    const [left, right] = [cells[cell], cells[cell + 1]];
    const hasBlank = symbols[left] === BLANK || symbols[right] === BLANK;
    if (left !== right && (left === block || right === block || !hasBlank)) return raw;
    if (symbols[left] === BLANK) halved[cell] = right;
  }
  notes.push(msg('mazeText.doubled'));
  return sampled({ ...raw, cells: halved }, range(width / 2, 0, 2), range(height));
}
