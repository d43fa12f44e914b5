import { msg } from '../../../locales/games.ts';
import { readMouseRecord, writeMouseRecord } from '../../../storage/mouse-record.ts';
import { writeMaze } from '../../../worlds/maze/write-maze.ts';
import { isOver, statusOf, type MouseGame } from '../../../games/mouse.ts';
import type { GameFormat } from '../stored-game.svelte.ts';

export const MOUSE_FORMAT: GameFormat<MouseGame> = {
  name: 'mouse',
  read: readMouseRecord,
  write: writeMouseRecord,
  opening: ({ maze }) => writeMaze(maze).maze,
  // A hand-edited maze is always assisted.
  hasWork: ({ moves, assisted }) => moves > 0 || assisted,
  isOver,
  label(game) {
    const { maze, moves, assisted, edited } = game;
    const values = { width: maze.width, height: maze.height, edited, moves, assisted };
    return msg('mouseGame.label', { ...values, status: statusOf(game) });
  },
};
