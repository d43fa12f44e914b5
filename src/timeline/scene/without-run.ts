// Boards with no search on them: worksheets' figures, and thumbnails. A lesson does not load these.
import { bfs } from '../../solvers/bfs.definition.ts';
import type { SolverConfig } from '../../solvers/config.ts';
import { resolveOptions } from '../../solvers/options.ts';
import type { Puzzle } from '../../worlds/puzzle/puzzle.ts';
import type { World, WorldKind } from '../../worlds/world.ts';
import { READY } from '../lane.ts';
import { RunSet } from '../run-set.ts';
import { assertFewCells } from './cells-figure.ts';
import type { Figure } from './drawing.ts';
import { assertFewNodes, graphFigure } from './graph/figure.ts';
import { hexFigure } from './hex/figure.ts';
import { mazeFigure } from './maze/figure.ts';
import { thumbnail } from './maze/thumbnail.ts';
import { puzzleFigure } from './puzzle/figure.ts';
import { tilesOf } from './puzzle/tiles.ts';
import { sceneAt } from './scene.ts';
import type { Scene, Size } from './scene-data.ts';

interface Drawings {
  figure(boards: readonly World[], configs: readonly SolverConfig[]): Figure;
  assertPrintable?(board: World): void;
  /** Left out where the scene before a search starts does as well. */
  thumbnail?(board: World): Scene;
}

const DRAWINGS: Record<WorldKind, Drawings> = {
  maze: { figure: mazeFigure, assertPrintable: assertFewCells, thumbnail },
  graph: { figure: graphFigure, assertPrintable: assertFewNodes },
  hexes: { figure: hexFigure, assertPrintable: assertFewCells },
  puzzle: { figure: puzzleFigure, thumbnail: (board: Puzzle) => tilesOf(board, board.start) },
};

export function figureFor(boards: readonly World[], configs: readonly SolverConfig[]): Figure {
  return DRAWINGS[boards[0].kind].figure(boards, configs);
}

/** Throws if it is too large for paper. It is quick, so that it can come before any search. */
export function assertPrintable(board: World): void {
  DRAWINGS[board.kind].assertPrintable?.(board);
}

export function thumbnailOf(board: World, room?: Size): Scene {
  const own = DRAWINGS[board.kind].thumbnail;
  if (own) return own(board);
  const configs = [{ solver: bfs.solver, options: resolveOptions({}) }];
  return sceneAt(new RunSet({ board, configs }).standIns()[0], READY, { room });
}
