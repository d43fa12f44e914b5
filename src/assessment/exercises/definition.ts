// What an exercise is, and those that are built in.
import type { ExerciseBoard } from './plain-board.ts';

export const SEARCHES = ['bfs', 'dfs', 'dijkstra', 'astar', 'wall-follower'] as const;
export type Search = (typeof SEARCHES)[number];

/** Plain JSON. */
export interface Exercise {
  readonly id: string;
  /** A wall follower needs a maze. */
  readonly search: Search;
  readonly world: 'graph' | 'maze';
  /** `find_path` may also be written `findPath`, and the other way round. */
  readonly functionName: string;
  /** An author's own code, in place of the empty function. */
  readonly starter?: { readonly python?: string; readonly javascript?: string };
  /** An author's own, from `exerciseBoard`. They are checked after ours. */
  readonly boards?: readonly ExerciseBoard[];
}

export type ExerciseKind = Pick<Exercise, 'search' | 'world'>;

export const BUILT_IN_EXERCISES: readonly Exercise[] = SEARCHES.flatMap((search): Exercise[] =>
  search === 'wall-follower'
    ? [{ id: search, search, world: 'maze', functionName: 'wall_follower' }]
    : [
        { id: search, search, world: 'graph', functionName: search },
        { id: `${search}-maze`, search, world: 'maze', functionName: search },
      ],
);

export function builtInExercise(id: string): Exercise | undefined {
  return BUILT_IN_EXERCISES.find((exercise) => exercise.id === id);
}

export function hasCosts(search: Search): boolean {
  return search === 'dijkstra' || search === 'astar';
}
