import * as v from 'valibot';
import { DIRECTIONS } from '../core/direction.ts';
import { InputError } from '../core/input-error.ts';
import { LARGEST_SIDE, LONGEST_SECONDS, type MouseGame } from '../games/mouse.ts';
import { msg } from '../locales/storage.ts';
import { readStoredMaze } from '../worlds/maze/read-maze.ts';
import { storedFormat, whole } from './versioned.ts';
import { writeMaze } from '../worlds/maze/write-maze.ts';

const RECORD = storedFormat('mazewalk-mouse', 2, 'mouseGame', {
  maze: v.string(),
  mouse: v.string(),
  heading: v.picklist(DIRECTIONS),
  moves: whole(0),
  limitMs: whole(1000, LONGEST_SECONDS * 1000),
  elapsedMs: whole(0, LONGEST_SECONDS * 1000),
  assisted: v.boolean(),
  /** Version 1 does not have it. */
  edited: v.optional(v.boolean(), false),
});

export function writeMouseRecord(game: MouseGame): string {
  const { maze, mouse } = game;
  return RECORD.write({ ...game, maze: writeMaze(maze).maze, mouse: maze.name(mouse) });
}

export function readMouseRecord(text: string): MouseGame {
  return RECORD.open(text, (stored) => {
    const maze = readStoredMaze(stored.maze);
    if (maze.isThin || Math.max(maze.width, maze.height) > LARGEST_SIDE) {
      throw new InputError(msg('mouseRecord.badMaze', { limit: LARGEST_SIDE }));
    }
    const mouse = maze.node(stored.mouse);
    if (maze.isWall(mouse)) throw new InputError(msg('mouseRecord.inWall', { cell: stored.mouse }));
    if (stored.elapsedMs > stored.limitMs) throw new InputError(msg('mouseRecord.pastLimit'));
    return { ...stored, maze, mouse };
  });
}
