import { DIRECTIONS, type Direction } from '../../core/direction.ts';
import type { Message } from '../../locales/message.ts';
import { msg } from '../../locales/solvers.ts';
import { defineSolver } from '../../solvers/define-solver.ts';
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

export function describe({ slides, isShortest }: Solution): Message {
  return msg('solution.length', { isShortest, count: slides.length });
}

/** A solution that is already known, as a walk that the player can step through. */
export function asWalk(puzzle: Puzzle, solution: Solution): Solver {
  const { slides, isShortest } = solution;
  const path = puzzle.pathOf(slides);
  const ways = slides.map((tile, i) => wayOf(puzzle.tiles(path[i]), tile));
  return defineSolver({
    id: 'solution',
    builtIn: {},
    title: msg('solution.title', { isShortest }),
    shortTitle: msg('solution.shortTitle'),
    options: [],
    *search(_, run) {
      for (const [i, board] of path.entries()) {
        run.walker().moveTo(board, ways[i - 1] ?? ways[0]);
        yield run.step(i === 0 ? 'start' : 'move', board);
      }
      return { result: 'found', path };
    },
    events: {
      start: describe(solution),
      move: ({ state: { index } }) =>
        msg('solution.slide', {
          tile: slides[index - 1],
          way: ways[index - 1],
          count: slides.length - index,
        }),
      found: [msg('solution.solved'), describe(solution)],
    },
  }).solver;
}
