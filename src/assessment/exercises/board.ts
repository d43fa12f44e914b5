// Turns an author's board into the arguments of the student's function.
import { isCheaper } from '../../core/costs.ts';
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/exercises.ts';
import { Graph, type Vertex } from '../../worlds/graph/graph.ts';
import { FLOOR, WALL } from '../../worlds/maze/cells.ts';
import { Grid } from '../../worlds/maze/grid.ts';
import type { World } from '../../worlds/world.ts';
import { hasCosts, type ExerciseKind, type Search } from './definition.ts';
import { isMaze, type Model } from './model.ts';
import type { Cell, ExerciseBoard, GraphBoard, MazeBoard } from './plain-board.ts';

export type { ExerciseBoard };

/** Every line that runs on a board is traced, so a larger one would make Check slow. */
const MOST_NODES = 400;

/** An author's board, for an exercise. It throws an `InputError` if the exercise cannot use it. */
export function exerciseBoard(board: World, { search, world }: ExerciseKind): ExerciseBoard {
  if (board.kind !== world) throw new InputError(msg('exerciseBoard.kind', { world }));
  if (board.size > MOST_NODES)
    throw new InputError(msg('exerciseBoard.tooLarge', { world, most: MOST_NODES }));
  if (board.goals.length !== 1) throw new InputError(msg('exerciseBoard.oneGoal'));
  return board.kind === 'graph' ? graphBoard(board, search) : mazeBoard(board, search);
}

function graphBoard(board: Graph, search: Search): GraphBoard {
  const { name, nodes, start, goals } = board;
  if (hasCosts(search) && board.hasNegativeCosts)
    throw new InputError(msg('exerciseBoard.negativeCost'));
  const edges = nodes.map((node) => {
    const neighbours = board.neighbours(node, 'listed');
    const costs = neighbours.map((next) => [name(next), board.cost(node, next)]);
    return [name(node), hasCosts(search) ? Object.fromEntries(costs) : neighbours.map(name)];
  });
  const plain = { graph: Object.fromEntries(edges), start: name(start), goal: name(goals[0]) };
  if (search !== 'astar') return plain;

  const h = (node: number): number => board.estimate(node);
  const tooHigh = nodes.find(
    (node) =>
      (board.isGoal(node) && h(node) !== 0) ||
      board.neighbours(node).some((next) => isCheaper(board.cost(node, next) + h(next), h(node))),
  );
  if (tooHigh !== undefined)
    throw new InputError(msg('exerciseBoard.inconsistent', { name: name(tooHigh) }));
  return { ...plain, h: Object.fromEntries(nodes.map((node) => [name(node), h(node)])) };
}

function mazeBoard(board: Grid, search: Search): MazeBoard {
  if (board.isThin || board.hasDiagonals || board.hasWater)
    throw new InputError(msg('exerciseBoard.plainMaze'));
  const { width, height, start, goals } = board;
  const maze = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => {
      const node = row * width + column;
      return board.isWall(node) ? '#' : hasCosts(search) ? board.terrain(node) : '.';
    }),
  );
  const cell = (node: number): Cell => [Math.floor(node / width), node % width];
  return { maze, start: cell(start), goal: cell(goals[0]) };
}

/** The board that a function was given, for the player to draw. With `isDirected`, two opposite edges stay two arrows. */
export function worldOf(model: Model, { hasGoal = true, isDirected = false } = {}): World {
  const { board, width, height, nodes, start, goal } = model;
  const goals = hasGoal ? [goal] : [];
  if (isMaze(board)) {
    const terrain = Uint8Array.from(board.maze.flat(), (cell) =>
      cell === '#' ? WALL : cell === '.' ? FLOOR : cell,
    );
    return new Grid({ width, height, terrain }, start, goals);
  }
  const links = nodes.flatMap((from) =>
    model.neighbours(from).flatMap((to) => {
      const cost = model.cost(from, to);
      const isOneWay =
        isDirected || !model.neighbours(to).includes(from) || model.cost(to, from) !== cost;
      return isOneWay || from <= to ? { from, to, cost, isOneWay } : [];
    }),
  );
  const sideOf = (name: string): Vertex['side'] => {
    if (!('rightChildren' in board) || name === board.start) return undefined;
    return board.rightChildren.includes(name) ? 'right' : 'left';
  };
  const vertices = Object.keys(board.graph).map((name) => ({
    name,
    estimate: board.h?.[name],
    side: sideOf(name),
  }));
  return new Graph({ vertices, links, start, goals });
}
