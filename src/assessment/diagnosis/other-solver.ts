import type { Node } from '../../core/problem.ts';
import { astar, bfs, dijkstra, greedy } from '../../solvers/index.ts';
import type { Question } from '../question.ts';

const SEARCHES = { BFS: bfs, Dijkstra: dijkstra, 'greedy search': greedy, 'A*': astar };

/**
 * `, so BFS would pick it`, if that solver makes the same visits up to the question and then takes
 * the guess. Its rule alone does not settle this: it may hold other paths, or break a tie.
 */
export function ifPickedBy(name: keyof typeof SEARCHES, question: Question, guess: Node): string {
  const { run, rules, step } = question;
  const visitsSoFar = run.visits.countUpTo(step);
  let visits = 0;
  for (const { event, node } of SEARCHES[name](run.problem, rules)) {
    if (event !== 'take') continue;
    if (visits === visitsSoFar) return node === guess ? `, so ${name} would pick it` : '';
    if (node !== run.nodeAt(run.visits.get(visits++))) break;
  }
  return '';
}
