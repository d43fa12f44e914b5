import { directionsIn } from '../../core/problem.ts';
import { msg } from '../../locales/worlds.ts';
import type { WorldDefinition } from '../definition.ts';
import { DIRECTION_ORDERS } from '../orders.ts';
import { Puzzle } from './puzzle.ts';
import { isSolved, type Tiles } from './tiles.ts';

export const puzzle: WorldDefinition<Puzzle, { tiles: Tiles; width: number; goal: Tiles }> = {
  // The goal has no spaces, so that it can stand in a fence without quotes.
  write({ name, start, goals, goalTiles }) {
    const text = name(start).replaceAll(',', ' ').replaceAll('/', '\n');
    if (isSolved(goalTiles)) return { text };
    const isBlankFirst = goalTiles.every((tile, square) => tile === square);
    return { text, goal: [isBlankFirst ? 'blank-first' : name(goals[0])] };
  },
  pack: ({ tiles, start, width, goalTiles }) => ({ tiles: tiles(start), width, goal: goalTiles }),
  unpack: ({ tiles, width, goal }) => new Puzzle(tiles, width, goal),
  // The start, and beside it any goal but the usual one.
  drawAsText(board) {
    const start = board.drawTiles(board.start);
    if (isSolved(board.goalTiles)) return start;
    const goal = ['Goal', ...board.drawTiles(board.goals[0])];
    return ['Start', ...start].map((row, y) => row.padEnd(3 * board.width + 4) + goal[y]);
  },
  drawNode: (board, node) => board.drawTiles(node),
  summary: ({ width, height, name, goals }) => ({ width, height, goal: name(goals[0]) }),
  numbersNodes: true,
  longestName: ({ size }) => `#${size}`.length,
  pathSeparator: ' ',
  pathTitle: msg('puzzle.pathTitle'),
  orders: DIRECTION_ORDERS,
  orderInForce: (order) => ({ rule: 'blankMoves', directions: directionsIn(order) }),
  isTooLargeToExplore: true,
  allowsNoGoal: false,
  legend: () => [{ swatch: 'misplaced', label: msg('puzzleLegend.misplaced') }],
};
