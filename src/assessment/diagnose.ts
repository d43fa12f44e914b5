import type { Node } from '../core/problem.ts';
import { say, the } from './sentence.ts';
import type { Ranking } from '../solvers/solver.ts';
import { diagnoseStack } from './diagnosis/stack.ts';
import { isBlocked } from './diagnosis/surroundings.ts';
import { diagnoseWalker, handRule } from './diagnosis/walker.ts';
import { diagnoseWavefront } from './diagnosis/wavefront.ts';
import type { Finding } from './mistakes.ts';
import type { Question } from './question.ts';

const BY_KIND = { wavefront: diagnoseWavefront, stack: diagnoseStack, walker: diagnoseWalker };

const BEST_FIRST_RULES: Record<Ranking, string> = {
  g: 'Dijkstra takes the cell with the lowest g, the cost so far.',
  h: 'Greedy search takes the cell with the lowest h, the estimate.',
  f: 'A* takes the cell with the lowest f = g + h.',
};

/** The reasons why this guess is wrong, the most useful first. A right one has none. */
export function diagnose(question: Question, guess: Node): Finding[] {
  if (guess === question.answer) return [];
  if (isBlocked(question.run.problem, guess))
    return [{ kind: 'wall', sentence: say`${the(guess)} is a wall, and no search enters a wall.` }];
  return BY_KIND[question.run.kind](question, guess);
}

/** The search's own rule, to set against the one that was followed. */
export function ruleOf(question: Question): string {
  const { run, solver } = question;
  if (run.kind === 'stack')
    return 'The search goes on from the newest cell on the stack that has a neighbour to push.';
  if (run.containers.has('marks')) return 'The walker follows the marks on the passages from its own cell.';
  if (run.kind === 'walker') return handRule(question);
  if (solver?.byNumber) return 'The wave goes on from the lowest number.';
  return {
    oldest: `${run.queues.length > 1 ? 'Each wave' : 'BFS'} takes the cell that joined its queue first.`,
    newest: 'This search takes the cell on top of the stack.',
    lowest: BEST_FIRST_RULES[solver?.ranks ?? 'g'],
  }[run.frontier!.takes];
}
