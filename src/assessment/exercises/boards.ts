// All the boards of an exercise.
import type { ExerciseBoard } from './plain-board.ts';
import type { ExerciseKind } from './definition.ts';
import { denseGraph, largeGraphs, seededGraph, smallGraphs } from './graph-boards.ts';
import { denseMaze, largeMazes, seededMaze, smallMazes } from './maze-boards.ts';

/** How many cycles each seeded board has. With more, trying every path would look endless. */
const CYCLES = [0, 0, 0, 2, 2, 3, 3, 3];
const WITHOUT_PATH = [0, 4];
/** On these trees, each wrong rule gives an order that no other gives, however it breaks ties. */
const TREE_SEEDS = { graph: 32, maze: 54 };

export interface Boards {
  /** Each is built to catch a mistake. */
  readonly small: readonly ExerciseBoard[];
  /**
   * Large enough to show an order of work. The first is a tree with no path, which a search
   * must explore to the end.
   */
  readonly seeded: readonly ExerciseBoard[];
  /** Past the limits that a program may set itself: on costs, on moves and on the digits of a row. */
  readonly large: readonly ExerciseBoard[];
  /**
   * It has a great many paths but few shortest ones, so never marking is slow on it, and marking
   * late is not. A DFS may try every path, and gets none.
   */
  readonly dense?: ExerciseBoard;
}

export function boardsOf({ search, world }: ExerciseKind): Boards {
  const [small, seeded] = world === 'graph' ? [smallGraphs, seededGraph] : [smallMazes, seededMaze];
  const [large, dense] = world === 'graph' ? [largeGraphs, denseGraph] : [largeMazes, denseMaze];
  return {
    large: large(search),
    dense: search === 'dfs' || search === 'wall-follower' ? undefined : dense(search),
    small: small(search),
    seeded: CYCLES.map((cycles, i) =>
      seeded(i > 0 ? i : TREE_SEEDS[world], search, { cycles, hasPath: !WITHOUT_PATH.includes(i) }),
    ),
  };
}
