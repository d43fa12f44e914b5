// Joins a solver's Python listing and a lane's board into a program that makes the same visits.
import { LIMITS } from '../../programs/limits.ts';
import type { Hints } from '../../programs/recognise/recognition.ts';
import type { Lane } from '../../timeline/lane.ts';
import { definitionOf } from '../../worlds/registry.ts';
import { Grid } from '../../worlds/maze/grid.ts';
import { asPythonGraph, asPythonMaze } from './python-board.ts';
import { pythonListingOf } from './python-listing.ts';

/** A step is about ten lines of Python, and a slow computer must trace them within the time limit. */
const MOST_STEPS = 8000;
const MOST_NODES = 10_000;
/** Python allows 1,000 calls in all. */
const DEEPEST_RECURSION = 900;

type PythonProgram =
  /** `isRedrawn` if the board is not a graph, but had to be written as one. */
  | { readonly source: string; readonly hints: Hints; readonly isRedrawn: boolean }
  | { readonly refusal: 'puzzle' | 'tooLarge' };

export function pythonProgramOf(lane: Lane): PythonProgram {
  const { board, run, solver } = lane;
  if (definitionOf(board).isTooLargeToExplore) return { refusal: 'puzzle' };
  const { lines, functionName, isRecursive, readsCosts } = pythonListingOf(lane);
  const takesHeuristic = solver.needs.includes('estimate');
  const isTooLarge =
    !lane.isWhole ||
    // A heuristic measures the way to each goal.
    lane.lastStep * (takesHeuristic ? 1 + board.goals.length / 10 : 1) > MOST_STEPS ||
    board.size > MOST_NODES ||
    (isRecursive && lane.reach > DEEPEST_RECURSION);
  if (isTooLarge) return { refusal: 'tooLarge' };

  const isMaze = board instanceof Grid && !board.isThin && !board.hasWater;
  const { graph, heuristic, literalOf } = isMaze
    ? asPythonMaze(lane, board, readsCosts)
    : asPythonGraph(lane, readsCosts);
  const goals = board.goals.map(literalOf);
  const [goal, value] =
    goals.length > 1 ? ['goals', `{${goals.join(', ')}}`] : ['goal', goals[0] ?? 'None'];
  const parts = [
    `${lines.join('\n')}\n`,
    `${graph}\nstart = ${literalOf(run.problem.start)}\n${goal} = ${value}`,
    ...(takesHeuristic ? [heuristic()] : []),
    `print(${functionName}(graph, start, ${goal}${takesHeuristic ? ', h' : ''}))\n`,
  ];
  const source = parts.join('\n\n');
  if (new TextEncoder().encode(source).length > LIMITS.sourceBytes) return { refusal: 'tooLarge' };
  const hints = { board: isMaze ? 'maze' : 'graph' };
  return { source, hints, isRedrawn: !isMaze && !board.links };
}
