// A search from the goal is a search from the start of the reversed board.
import { isMaze, Model } from './model.ts';
import type { ExerciseBoard } from './plain-board.ts';
import type { Trial } from './trial.ts';

/** Its edges turned round, and its start and goal swapped. It has no heuristic. */
export function reversed(board: ExerciseBoard): ExerciseBoard {
  if (isMaze(board)) return { ...board, start: board.goal, goal: board.start };
  const model = new Model(board);
  const edges = model.nodes.map((to) => {
    const costs = model.nodes
      .filter((from) => model.cost(from, to) < Infinity)
      .map((from) => [model.name(from), model.cost(from, to)] as const);
    const isList = Array.isArray(board.graph[board.start]);
    return [model.name(to), isList ? costs.map(([name]) => name) : Object.fromEntries(costs)];
  });
  return { graph: Object.fromEntries(edges), start: board.goal, goal: board.start };
}

export function readBackwards(trial: Trial): Trial {
  return { ...trial, model: new Model(reversed(trial.model.board)) };
}
