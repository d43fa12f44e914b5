// Decides where a maze starts and ends.
import { InputError } from '../../core/input-error.ts';
import type { Node } from '../../core/problem.ts';
import { cellName, findCell } from '../../worlds/cell-names.ts';
import { WALL, type Cells } from '../../worlds/cells.ts';
import type { Header, Spot } from './header.ts';
import { borderOf, type Sheet } from './sheet.ts';

/** A border is an outer wall if no more of it than this is open. */
const MOST_OPEN = 0.25;

interface Ends {
  readonly start?: Node;
  readonly goals: readonly Node[];
}

export function nameIn({ width }: Cells, node: Node): string {
  return cellName({ x: node % width, y: Math.floor(node / width) });
}

export function openCell(cells: Cells, name: string, role: 'start' | 'goal'): Node {
  const node = findCell(cells, name, `the ${role}`);
  if (cells.terrain[node] !== WALL) return node;
  const also = name.includes(',') ? ` (${nameIn(cells, node)})` : '';
  throw new InputError(`the ${role} ${name}${also} is on a wall. Choose an open cell.`);
}

/** The cells that a header gives, by the first way of counting that puts them all on open cells. */
export function endsInHeader(
  cells: Cells,
  { spots, isWidthFirst }: Header,
  wanted: readonly ('start' | 'goal')[],
  notes: string[],
): Ends {
  const given = wanted.flatMap((role) => spots[role].map((spot) => ({ role, spot })));
  if (given.length === 0) return { goals: [] };
  if (wanted.includes('start') && spots.start.length > 1)
    throw new InputError('there is a second start. Keep one.', spots.start[1].line);
  const orders = isWidthFirst ? (['column', 'row'] as const) : (['row', 'column'] as const);
  for (const origin of [0, 1]) {
    for (const usual of orders) {
      const nameOf = ({ name, pair, order = usual }: Spot): string =>
        name ??
        (order === 'row' ? pair!.toReversed() : pair!).map((place) => place - origin).join();
      let nodes: Node[];
      try {
        nodes = given.map(({ role, spot }) => openCell(cells, nameOf(spot), role));
      } catch {
        continue;
      }
      const { pair, order = usual } = given[0].spot;
      const counting = pair ? `, counted ${order} first from ${origin}` : '';
      notes.push(
        `The header gives ${given.map(({ role }, i) => `the ${role} ${nameIn(cells, nodes[i])}`).join(' and ')}${counting}.`,
      );
      return {
        start: nodes[given.findIndex(({ role }) => role === 'start')],
        goals: nodes.filter((_, i) => given[i].role === 'goal'),
      };
    }
  }
  throw new InputError(
    'the start or goal given here is on a wall or outside the maze, however it is counted. Mend it, or mark S and G.',
    given[0].spot.line,
  );
}

/** Fills in what is missing: with gaps in the outer wall, or else the first and last open cells. */
export function guessEnds(
  cells: Cells,
  sheet: Sheet,
  known: Ends,
  notes: string[],
): Required<Ends> {
  const { terrain } = cells;
  let { start, goals } = known;
  const isTaken = (cell: Node): boolean => cell === start || goals.includes(cell);
  const gaps = (sheet.gaps?.map((cell) => [cell]) ?? gapsIn(cells))
    .filter((gap) => terrain[gap[0]] !== WALL && !gap.some(isTaken))
    .map(([cell]) => cell);
  const isFree = (kind: number, cell: Node): boolean => kind !== WALL && !isTaken(cell);
  const tell = (role: string, nodes: readonly Node[], source: string): void =>
    void notes.push(
      `No ${role} is marked, so it is ${source}, ${nodes
        .slice(0, 3)
        .map((node) => nameIn(cells, node))
        .join(' or ')}${nodes.length > 3 ? ' or another' : ''}.`,
    );
  const lastOpen = terrain.findLastIndex(isFree);
  if (lastOpen < 0)
    throw new InputError(
      'the maze has too few open cells for a start and a goal. Say which symbol is the wall.',
    );

  const wasUnmarked = start === undefined;
  if (start === undefined) {
    const isExit = gaps.length === 1 && gaps[0] === lastOpen && goals.length === 0;
    const gap = isExit ? undefined : gaps.shift();
    start = gap ?? terrain.findIndex(isFree);
    tell('start', [start], gap === undefined ? 'the first open cell' : 'a gap in the border');
  }
  if (goals.length === 0) {
    goals = gaps.length === 0 ? [lastOpen] : wasUnmarked ? gaps.slice(-1) : gaps;
    tell('goal', goals, gaps.length === 0 ? 'the last open cell' : 'a gap in the border');
  }
  return { start, goals };
}

/** Each stretch of open cells in an outer wall, in reading order. */
function gapsIn(cells: Cells): Node[][] {
  const border = borderOf(cells);
  const isOpen = (cell: Node): boolean => cells.terrain[cell] !== WALL;
  if (
    Math.min(cells.width, cells.height) < 3 ||
    border.filter(isOpen).length > border.length * MOST_OPEN
  )
    return [];
  const wall = border.findIndex((cell) => !isOpen(cell));
  const gaps: Node[][] = [[]];
  for (const cell of [...border.slice(wall), ...border.slice(0, wall)]) {
    if (isOpen(cell)) gaps.at(-1)!.push(cell);
    else if (gaps.at(-1)!.length > 0) gaps.push([]);
  }
  return gaps
    .filter((gap) => gap.length > 0)
    .map((gap) => gap.sort((a, b) => a - b))
    .sort(([a], [b]) => a - b);
}
