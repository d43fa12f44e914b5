import { InputError } from '../core/input-error.ts';
import { counted } from '../core/words.ts';
import { Hexes, LARGEST_HEX_SIDE } from '../worlds/hex/hexes.ts';
import type { MazeSettings } from './importer.ts';
import { isDrawn, splitLines } from './text.ts';

const HELP = 'Use . for an open cell, # for a blocked one, and one C for the cat.';

/** Reads offset rows. Spaces mean nothing, so that the rows can be drawn shifted. */
export function readHexes(text: string, { start, goal, diagonal }: MazeSettings = {}): Hexes {
  if (start !== undefined || goal !== undefined || diagonal)
    throw new InputError(
      'on hexes the cat is the start and the edge is the goal, with no diagonals.',
    );
  const rows = splitLines(text, 4 * LARGEST_HEX_SIDE)
    .filter(isDrawn)
    .map(({ text: row, number }) => ({ cells: row.replace(/\s/g, ''), number }));
  const width = rows[0]?.cells.length;
  if (Math.max(width, rows.length) > LARGEST_HEX_SIDE)
    throw new InputError(`hexes have at most ${LARGEST_HEX_SIDE} cells a side.`);
  let cells = '';
  for (const row of rows) {
    const stray = /[^.#C]/u.exec(row.cells);
    if (stray) throw new InputError(`"${stray[0]}" is not a cell. ${HELP}`, row.number);
    if (row.cells.length !== width)
      throw new InputError(
        `this row has ${counted(row.cells.length, 'cell')}, and the first has ${width}.`,
        row.number,
      );
    cells += row.cells;
    if (/C.*C/.test(cells)) throw new InputError('there is a second cat. Keep one.', row.number);
  }
  if (!cells.includes('C')) throw new InputError(`there is no cat. ${HELP}`);
  const blocked = Array.from(cells.matchAll(/#/g), ({ index }) => index);
  return new Hexes(width, rows.length, cells.indexOf('C'), blocked);
}

export function writeHexes({ cells, start, blocked, width }: Hexes): string {
  const symbols = cells.map((cell) => (cell === start ? 'C' : blocked.has(cell) ? '#' : '.'));
  return symbols
    .join('')
    .match(new RegExp(`.{${width}}`, 'g'))!
    .join('\n');
}
