// Reads a maze exactly as `writeMaze` writes it, with none of the importers' recognition.
import { InputError } from '../../core/input-error.ts';
import type { Node } from '../../core/problem.ts';
import { msg } from '../../locales/worlds.ts';
import { findCell, nameIn } from '../cell-names.ts';
import type { TextSettings } from '../definition.ts';
import { FLOOR, openCells, setThinWall, WALL, WATER, type Cells } from './cells.ts';
import { Grid, MAX_SIDE } from './grid.ts';

const MAP_HEADER_LINES = 4;
/** How many characters wide a cell with thin walls is, with its left wall. */
const PITCH = 4;

const PLAIN = terrains({ '#': WALL, '.': FLOOR, ' ': FLOOR, S: FLOOR, G: FLOOR }, '23456789');
const MAP = terrains({ '@': WALL, '.': FLOOR, W: WATER });
const [START, GOAL] = ['S', 'G'].map((symbol) => symbol.charCodeAt(0));
const THIN_WALLS = /^\+(?:(?:---| {3})\+)+$/;
const THIN_CELLS = /^\|(?:(?: . |###)[| ])+$/;

/** The terrain for each character code. */
function terrains(named: Record<string, number>, costs = ''): (number | undefined)[] {
  return Array.from({ length: 128 }, (_, code) => String.fromCharCode(code)).map((symbol) =>
    costs.includes(symbol) ? Number(symbol) : named[symbol],
  );
}

export function readStoredMaze(text: string, settings: TextSettings = {}): Grid {
  const lines = text.trimEnd().split(/\r?\n/, 2 * MAX_SIDE + 3);
  const [isMap, isThin] = [lines[0] === 'type octile', lines[0].startsWith('+')];
  const first = isMap ? MAP_HEADER_LINES : Number(isThin);
  const [offset, across, down] = isThin ? [2, PITCH, 2] : [0, 1, 1];
  const length = lines[first]?.length ?? 0;
  const [width, height] = [Math.floor(length / across), (lines.length - first) / down];
  assertWithinLimit(width, height);
  const isCutShort = isMap && lines[1] !== `height ${height}`;
  if (width < 1 || !Number.isInteger(height) || isCutShort)
    throw new InputError(msg('maze.cutShort'));
  lines.forEach((line, i) => {
    const isArt = !isThin || (i % 2 ? THIN_CELLS : THIN_WALLS).test(line);
    if ((i >= first || isThin) && (line.length !== length || !isArt))
      throw new InputError(msg('maze.unevenRow'), i + 1);
  });

  const style = isThin ? 'thin' : 'block';
  const cells = { ...openCells(width, height, style), hasDiagonals: settings.diagonal };
  const marked = { start: [] as Node[], goal: [] as Node[] };
  const known = isMap ? MAP : PLAIN;
  // A function for each row is compiled to fast code much sooner than one long loop.
  function readRow(y: number, at: number, line: string): void {
    for (let x = 0, node = y * width, column = offset; x < width; x++, node++, column += across) {
      const code = line.charCodeAt(column);
      const terrain = known[code];
      if (terrain === undefined) {
        const values = { symbol: line[column], column: column + 1 };
        throw new InputError(msg('maze.notASymbol', values), at + 1);
      }
      cells.terrain[node] = terrain;
      if (code === START || code === GOAL) marked[code === START ? 'start' : 'goal'].push(node);
      if (!isThin) continue;
      if (x > 0 && line[column - offset] === '|') setThinWall(cells, node - 1, node, true);
      if (y > 0 && lines[at - 1][column] === '-') setThinWall(cells, node - width, node, true);
    }
  }
  for (let y = 0, at = first; y < height; y++, at += down) readRow(y, at, lines[at]);
  for (const role of ['start', 'goal'] as const) {
    const names = [settings[role] ?? []].flat();
    if (names.length > 0) marked[role] = names.map((name) => openCell(cells, name, role));
    if (marked[role].length === 0) throw new InputError(msg('maze.noEnd', { role }));
  }
  if (marked.start.length > 1) throw new InputError(msg('maze.secondStart'));
  return new Grid(cells, marked.start[0], marked.goal);
}

export function assertWithinLimit(width: number, height: number): void {
  if (width <= MAX_SIDE && height <= MAX_SIDE) return;
  throw new InputError(msg('maze.tooLarge', { isTooWide: width > MAX_SIDE, limit: MAX_SIDE }));
}

export function openCell(cells: Cells, name: string, role: 'start' | 'goal'): Node {
  const node = findCell(cells, name, role);
  if (cells.terrain[node] !== WALL) return node;
  const place = name.includes(',') ? `${name} (${nameIn(cells, node)})` : name;
  throw new InputError(msg('maze.endOnWall', { role, place }));
}
