import { expect, test } from 'vitest';
import { fewestMoves, play, startGame, statusOf } from '../../src/games/mouse.ts';
import { parseMaze } from '../../src/index.ts';

const maze = parseMaze('S.#\n#.G');
const step = (direction) => ({ type: 'step', direction });
const wait = (ms) => ({ type: 'wait', ms });
const toggle = (name) => ({ type: 'toggle', cell: maze.node(name) });
const after = (...moves) => moves.reduce(play, startGame(maze, 10));

test('walls and the border block, and cost no move', () => {
  expect(after(step('down'), step('up'))).toMatchObject({
    mouse: maze.start,
    moves: 0,
    heading: 'up',
  });
});

test('the clock starts at the first move', () => {
  expect(after(wait(99_000), step('down'), wait(500)).elapsedMs).toBe(0);
  expect(after(step('right'), wait(500), wait(250)).elapsedMs).toBe(750);
});

test('reaching the granary wins, and ends the game', () => {
  const won = after(step('right'), wait(9999), step('down'), step('right'));
  expect([statusOf(won), won.moves, won.assisted]).toEqual(['won', 3, false]);
  for (const move of [wait(5000), step('left'), toggle('C1')]) expect(play(won, move)).toBe(won);
});

test('running out of time loses, at exactly the limit', () => {
  const lost = after(step('right'), step('down'), wait(12_000), step('right'));
  expect([statusOf(lost), lost.elapsedMs, lost.moves]).toEqual(['lost', 10_000, 2]);
});

test('an edit turns a cell over and marks the run as assisted', () => {
  const edited = after(toggle('B1'));
  expect([fewestMoves(edited.maze), edited.assisted]).toEqual([undefined, true]);
  expect(fewestMoves(play(edited, toggle('A2')).maze)).toBe(3);
});

test('the mouse, the start and the granary cannot be walled', () => {
  const game = after(step('right'));
  for (const name of ['A1', 'B1', 'C2']) expect(play(game, toggle(name))).toBe(game);
});
