// Writes a board as plain Python, in which `graph[node]` gives a node's neighbours in order.
import { turn, type Direction } from '../../core/direction.ts';
import { directionsIn, type Node } from '../../core/problem.ts';
import { estimateInForce } from '../../solvers/common/heuristic.ts';
import type { Lane } from '../../timeline/lane.ts';
import type { Grid } from '../../worlds/maze/grid.ts';
import { rowsOf } from '../../worlds/maze/write-maze.ts';

interface PythonBoard {
  /** Defines `graph`. */
  readonly graph: string;
  /** Defines `h`, so that `h[node]` is a node's heuristic. */
  heuristic(): string;
  literalOf(node: Node): string;
}

const OFFSETS: Record<Direction, readonly [row: number, column: number]> = {
  up: [-1, 0],
  right: [0, 1],
  down: [1, 0],
  left: [0, -1],
};

const DISTANCES: Partial<Record<string, string>> = {
  manhattan: 'abs(row - goal[0]) + abs(col - goal[1])',
  euclidean: '((row - goal[0]) ** 2 + (col - goal[1]) ** 2) ** 0.5',
};

const block = (items: readonly string[]): string => items.map((item) => `    ${item},\n`).join('');

/** As a dict of the nodes' names. */
export function asPythonGraph({ board, options, run }: Lane, withCosts: boolean): PythonBoard {
  const literalOf = (node: Node): string => JSON.stringify(board.name(node));
  const nodes = [...Array(board.size).keys()].filter((node) => !board.isWall?.(node));
  const table = (valueOf: (node: Node) => string | number): string =>
    `{\n${block(nodes.map((node) => `${literalOf(node)}: ${valueOf(node)}`))}}`;

  function neighboursOf(node: Node): string {
    const neighbours = board.neighbours(node, options.order);
    if (!withCosts) return `[${neighbours.map(literalOf).join(', ')}]`;
    const costs = neighbours.map((next) => `${literalOf(next)}: ${board.cost(node, next)}`);
    return `{${costs.join(', ')}}`;
  }
  return {
    graph: `graph = ${table(neighboursOf)}`,
    heuristic: () => `h = ${table(run.settings.estimate!)}`,
    literalOf,
  };
}

/** As rows of text or of costs, with a cell as (row, column). It must have block walls and no water. */
export function asPythonMaze({ options }: Lane, grid: Grid, withCosts: boolean): PythonBoard {
  const rows = grid.isRough
    ? rowsOf(grid, (node) => (grid.isWall(node) ? '"#"' : `  ${grid.terrain(node)}`), ', ').map(
        (row) => `[${row}]`,
      )
    : rowsOf(grid, (node) => (grid.isWall(node) ? '#' : '.')).map((row) => `"${row}"`);
  const directions = directionsIn(options.order);
  const moves = directions.map((direction) => OFFSETS[direction]);
  if (grid.hasDiagonals)
    for (const direction of directions) {
      const [one, other] = [OFFSETS[direction], OFFSETS[turn(direction, 'right')]];
      moves.push([one[0] + other[0], one[1] + other[1]]);
    }
  const canMove = grid.hasDiagonals
    ? 'is_open(r, c) and is_open(r, col) and is_open(row, c):  # No corner is cut.'
    : 'is_open(r, c):';
  const cost = grid.isRough ? 'maze[r][c]' : '1';

  function heuristic(): string {
    const distance = DISTANCES[estimateInForce(grid, options)] ?? '0';
    const nearest = grid.goals.length > 1 ? `min(${distance} for goal in goals)` : distance;
    const weighted = options.weight === 1 ? nearest : `${options.weight} * (${nearest})`;
    return `
class Heuristic:
    def __getitem__(self, cell):
        row, col = cell
        return ${weighted}


h = Heuristic()`;
  }

  const graph = `maze = [${grid.isRough ? '  # A number is the cost of entering that cell.' : ''}
${block(rows)}]
# ${directions.join(', ')}${grid.hasDiagonals ? ', and then the diagonals' : ''}
moves = [${moves.map(([row, column]) => `(${row}, ${column})`).join(', ')}]


def is_open(r, c):
    return 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] != "#"


class MazeGraph:
    """graph[cell] gives the neighbours of a cell, which is (row, column)."""

    def __getitem__(self, cell):
        row, col = cell
        neighbours = ${withCosts ? '{}' : '[]'}
        for down, across in moves:
            r, c = row + down, col + across
            if ${canMove}
                neighbours${withCosts ? `[r, c] = ${cost}` : '.append((r, c))'}
        return neighbours


graph = MazeGraph()`;
  return {
    graph,
    heuristic,
    literalOf: (node) => `(${grid.point(node).y}, ${grid.point(node).x})`,
  };
}
