// Decides where a maze starts and ends.
import { InputError } from '../../core/input-error.ts';
import type { Node } from '../../core/problem.ts';
import { WALL, type Cells } from '../../worlds/maze/cells.ts';
import type { Header, Spot } from './header.ts';
import { borderOf, MOST_OPEN, nameIn, openCell, stretchesOf, type Sheet } from './sheet.ts';

type End = 'start' | 'goal';
type Ends = Record<End, Node[]>;

/** The cells that a header gives, by the first way of counting that puts them all on open cells. */
export function endsInHeader(
  cells: Cells,
  { spots, isWidthFirst }: Header,
  wanted: readonly End[],
  notes: string[],
): Partial<Ends> {
  const given = wanted.flatMap((role) => spots[role].map((spot) => ({ role, spot })));
  if (given.length === 0) return {};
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
      return Object.fromEntries(
        wanted.map((role) => [role, nodes.filter((_, i) => given[i].role === role)]),
      );
    }
  }
  throw new InputError(
    'the start or goal given here is on a wall or outside the maze, however it is counted. Fix it, or mark S and G.',
    given[0].spot.line,
  );
}

/** Fills in what is missing: with gaps in the outer wall, or else the first and last open cells. */
export function guessEnds(
  cells: Cells,
  sheet: Sheet,
  ends: Ends,
  missing: readonly End[],
  notes: string[],
): void {
  const { terrain, width, height } = cells;
  const isOpen = (cell: Node): boolean => terrain[cell] !== WALL;
  const isTaken = (cell: Node): boolean => cell === ends.start[0] || ends.goal.includes(cell);
  const isFree = (_: number, cell: Node): boolean => isOpen(cell) && !isTaken(cell);
  const border = borderOf(cells);
  const isWalled =
    Math.min(width, height) > 2 && border.filter(isOpen).length <= border.length * MOST_OPEN;
  const gaps = (sheet.gaps?.map((cell) => [cell]) ?? (isWalled ? stretchesOf(cells, isOpen) : []))
    .filter((gap) => isOpen(gap[0]) && !gap.some(isTaken))
    .map(([cell]) => cell);

  for (const role of missing) {
    const isStart = role === 'start';
    const cell = isStart ? terrain.findIndex(isFree) : terrain.findLastIndex(isFree);
    if (cell < 0)
      throw new InputError(
        'the maze has too few open cells for a start and a goal. Say which symbol is the wall.',
      );
    const isExit = String(gaps) === String(terrain.findLastIndex(isFree)) && ends.goal.length === 0;
    const found = isStart
      ? gaps.splice(0, isExit ? 0 : 1)
      : gaps.slice(missing.length > 1 ? -1 : 0);
    ends[role] = found.length > 0 ? found : [cell];
    const source =
      found.length > 0 ? 'a gap in the border' : `the ${isStart ? 'first' : 'last'} open cell`;
    const names = ends[role]
      .slice(0, 4)
      .map((node, i) => (i < 3 ? nameIn(cells, node) : 'another'));
    notes.push(`No ${role} is marked, so it is ${source}, ${names.join(' or ')}.`);
  }
}
