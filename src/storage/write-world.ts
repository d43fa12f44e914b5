import type { Puzzle } from '../worlds/puzzle/puzzle.ts';
import { isSolved } from '../worlds/puzzle/tiles.ts';
import type { World } from '../worlds/world.ts';
import { writeHexes } from '../importers/hexes.ts';
import type { MazeSettings } from '../importers/importer.ts';
import { writeGraph } from '../worlds/graph/write-graph.ts';
import { writeMaze } from './write-maze.ts';

/** A board as text, with whatever the text cannot say. */
interface WrittenWorld extends MazeSettings {
  readonly text: string;
  readonly goal?: readonly string[];
}

export function writeWorld(board: World): WrittenWorld {
  if (board.kind === 'graph') return { text: writeGraph(board) };
  if (board.kind === 'hexes') return { text: writeHexes(board) };
  if (board.kind === 'puzzle') return writePuzzle(board);
  const { maze, ...unmarked } = writeMaze(board);
  return { text: maze, ...unmarked, ...(board.hasDiagonals && { diagonal: true }) };
}

/** The goal has no spaces, so that it can stand in a fence without quotes. */
function writePuzzle({ name, start, goals, goalTiles }: Puzzle): WrittenWorld {
  const text = name(start).replaceAll(',', ' ').replaceAll('/', '\n');
  if (isSolved(goalTiles)) return { text };
  const isBlankFirst = goalTiles.every((tile, square) => tile === square);
  return { text, goal: [isBlankFirst ? 'blank-first' : name(goals[0])] };
}
