import { InputError } from '../core/input-error.ts';
import { counted } from '../core/words.ts';
import { FLOOR, WALL, WATER } from '../worlds/grid.ts';
import { assertKnownSymbols, assertWithinLimit, draw } from './drawing.ts';
import type { Alphabet, Drawing, Meaning } from './drawing.ts';
import type { Line } from './text.ts';

const HEADER_LINES = 4;

const MOVING_AI: Alphabet = {
  symbols: new Map<string, Meaning>([
    // G and S are ground and swamp here, not goal and start.
    ...[...'.GS'].map((symbol) => [symbol, { terrain: FLOOR }] as const),
    ...[...'@OT'].map((symbol) => [symbol, { terrain: WALL }] as const),
    ['W', { terrain: WATER }],
  ]),
  help: 'A Moving AI map has . G S for ground, @ O T for obstacles and W for water.',
};

export function isMovingAi(lines: readonly Line[]): boolean {
  return /^\s*type\s/i.test(lines[0].text);
}

/** Reads a `.map` file of the Moving AI benchmarks. It marks no start or goal. */
export function readMovingAi(lines: readonly Line[]): Drawing {
  const header = lines.slice(0, HEADER_LINES);
  const [width, height] = [readSize(header, 'width'), readSize(header, 'height')];
  assertWithinLimit(width, height);
  if (header[3]?.text.trim().toLowerCase() !== 'map') {
    throw new InputError('expected the word "map" after the size.', header[0].number + 3);
  }

  const rows = lines.slice(HEADER_LINES).map((line) => ({ ...line, text: line.text.trim() }));
  const uneven = rows.find((row) => row.text.length !== width);
  if (uneven) {
    throw new InputError(
      `the header gives a width of ${width}, but this row has ${counted(uneven.text.length, 'cell')}.`,
      uneven.number,
    );
  }
  if (rows.length !== height) {
    throw new InputError(
      `the header gives ${counted(height, 'row')}, but the map has ${rows.length > height ? 'more' : rows.length}.`,
      (rows[height] ?? lines.at(-1)).number,
    );
  }
  assertKnownSymbols(rows, MOVING_AI);
  return draw(rows, MOVING_AI, ['Read as a Moving AI map.']);
}

function readSize(header: readonly Line[], word: 'width' | 'height'): number {
  const pattern = new RegExp(`^\\s*${word}\\s+(\\d+)\\s*$`, 'i');
  const size = Number(header.map((line) => pattern.exec(line.text)?.[1]).find(Boolean));
  if (size > 0) return size;
  throw new InputError(`this header needs a line such as "${word} 32".`, header[0].number);
}
