// Decides where a maze starts and ends.
import { attempt, InputError } from '../../core/input-error.ts';
import type { Node } from '../../core/problem.ts';
import { msg } from '../../locales/importers.ts';
import type { Message } from '../../locales/message.ts';
import { nameIn } from '../../worlds/cell-names.ts';
import { WALL, type Cells } from '../../worlds/maze/cells.ts';
import { chained } from '../text.ts';
import type { Header, GivenCell } from './header.ts';
import { openCell } from '../../worlds/maze/read-maze.ts';
import { borderOf, MOST_OPEN, stretchesOf, type RawMaze } from './raw-maze.ts';

type End = 'start' | 'goal';
type Ends = Record<End, Node[]>;

/** The cells that a header gives, by the first way of counting that puts them all on open cells. */
export function endsInHeader(
  cells: Cells,
  { givenCells, isWidthFirst }: Header,
  wanted: readonly End[],
  notes: Message[],
): Partial<Ends> {
  const given = wanted.flatMap((role) => givenCells[role].map((cell) => ({ role, cell })));
  if (given.length === 0) return {};
  if (wanted.includes('start') && givenCells.start.length > 1)
    throw new InputError(msg('file.secondStart'), givenCells.start[1].line);
  const orders = isWidthFirst ? (['column', 'row'] as const) : (['row', 'column'] as const);
  for (const origin of [0, 1]) {
    for (const usual of orders) {
      const nameOf = ({ name, pair, order = usual }: GivenCell): string =>
        name ??
        (order === 'row' ? pair!.toReversed() : pair!).map((place) => place - origin).join();
      const nodes = attempt(() =>
        given.map(({ role, cell }) => openCell(cells, nameOf(cell), role)),
      );
      if (nodes instanceof InputError) continue;
      const { pair, order = usual } = given[0].cell;
      const ends = given.map(({ role }, i) =>
        msg('mazeEnds.given', { role, cell: nameIn(cells, nodes[i]) }),
      );
      notes.push(
        msg('mazeEnds.inHeader', { ends: chained('and', ends), order: pair && order, origin }),
      );
      return Object.fromEntries(
        wanted.map((role) => [role, nodes.filter((_, i) => given[i].role === role)]),
      );
    }
  }
  throw new InputError(msg('mazeEnds.badHeader'), given[0].cell.line);
}

/** Fills in what is missing: with gaps in the outer wall, or else the first and last open cells. */
export function guessEnds(
  cells: Cells,
  raw: RawMaze,
  ends: Ends,
  missing: readonly End[],
  notes: Message[],
): void {
  const { terrain, width, height } = cells;
  const isOpen = (cell: Node): boolean => terrain[cell] !== WALL;
  const isTaken = (cell: Node): boolean => cell === ends.start[0] || ends.goal.includes(cell);
  const isFree = (_: number, cell: Node): boolean => isOpen(cell) && !isTaken(cell);
  const border = borderOf(cells);
  const isWalled =
    Math.min(width, height) > 2 && border.filter(isOpen).length <= border.length * MOST_OPEN;
  const gaps = (raw.gaps?.map((cell) => [cell]) ?? (isWalled ? stretchesOf(cells, isOpen) : []))
    .filter((gap) => isOpen(gap[0]) && !gap.some(isTaken))
    .map(([cell]) => cell);

  for (const role of missing) {
    const isStart = role === 'start';
    const cell = isStart ? terrain.findIndex(isFree) : terrain.findLastIndex(isFree);
    if (cell < 0) throw new InputError(msg('mazeEnds.tooFewCells'));
    const isExit = String(gaps) === String(terrain.findLastIndex(isFree)) && ends.goal.length === 0;
    const found = isStart
      ? gaps.splice(0, isExit ? 0 : 1)
      : gaps.slice(missing.length > 1 ? -1 : 0);
    ends[role] = found.length > 0 ? found : [cell];
    const names = ends[role]
      .slice(0, 4)
      .map((node, i) => (i < 3 ? nameIn(cells, node) : msg('mazeEnds.another')));
    notes.push(
      msg('mazeEnds.guessed', { role, isGap: found.length > 0, cells: chained('or', names) }),
    );
  }
}
