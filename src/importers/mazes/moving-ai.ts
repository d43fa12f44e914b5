import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import { WATER } from '../../worlds/maze/cells.ts';
import { FIT } from '../importer.ts';
import { isDrawn, rewritten, splitLines, tidied, trimLines, withoutFence } from '../text.ts';
import type { Line } from '../text.ts';
import { Header } from './header.ts';
import { mazeImporter } from './readings.ts';
import { assertWithinLimit } from '../../worlds/maze/read-maze.ts';
import { rawMazeOf, Symbols, type Legend, type RawMaze } from './raw-maze.ts';
import { MAX_LINES } from './drawing.ts';

const MOST_LINES_BEFORE = 20;
const HEADER_LINES = 4;

/** G and S are ground and swamp here, not goal and start. */
const LEGEND: Legend = new Map([['W', WATER]]);
for (const symbol of '.GS') LEGEND.set(symbol, 'floor');
for (const symbol of '@OT') LEGEND.set(symbol, 'wall');

/** A `.map` file of the Moving AI benchmarks. It marks no start or goal. */
export const movingAi = mazeImporter({
  fit: ({ text }) => (headerIn(text) < 0 ? FIT.none : FIT.certain),
  parse({ text }, { diagonal }) {
    const lines = rewritten(splitLines(text, MAX_LINES).slice(headerIn(text)), tidied);
    const note = msg(diagonal ? 'movingAi.diagonals' : 'movingAi.noDiagonals');
    const raw = readMovingAi(trimLines(withoutFence(lines), isDrawn));
    return { raw, header: new Header(), notes: [msg('movingAi.read'), note] };
  },
});

/** Which line begins the header, or -1. */
function headerIn(text: string): number {
  const lines = rewritten(splitLines(text.slice(0, 9999), MOST_LINES_BEFORE), tidied);
  return lines.findIndex(
    ({ text }, i) =>
      /^\s*type\s+\w+\s*$/i.test(text) &&
      (/octile/i.test(text) || /^\s*(height|width)/i.test(lines[i + 1]?.text)),
  );
}

function readMovingAi(lines: readonly Line[]): RawMaze {
  const header = lines.slice(0, HEADER_LINES);
  const [width, height] = [readSize(header, 'width'), readSize(header, 'height')];
  assertWithinLimit(width, height);
  if (header[3]?.text.trim().toLowerCase() !== 'map')
    throw new InputError(msg('movingAi.noMap'), header[0].number + 3);

  const rows = rewritten(lines.slice(HEADER_LINES), (text) => text.trim());
  for (const { text, number } of rows)
    if (text.length !== width)
      throw new InputError(msg('movingAi.wrongWidth', { width, count: text.length }), number);
  const found = { height, count: rows.length, hasMore: rows.length > height };
  if (rows.length !== height)
    throw new InputError(msg('movingAi.wrongHeight', found), (rows[height] ?? lines.at(-1)).number);
  const symbols = new Symbols();
  const cut = rows.map(({ text, number }) => symbols.rowOf([...text], number, 0));
  return { ...rawMazeOf(cut, symbols), legend: LEGEND };
}

function readSize(header: readonly Line[], word: 'width' | 'height'): number {
  const pattern = new RegExp(`^\\s*${word}\\s+(\\d+)\\s*$`, 'i');
  const size = Number(header.map((line) => pattern.exec(line.text)?.[1]).find(Boolean));
  if (size > 0) return size;
  throw new InputError(msg('movingAi.noSize', { word }), header[0].number);
}
