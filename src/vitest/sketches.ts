// Boards in text, for a failing test.
import type { Node } from '../core/problem.ts';
import { StateView } from '../core/state-view.ts';
import { drawCells, type Window } from '../worlds/maze/draw-maze.ts';
import { plainSymbol } from '../worlds/maze/write-maze.ts';
import type { PlainState } from '../solvers/own/plain-state.ts';
import type { Grid } from '../worlds/maze/grid.ts';
import type { World } from '../worlds/world.ts';
import { expectedIn, type Difference } from './difference.ts';

const MOST_ROWS = 15;
/** Two boards of so many columns fit side by side in a terminal. */
const MOST_COLUMNS = { block: 17, thin: 8 };

/** The part of a board around one cell. */
export function windowOn(grid: Grid, node: Node): Window {
  const width = Math.min(grid.width, MOST_COLUMNS[grid.isThin ? 'thin' : 'block']);
  const height = Math.min(grid.height, MOST_ROWS);
  const from = (middle: number, shown: number, all: number): number =>
    Math.max(0, Math.min(middle - Math.floor(shown / 2), all - shown));
  const { x, y } = grid.point(node);
  return { x: from(x, width, grid.width), y: from(y, height, grid.height), width, height };
}

/** What was yielded beside what was expected. A graph has no picture in text, so its nodes are listed. */
export function bothBoards({ state, got = {}, fault }: Difference): string[] | undefined {
  const run = StateView.runOf(state);
  const board = run.problem as World;
  const expected = expectedIn(state);
  if (board.kind === 'puzzle') {
    const tilesOf = ({ node }: PlainState): string[] =>
      node === undefined ? [] : board.drawTiles(node);
    return sideBySide(['yours', ...tilesOf(got)], ['expected', ...tilesOf(expected)]);
  }

  const before =
    fault === 'goes on' ? state.index : run.visits.get(run.visits.countUpTo(state.index) - 1) - 1;
  const wasVisited = (node: Node): boolean =>
    ['visited', 'active'].includes(run.statusAt(node, before));
  if (board.kind !== 'maze') {
    const steps = run.visits.slice(0, run.visits.countUpTo(before));
    const names = steps.slice(-20).map((step) => board.name(run.nodeAt(step)));
    return [
      `Visited before this step: ${steps.length > 20 ? '..., ' : ''}${names.join(', ') || 'nothing'}`,
    ];
  }

  const window = windowOn(board, state.node);
  const draw = ({ node: here, frontier, stack }: PlainState): string[] => {
    const held = new Set(frontier ?? stack);
    const symbol = (node: Node): string => {
      if (node === here) return '@';
      if (held.has(node)) return 'o';
      return wasVisited(node) ? 'x' : plainSymbol(board, node);
    };
    return [...drawCells(board, symbol, window)];
  };
  const held = state.kind === 'wavefront' ? 'waiting' : 'on the stack';
  return [
    ...sideBySide(['yours', ...draw(got)], ['expected', ...draw(expected)]),
    `@ current${state.kind === 'walker' ? '' : `   o ${held}`}   x visited`,
  ];
}

function sideBySide(left: string[], right: string[]): string[] {
  const width = Math.max(...left.map((line) => line.length)) + 4;
  return right.map((line, i) => `  ${(left[i] ?? '').padEnd(width)}${line}`);
}
