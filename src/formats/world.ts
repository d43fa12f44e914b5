import { InputError } from '../core/input-error.ts';
import type { World } from '../worlds/world.ts';
import { readGraph } from './graph.ts';
import { readHexes } from './hexes.ts';
import { readMaze, type MazeSettings } from './maze.ts';
import { readPuzzle } from './puzzle.ts';
import { writeGraph } from './write-graph.ts';
import { writeMaze } from './write-maze.ts';

export const EDITABLE_KINDS = ['maze', 'graph'] as const;
export const WORLD_KINDS = [...EDITABLE_KINDS, 'hexes', 'puzzle'] as const;
export type WorldKind = World['kind'];

/** A world as text, with whatever the text cannot say. */
export interface WrittenWorld extends MazeSettings {
  readonly text: string;
  readonly goal?: readonly string[];
}

interface WorldFormat<W extends World> {
  readonly kind: W['kind'];
  read(text: string, settings: MazeSettings): { board: W; notes: string[] };
  write?(board: W): WrittenWorld;
}

const mazeWorld: WorldFormat<World & { kind: 'maze' }> = {
  kind: 'maze',
  read(text, settings) {
    const { grid, notes } = readMaze(text, settings);
    return { board: grid, notes };
  },
  write(grid) {
    const { maze, ...unmarked } = writeMaze(grid);
    return { text: maze, ...unmarked, ...(grid.hasDiagonals && { diagonal: true }) };
  },
};

const graphWorld: WorldFormat<World & { kind: 'graph' }> = {
  kind: 'graph',
  read(text, settings) {
    if (settings.diagonal)
      throw new InputError('diagonal moves are for mazes, and this is a graph.');
    const { graph, notes } = readGraph(text, settings);
    return { board: graph, notes };
  },
  write: (graph) => ({ text: writeGraph(graph) }),
};

const hexesWorld: WorldFormat<World> = {
  kind: 'hexes',
  read: (text, settings) => ({ board: readHexes(text, settings), notes: [] }),
};

const puzzleWorld: WorldFormat<World> = {
  kind: 'puzzle',
  read: (text, settings) => ({ board: readPuzzle(text, settings), notes: [] }),
};

const FORMATS: readonly WorldFormat<World>[] = [mazeWorld, graphWorld, hexesWorld, puzzleWorld];

const formatOf = (kind: WorldKind): WorldFormat<World> =>
  FORMATS.find((each) => each.kind === kind)!;

export function readWorld(
  kind: WorldKind,
  text: string,
  settings: MazeSettings = {},
): { board: World; notes: string[] } {
  return formatOf(kind).read(text, settings);
}

/** Only for a board that can be edited. */
export function writeWorld(board: World): WrittenWorld {
  return formatOf(board.kind).write!(board);
}

/** No maze has a word before a name, or a dash or an arrow between two. */
const GRAPH_SIGN =
  /^[ \t]*(start|goal|node):?[ \t]+\S|[\p{L}\p{N}"] ?(-|--?>|--|<--?>?|[–—→←↔]) ?[\p{L}\p{N}"]/imu;

export function guessKind(text: string): WorldKind {
  return GRAPH_SIGN.test(text.slice(0, 100_000)) ? 'graph' : 'maze';
}
