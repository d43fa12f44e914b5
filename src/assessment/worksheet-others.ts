import { runToEnd } from '../core/record.ts';
import { idaStar } from '../solvers/index.ts';
import { Hexes } from '../worlds/hex/hexes.ts';
import { Puzzle } from '../worlds/puzzle/puzzle.ts';
import type { Variator } from './worksheet.ts';

const STEPS_TO_MEASURE_A_PUZZLE = 20_000;

/** Moves the cat and about a third of the blocks. */
export const hexesVariator: Variator<Hexes> = (like, random) => {
  const inner = like.cells.filter((cell) => !like.isGoal(cell));
  if (inner.length === 0) return undefined;
  const start = random.pick(inner);
  const blocked = new Set(
    [...like.blocked].filter((cell) => cell !== start && random.below(3) > 0),
  );
  while (blocked.size < like.blocked.size) {
    const cell = random.below(like.size);
    if (cell !== start) blocked.add(cell);
  }
  return new Hexes(like.width, like.height, start, blocked);
};

/** Scrambles the solved board by as many slides as the model needs. One that cannot be solved stays so. */
export function puzzleVariator(model: Puzzle): Variator<Puzzle> {
  const { width, goalTiles } = model;
  const { result, moves } = runToEnd(idaStar(model), STEPS_TO_MEASURE_A_PUZZLE).outcome!;
  const slides = result === 'found' ? moves : 2 * model.estimate(model.start);

  return (_, random) => {
    const solved = new Puzzle(goalTiles, width, goalTiles);
    const walk = [solved.start];
    for (let left = slides + random.below(3) - 1; left > 0; left--)
      walk.push(
        random.pick(solved.neighbours(walk.at(-1)!).filter((next) => next !== walk.at(-2))),
      );
    const tiles = solved.tiles(walk.at(-1)!);
    const swapped = (tile: number): number => (tile === 1 || tile === 2 ? 3 - tile : tile);
    return new Puzzle(result === 'unreachable' ? tiles.map(swapped) : tiles, width, goalTiles);
  };
}
