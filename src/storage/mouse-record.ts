import * as v from 'valibot';
import { DIRECTIONS } from '../core/direction.ts';
import { InputError } from '../core/input-error.ts';
import { LARGEST_SIDE, LONGEST_SECONDS, type MouseGame } from '../games/mouse.ts';
import { WALL } from '../worlds/maze/cells.ts';
import { readStoredMaze } from './stored-maze.ts';
import { asDamage, readVersioned, whole, writeVersioned } from './versioned.ts';
import { writeMaze } from './write-maze.ts';

const RECORD = {
  id: 'mazewalk-mouse',
  noun: 'mouse game record',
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
      throw new InputError(
        `its maze must have block walls, and at most ${LARGEST_SIDE} cells a side.`,
      );
    }
    const mouse = maze.node(stored.mouse);
    if (maze.terrain(mouse) === WALL)
      throw new InputError(`the mouse is in a wall, at ${stored.mouse}.`);
    if (stored.elapsedMs > stored.limitMs)
      throw new InputError('its clock has run past its time limit.');
    return { ...stored, maze, mouse };
  });
}
