// Random boards, and an oracle that reads their text and shares no code with the solvers.
import fc from 'fast-check';
import { resolveOptions } from '../../src/solvers/options.ts';
import { isFull } from './full.ts';

export const DIRECTIONS = ['up', 'right', 'down', 'left'];
const OFFSETS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

export const seeded = (numRuns = 150) => ({ seed: 20_26, numRuns });
/** For a slow property: a quick run makes only the first third of the trials. */
export const seededSample = (numRuns = 150) => seeded(isFull ? numRuns : Math.ceil(numRuns / 3));

const cell = (x, y) => String.fromCharCode(65 + x) + (y + 1);
const point = (name) => [name.charCodeAt(0) - 65, Number(name.slice(1)) - 1];

const boardsUpTo = (max) =>
  fc
    .record({
      width: fc.integer({ min: 1, max }),
      height: fc.integer({ min: 1, max }),
      density: fc.constantFrom(0, 15, 30, 45),
      rolls: fc.noBias(fc.array(fc.nat(99), { minLength: 81, maxLength: 81 })),
      ends: fc.noBias(fc.array(fc.nat(999), { minLength: 2, maxLength: 4 })),
    })
    .map(({ width, height, density, rolls, ends }) => {
      const spots = ends.map((end) => end % (width * height));
      const symbol = (spot) => (rolls[spot] < density && !spots.includes(spot) ? '#' : '.');
      const rows = Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (_, x) => symbol(y * width + x)).join(''),
      );
      const [start, ...goal] = spots.map((spot) => cell(spot % width, Math.floor(spot / width)));
      return { text: rows.join('\n'), start, goal };
    });

export const boards = boardsUpTo(9);
/** Small enough to list every route. */
export const tinyBoards = boardsUpTo(3);

export const options = fc
  .record({
    order: fc.shuffledSubarray(DIRECTIONS, { minLength: 4 }),
    hand: fc.constantFrom('left', 'right'),
    convention: fc.constantFrom('none', 'cs188', 'cs50'),
    mark: fc.constantFrom('add', 'take'),
    goalTest: fc.constantFrom('take', 'add'),
    ties: fc.constantFrom('oldest', 'newest', 'nearest', 'name'),
    estimate: fc.constantFrom('auto', 'euclidean', 'zero'),
    weight: fc.constantFrom(1, 1, 0.5),
    reopen: fc.boolean(),
    restart: fc.boolean(),
    countGoal: fc.boolean(),
  })
  .map(resolveOptions);

export function neighboursIn({ text }, name, order = DIRECTIONS) {
  const rows = text.split('\n');
  const [x, y] = point(name);
  return order
    .map((direction) => [x + OFFSETS[direction][0], y + OFFSETS[direction][1]])
    .filter(([column, row]) => rows[row]?.[column] === '.')
    .map(([column, row]) => cell(column, row));
}

/** Relaxes every move until nothing changes, so it depends on no queue. */
export function distancesIn(board) {
  const distances = new Map([[board.start, 0]]);
  for (let changed = true; changed;) {
    changed = false;
    for (const [name, distance] of distances) {
      for (const next of neighboursIn(board, name)) {
        if (distances.get(next) <= distance + 1) continue;
        distances.set(next, distance + 1);
        changed = true;
      }
    }
  }
  return distances;
}

export function fewestMovesIn(board) {
  const distances = distancesIn(board);
  return Math.min(...board.goal.map((goal) => distances.get(goal) ?? Infinity));
}

export const DETOUR = `
  ...#.......
  .#.#.###.#.
  .#...#...#.
  .###.#.###.
  S....#..G#.
  .#.###.###.
  .#.........`;
