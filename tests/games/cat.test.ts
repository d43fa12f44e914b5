import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readHexes, writeHexes } from '../../src/worlds/hex/hex-text.ts';
import { MinVertexCut } from '../../src/games/cat/min-vertex-cut.ts';
import { winningLine } from '../../src/games/cat/hint.ts';
import {
  CAT_SIZES,
  mostBarriers,
  play,
  boardSearchedIn,
  startGame,
  statusOf,
} from '../../src/games/cat/rules.ts';
import { seeded } from '../support/boards.ts';
import { isFull } from '../support/full.ts';

const SEEDS = Array.from({ length: 300 }, (_, i) => i + 1);
const block = (game, cell) => play(game, { type: 'block', cell });
const gameOn = (text) => ({ boards: [readHexes(text.replaceAll('/', '\n'))] });

/** Moves from a cell to the edge, with neighbours told by how far apart the circles are drawn. */
function movesToEdge({ width, cells, blocked }, from) {
  const at = (cell) => [
    (cell % width) + (Math.floor(cell / width) % 2) / 2,
    Math.floor(cell / width) * 0.866,
  ];
  const touch = (a, b) => Math.hypot(at(a)[0] - at(b)[0], at(a)[1] - at(b)[1]) < 1.1;
  const isEdge = (cell) =>
    [cell % width, Math.floor(cell / width)].some((n) => n % (width - 1) === 0);
  let reached = [from];
  for (let moves = 0; ; moves++) {
    if (reached.some(isEdge)) return moves;
    const more = cells.filter(
      (cell) => !blocked.has(cell) && reached.some((other) => touch(cell, other)),
    );
    if (more.length === reached.length) return Infinity;
    reached = more;
  }
}

test('the cat starts free in the centre, among 8 to 13 barriers that are all on the board', () => {
  const boards = SEEDS.map((seed) => startGame({ size: 9, seed }).boards[0]);
  expect(new Set(boards.map(({ blocked }) => blocked.size))).toEqual(
    new Set([8, 9, 10, 11, 12, 13]),
  );
  expect(new Set(boards.flatMap(({ blocked }) => [...blocked]))).toEqual(
    new Set(boards[0].cells.filter((cell) => cell !== 40)),
  );
  expect(new Set(boards.map((board) => `${board.name(board.start)} ${statusOf(board)}`))).toEqual(
    new Set(['E5 playing']),
  );
});

test.each(CAT_SIZES)(
  'on a side of %i it never starts enclosed, however many the barriers',
  (size) => {
    for (const seed of SEEDS.slice(0, 40)) {
      const [board] = startGame({ size, barriers: mostBarriers(size), seed }).boards;
      expect(board.blocked.size).toBe(mostBarriers(size));
      expect(movesToEdge(board, board.start)).toBeLessThan(Infinity);
    }
  },
);

test('after each block the cat steps one nearer to the edge, until it is there or cut off', () => {
  fc.assert(
    fc.property(fc.nat(999), fc.array(fc.nat(48), { minLength: 8 }), (seed, cells) => {
      cells.reduce(
        (game, cell) => {
          const [before, next] = [game.boards.at(-1), block(game, cell)];
          const isAllowed =
            statusOf(before) === 'playing' && cell !== before.start && !before.blocked.has(cell);
          expect(next !== game).toBe(isAllowed);
          if (!isAllowed) return game;
          const after = next.boards.at(-1);
          const far = movesToEdge(after, before.start);
          expect(movesToEdge(after, after.start)).toBe(far - 1);
          expect([before.start, ...after.neighbours(before.start)]).toContain(after.start);
          expect(statusOf(after)).toBe(far === Infinity ? 'won' : far === 1 ? 'lost' : 'playing');
          expect(play(next, { type: 'undo' })).toEqual(game);
          return next;
        },
        startGame({ size: 7, barriers: 16, seed }),
      );
    }),
    seeded(60),
  );
});

test('the game is won as soon as there is no route, though the cat has room', () => {
  const game = gameOn('.###./#C.../.###.');
  const won = block(game, game.boards[0].node('D2'));
  expect([statusOf(won.boards[1]), writeHexes(won.boards[1])]).toEqual([
    'won',
    '.###.\n#C.#.\n.###.',
  ]);
});

test("a turn's search has the new barrier, and the cat where it stood", () => {
  const game = block(gameOn('...../...../..C../...../.....'), 11);
  expect(writeHexes(boardSearchedIn(game, 1)).split('\n')[2]).toBe('.#C..');
  expect(game.boards[1].name(game.boards[1].start)).toBe('B2');
});

test('the smallest cut is the fewest blocks that leave no route', () => {
  const canCut = (board, blocks, from) =>
    statusOf(board) === 'won' ||
    (blocks > 0 &&
      board.cells.some(
        (cell) =>
          cell >= from &&
          cell !== board.start &&
          !board.blocked.has(cell) &&
          canCut(board.withBlocked(cell), blocks - 1, cell + 1),
      ));
  fc.assert(
    fc.property(
      fc.nat(9999),
      fc.array(fc.nat(48), { minLength: 3, maxLength: 9 }),
      (seed, cells) => {
        const [first] = startGame({ size: 7, barriers: 16, seed }).boards;
        const line = cells.filter((cell) => cell !== first.start);
        const board = line.reduce((each, cell) => each.withBlocked(cell), first);
        const cut = new MinVertexCut(first).size(first.start, line);
        fc.pre(cut <= 3);
        expect([canCut(board, cut, 0), cut > 0 && canCut(board, cut - 1, 0)]).toEqual([
          true,
          false,
        ]);
      },
    ),
    seeded(80),
  );
});

test.runIf(isFull)(
  'hints win at least 99% of 300 openings, and no line that they give fails',
  () => {
    const endings = SEEDS.flatMap((seed) => {
      const game = startGame({ size: 9, seed });
      const line = winningLine(game.boards[0]);
      return line ? statusOf(line.reduce(block, game).boards[line.length]) : [];
    });
    expect(endings.length).toBeGreaterThanOrEqual(297);
    expect(new Set(endings)).toEqual(new Set(['won']));
  },
);

test('there is no hint for a cat that has two ways off', () => {
  expect(winningLine(gameOn('.../.C./...').boards[0])).toBeUndefined();
});
