import { DIRECTIONS, type Direction } from '../../core/direction.ts';
import type { Node } from '../../core/problem.ts';
import { WalkerRun } from '../../core/runs/walker.ts';
import type { Search, WalkerState } from '../../core/state.ts';
import { counted } from '../../core/words.ts';
import type { Solver } from '../../solvers/solver.ts';
import type { Puzzle } from '../../worlds/puzzle/puzzle.ts';
import type { Tiles } from '../../worlds/puzzle/tiles.ts';
import { tileGoing } from './rules.ts';

export interface Solution {
  /** The tiles to slide, in order. */
  readonly slides: readonly number[];
  readonly isShortest: boolean;
}

export function wayOf(tiles: Tiles, tile: number): Direction {
  return DIRECTIONS.find((way) => tileGoing(tiles, way) === tile)!;
}

export function describe({ slides, isShortest }: Solution): string {
  const moves = counted(slides.length, 'move');
  return isShortest
    ? `A shortest solution has ${moves}.`
    : `This solution has ${moves}, and may not be the shortest.`;
}

/** A solution that is already known, as a walk that the player can step through. */
export function asWalk(puzzle: Puzzle, solution: Solution): Solver<WalkerState> {
  const { slides, isShortest } = solution;
  const route: Node[] = puzzle.pathOf(slides);
  const ways = slides.map((tile, i) => wayOf(puzzle.tiles(route[i]), tile));
  const told = (sentence: (step: number) => string): Solver['events']['move'] => ({
    line: () => '',
    sentence: ({ state }) => [sentence(state.index)],
  });
  return {
    id: 'solution',
    title: isShortest ? 'A shortest solution' : 'A solution, perhaps not the shortest',
    shortTitle: 'Solution',
    needs: [],
    options: [],
    guarantee: 'route',
    *search(): Search<WalkerState> {
      const run = new WalkerRun(puzzle);
      for (const [i, board] of route.entries()) yield run.arrive(board, ways[i - 1] ?? ways[0]);
      return yield* run.end('found', route);
    },
    pseudocode: () => ({}),
    events: {
      start: told(() => describe(solution)),
      move: told(
        (step) =>
          `Slide ${slides[step - 1]} ${ways[step - 1]}. That leaves ${counted(slides.length - step, 'move')}.`,
      ),
      found: told(() => `Solved. ${describe(solution)}`),
    },
  };
}
