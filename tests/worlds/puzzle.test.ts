import fc from 'fast-check';
import { expect, test } from 'vitest';
import { astar, bfs, idaStar, parsePuzzle, record, transcript } from '../../src/index.ts';
import { ENGLISH } from '../../src/locales/format.ts';
import { parityProof, solvedTiles } from '../../src/worlds/puzzle/tiles.ts';
import { seeded } from '../support/boards.ts';

/** BFS from a solved board with no goal to stop it: each board that can be solved, and in how many moves. */
function everyBoard(text, goal?) {
  const puzzle = parsePuzzle(text, { goal });
  const endless = {
    ...puzzle,
    neighbours: (node) => puzzle.neighbours(node),
    cost: () => 1,
    isGoal: () => false,
  };
  const trace = record(bfs(endless));
  const last = trace.at(-1);
  return {
    ...trace.outcome,
    farthest: last.distance(last.node),
    movesFrom: (tiles) => last.distance(puzzle.node(String(tiles))),
  };
}
const eight = everyBoard('1 2 3 4 5 6 7 8 0');
const anyEight = fc.shuffledSubarray([...solvedTiles(3)], { minLength: 9 });

test('BFS over the 3 by 3 puzzle finds 181,440 boards, the farthest 31 moves away', () => {
  expect(eight).toMatchObject({ expanded: 181_440, farthest: 31 });
});

test.each([
  [3, 'blank-last', () => eight],
  [2, 'blank-last', () => everyBoard('1 2 3 0')],
  [2, 'blank-first', () => everyBoard('0 1 2 3', 'blank-first')],
])(
  'on %i a side with the %s, parity refuses just the boards that BFS cannot reach',
  (width, ending, explore) => {
    const [goal, all] = [solvedTiles(width, ending), explore()];
    fc.assert(
      fc.property(fc.shuffledSubarray([...goal], { minLength: goal.length }), (tiles) => {
        expect(parityProof(tiles, goal) === undefined).toBe(all.movesFrom(tiles) !== undefined);
      }),
      seeded(500),
    );
  },
);

test.each([4, 5])(
  'on %i a side, no slide changes the parity and any swap of two tiles does',
  (width) => {
    const goal = solvedTiles(width);
    fc.assert(
      fc.property(
        fc.array(fc.nat(11), { maxLength: 60, size: 'max' }),
        fc.integer({ min: 2, max: 15 }),
        (turns, other) => {
          const puzzle = parsePuzzle(String(goal));
          const end = turns.reduce(
            (node, turn) => puzzle.neighbours(node).at(turn % puzzle.neighbours(node).length),
            puzzle.start,
          );
          const tiles = puzzle.tiles(end);
          expect(parityProof(tiles, goal)).toBeUndefined();
          const swapped = tiles.map((tile) => ({ 1: other, [other]: 1 })[tile] ?? tile);
          expect(ENGLISH.textOf(parityProof(swapped, goal))).toContain('cannot be solved');
        },
      ),
      seeded(),
    );
  },
);

test.each([astar, idaStar])('%o finds as few moves as BFS', (search) => {
  fc.assert(
    fc.property(anyEight, (tiles) => {
      fc.pre(eight.movesFrom(tiles) !== undefined);
      expect(record(search(parsePuzzle(String(tiles)))).outcome.moves).toBe(eight.movesFrom(tiles));
    }),
    seeded(25),
  );
});

test('neither estimate is ever too high', () => {
  fc.assert(
    fc.property(anyEight, (tiles) => {
      const puzzle = parsePuzzle(String(tiles));
      const [simple, better] = ['misplaced', 'manhattan'].map((kind) =>
        puzzle.estimate(puzzle.start, kind),
      );
      expect(simple).toBeLessThanOrEqual(better);
      expect(better).toBeLessThanOrEqual(eight.movesFrom(tiles) ?? Infinity);
    }),
    seeded(500),
  );
});

test('IDA* skips what is over its limit or on its stack', () => {
  expect(
    transcript(idaStar(parsePuzzle('_ 1\n3 2'), { estimate: 'zero' }))
      .replaceAll(/ \|.*/g, '')
      .split('\n')
      .slice(0, 10),
  ).toEqual([
    'start _,1/3,2',
    'skip 1,_/3,2',
    'skip 3,1/_,2',
    'pop _,1/3,2',
    'deepen _,1/3,2',
    'push _,1/3,2',
    'push 1,_/3,2',
    'skip 1,2/3,_',
    'skip _,1/3,2',
    'pop 1,_/3,2',
  ]);
});

test('IDA* does not search a board that cannot be solved', () => {
  expect([...idaStar(parsePuzzle('2 1 3/4 5 6/7 8 0'))].map(({ event }) => event)).toEqual([
    'start',
    'unreachable',
  ]);
});
