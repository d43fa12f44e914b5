import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solveShortest } from '../../src/games/fifteen/fast-ida-star.ts';
import { Random } from '../../src/core/random.ts';
import { isFull } from '../support/full.ts';
import { buildPatterns } from '../../src/games/fifteen/pattern-database.ts';
import { solveByBeamSearch } from '../../src/games/fifteen/beam-solver.ts';
import { play, shuffle, startGame, tileGoing } from '../../src/games/fifteen/rules.ts';
import { idaStar, parsePuzzle, record } from '../../src/index.ts';
import { canSlide, parityProof, slid, solvedTiles } from '../../src/worlds/puzzle/tiles.ts';
import { DIRECTIONS, seeded } from '../support/boards.ts';

const slide = (game, tile) => play(game, { type: 'slide', tile });
const after = (tiles, slides) =>
  slides.reduce((each, tile) => {
    expect(canSlide(each, tile)).toBe(true);
    return slid(each, tile);
  }, tiles);

test('only a tile beside the blank slides, and nothing wraps round an edge', () => {
  const game = startGame([1, 2, 3, 0, 4, 6, 7, 5, 8]);
  expect(game.tiles.filter((tile) => slide(game, tile) !== game)).toEqual([1, 4, 7]);
  expect(DIRECTIONS.map((way) => tileGoing(game.tiles, way))).toEqual([7, undefined, 1, 4]);
});

test('undo takes a move back, and a win ends play and stops the clock', () => {
  const game = play(startGame([1, 2, 3, 4, 0, 6, 7, 5, 8]), { type: 'wait', ms: 40 });
  expect(play(slide(game, 2), { type: 'undo' })).toEqual(game);
  const won = [5, 8].reduce(slide, game);
  expect(won).toMatchObject({ tiles: solvedTiles(3), slides: [5, 8], elapsedMs: 40 });
  for (const move of [{ type: 'slide', tile: 8 }, { type: 'undo' }, { type: 'wait', ms: 9 }])
    expect(play(won, move)).toBe(won);
});

test('shuffles are spread evenly over the boards that can be solved, and never solved', () => {
  const counts = new Map();
  for (let seed = 0; seed < 5500; seed++)
    counts.set(String(shuffle(2, seed)), (counts.get(String(shuffle(2, seed))) ?? 0) + 1);
  expect([counts.size, counts.has('1,2,3,0')]).toEqual([11, false]);
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0);
  // With 10 degrees of freedom, chance passes this once in a thousand times.
  expect(chiSquared).toBeLessThan(29.6);
  for (const width of [3, 4, 5])
    for (let seed = 0; seed < 50; seed++)
      expect(parityProof(shuffle(width, seed), solvedTiles(width))).toBeUndefined();
});

const patterns = Object.fromEntries(
  [2, 3, 4].map((width) => [width, buildPatterns(solvedTiles(width))]),
);

test.each([
  [2, 'blank-last'],
  [3, 'blank-last'],
  [3, 'blank-first'],
  [4, 'blank-last'],
  [4, 'blank-first'],
])(
  'on %i a side with the %s, the fast IDA* needs as few moves as the generator',
  (width, ending) => {
    const goal = solvedTiles(width, ending);
    fc.assert(
      fc.property(
        fc.noBias(fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 90, size: 'max' })),
        (ways) => {
          const tiles = ways.reduce(
            (each, way) => (tileGoing(each, way) ? slid(each, tileGoing(each, way)) : each),
            goal,
          );
          const { slides } = solveShortest(tiles, goal, patterns[width]);
          expect(after(tiles, slides)).toEqual(goal);
          expect(slides).toHaveLength(
            record(idaStar(parsePuzzle(String(tiles), { goal: ending }))).outcome.moves,
          );
        },
      ),
      seeded(40),
    );
  },
);

test.each(
  [0, 1, 2, 3, 4, 5, 6, 7, 8]
    .map((blank) => [3, blank])
    .concat([3, ...(isFull ? [2, 6, 7, 9, 12] : [])].map((blank) => [4, blank])),
)(
  'on %i a side, the fast IDA* is right for any goal with its blank on square %i',
  (width, blank) => {
    const random = new Random(blank);
    const goal = shuffle(width, blank).filter(Boolean).toSpliced(blank, 0, 0);
    const own = [0, width - 1].includes(blank) ? patterns[width] : buildPatterns(goal);
    for (let trial = 0; trial < 6; trial++) {
      let tiles = goal;
      for (let i = 0; i < 70; i++)
        tiles = slid(tiles, tileGoing(tiles, random.pick(DIRECTIONS)) ?? 0);
      const { slides } = solveShortest(tiles, goal, own);
      expect(after(tiles, slides)).toEqual(goal);
      expect(slides).toHaveLength(
        record(idaStar(parsePuzzle(String(tiles), { goal: String(goal) }))).outcome.moves,
      );
    }
  },
);

test('the fast IDA* refuses patterns that were built for another place of the blank', () => {
  const goal = [1, 2, 3, 8, 0, 4, 7, 6, 5];
  expect(() => solveShortest(goal, goal, patterns[3])).toThrow('for another goal');
});

test('the fast IDA* stops when it is told to, and refuses a board that cannot be solved', () => {
  const far = [0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1];
  expect(solveShortest(far, solvedTiles(4), patterns[4], () => false)).toMatchObject({
    slides: undefined,
    nodes: 2 ** 20,
  });
  expect(() => solveShortest([2, 1, 3, 4, 5, 6, 7, 8, 0], solvedTiles(3), patterns[3])).toThrow(
    'cannot be solved',
  );
});

test.each([3, 4, 5])('the quick solver solves shuffles of %i a side', (width) => {
  for (const seed of [1, 2, 3, 4])
    expect(after(shuffle(width, seed), solveByBeamSearch(shuffle(width, seed)))).toEqual(
      solvedTiles(width),
    );
});
