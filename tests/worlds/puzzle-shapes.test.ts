import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { readStoredWorld } from '../../src/storage/stored-world.ts';
import { writeWorld } from '../../src/worlds/registry.ts';
import { astar, idaStar, parsePuzzle, record } from '../../src/index.ts';
import { isFull } from '../support/full.ts';

function shuffled(count, random) {
  const left = Array.from({ length: count }, (_, tile) => tile);
  return [...left].map(() => left.splice(random.below(left.length), 1)[0]);
}

const written = (tiles, width) =>
  tiles.map((tile, square) => tile + ((square + 1) % width ? ' ' : '\n')).join('');

const permutations = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, i) =>
        permutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest]),
      );

/** The fewest moves to the goal from each board, found with none of the product's code. */
function distancesTo(goal, width) {
  const distances = new Map([[goal.join(''), 0]]);
  for (const [board, distance] of distances) {
    const blank = board.indexOf('0');
    const beside = [blank - width, blank + width];
    if (blank % width > 0) beside.push(blank - 1);
    if (blank % width < width - 1) beside.push(blank + 1);
    for (const square of beside.filter((each) => board[each])) {
      const next = board.replace('0', '_').replace(board[square], '0').replace('_', board[square]);
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

test.each([
  [2, 2],
  [2, 3],
  [3, 2],
  [2, 4],
  ...(isFull
    ? [
        [4, 2],
        [3, 3],
      ]
    : []),
])(
  'on %i rows of %i with a random goal, parity, heuristics and searches agree with brute force',
  (height, width) => {
    for (let seed = 0; seed < (isFull ? 4 : 1); seed++) {
      const random = new Random(10 * seed + width);
      const goal = shuffled(height * width, random);
      const distances = distancesTo(goal, width);
      const boards =
        goal.length <= 6
          ? permutations(goal)
          : Array.from({ length: 100 }, () => shuffled(goal.length, random));
      for (const [i, tiles] of boards.entries()) {
        const puzzle = parsePuzzle(written(tiles, width) + written(goal, width));
        const moves = distances.get(tiles.join(''));
        expect([puzzle.height, puzzle.width, !puzzle.whyUnsolvable()]).toEqual([
          height,
          width,
          moves !== undefined,
        ]);
        if (moves === undefined) continue;
        const [misplaced, manhattan] = ['misplaced', 'manhattan'].map((kind) =>
          puzzle.estimate(puzzle.start, kind),
        );
        expect(misplaced).toBe(
          tiles.filter((tile, square) => tile && tile !== goal[square]).length,
        );
        expect(misplaced <= manhattan && manhattan <= moves && (moves - manhattan) % 2 === 0).toBe(
          true,
        );
        if (i % 30 > 0 && !(isFull && goal.length <= 6)) continue;
        for (const search of moves < 22 ? [astar, idaStar] : [astar])
          expect(record(search(puzzle)).outcome.moves).toBe(moves);
      }
    }
  },
);

test('a puzzle of any shape and goal is read, stored and read again unchanged', () => {
  const random = new Random(1);
  for (let trial = 0; trial < (isFull ? 8000 : 160); trial++) {
    const [height, width] = [2 + (trial % 4), 2 + ((trial >> 2) % 4)];
    const boards = [0, 1].map(() => shuffled(height * width, random));
    const size = random.pick(['', `${height} ${width}\n`, `${height}x${width}\n`]);
    const text = size + boards.map((tiles) => written(tiles, width)).join(random.pick(['', '\n']));
    const { text: stored, ...settings } = writeWorld(parsePuzzle(text));
    const puzzle = readStoredWorld('puzzle', stored, settings);
    expect([puzzle.width, puzzle.tiles(puzzle.start), puzzle.goalTiles], text).toEqual([
      width,
      ...boards,
    ]);
  }
});

test.each([
  [
    '1 2 3/4 5 6/7 8 0',
    '1 2 3/8 0 4/7 6 5',
    '7 pairs of tiles in the opposite order to the goal. That number',
  ],
  ['2 1 3/4 5 0', 'blank-first', '1 pair of tiles out of order. That number'],
  [
    '1 2/0 3/4 5',
    'blank-last',
    '0 pairs of tiles out of order, and the blank is 1 row from its place',
  ],
])('the proof that %s cannot reach %s counts from that goal', (text, goal, words) => {
  expect(parsePuzzle(text, { goal }).whyUnsolvable()).toContain(words);
});
