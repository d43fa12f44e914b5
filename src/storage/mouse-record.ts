import * as v from 'valibot';
import { DIRECTIONS } from '../core/direction.ts';
import { InputError } from '../core/input-error.ts';
import { LARGEST_SIDE, LONGEST_SECONDS, type MouseGame } from '../games/mouse.ts';
import { msg } from '../locales/storage.ts';
import { readStoredMaze } from '../worlds/maze/read-maze.ts';
import { asDamage, readVersioned, whole, writeVersioned } from './versioned.ts';
import { writeMaze } from '../worlds/maze/write-maze.ts';

const RECORD = {
  id: 'mazewalk-mouse',
  noun: 'mouseGame',
  version: 2,
  schema: v.object({
    maze: v.string(),
    mouse: v.string(),
    heading: v.picklist(DIRECTIONS),
    moves: whole(0, Number.MAX_SAFE_INTEGER),
    limitMs: whole(1000, LONGEST_SECONDS * 1000),
    elapsedMs: whole(0, LONGEST_SECONDS * 1000),
    assisted: v.boolean(),
    /** Version 1 does not have it. */
    edited: v.optional(v.boolean(), false),
  }),
};

export function writeMouseRecord(game: MouseGame): string {
  return writeVersioned(RECORD, {
    ...game,
    maze: writeMaze(game.maze).maze,
    mouse: game.maze.name(game.mouse),
  });
}

export function readMouseRecord(text: string): MouseGame {
  const stored = readVersioned(RECORD, text);
  return asDamage(RECORD.noun, () => {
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
