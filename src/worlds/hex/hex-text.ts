import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/worlds.ts';
import type { TextSettings } from '../definition.ts';
import { Hexes, LARGEST_HEX_SIDE } from './hexes.ts';

/** Blank ones included. A huge input is refused without first being held line by line. */
const MOST_LINES = 1000;

/** Reads offset rows. Spaces mean nothing, so that the rows can be drawn shifted. */
export function readHexes(text: string, { start, goal, diagonal }: TextSettings = {}): Hexes {
  if (start !== undefined || goal !== undefined || diagonal)
    throw new InputError(msg('hexes.noSettings'));
  const lines = text.trimEnd().split(/\r\n?|[\n\u0085\u2028\u2029]/, MOST_LINES + 1);
  const rows = lines
    .map((row, i) => ({ row: row.replace(/\s/g, ''), line: i + 1 }))
    .filter(({ row }) => row);
  const width = rows[0]?.row.length;
  if (Math.max(width, rows.length) > LARGEST_HEX_SIDE || lines.length > MOST_LINES)
    throw new InputError(msg('hexes.tooLarge', { limit: LARGEST_HEX_SIDE }));
  let cells = '';
  for (const { row, line } of rows) {
    const [symbol] = /[^.#C]/u.exec(row) ?? [];
    if (symbol) throw new InputError(msg('hexes.notACell', { symbol }), line);
    if (row.length !== width)
      throw new InputError(msg('hexes.unevenRow', { count: row.length, width }), line);
    cells += row;
    if (/C.*C/.test(cells)) throw new InputError(msg('hexes.secondCat'), line);
  }
  if (!cells.includes('C')) throw new InputError(msg('hexes.noCat'));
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
