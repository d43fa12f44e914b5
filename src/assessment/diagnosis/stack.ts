import type { Counter } from '../../core/containers/table.ts';
import { isCheaper } from '../../core/costs.ts';
import type { Node } from '../../core/problem.ts';
import { addition, amount } from '../../core/words.ts';
import { say, the } from '../sentence.ts';
import type { Finding } from '../mistakes.ts';
import type { Question } from '../question.ts';
import { barrier, nearestToGoal, orderInWords, otherOrder } from './surroundings.ts';

export function diagnoseStack(question: Question, guess: Node): Finding[] {
  const { run, rules, step, answer, answerStep } = question;
  const neighboursOf = (node: Node): Node[] => run.problem.neighbours(node, rules.order);
  /** Top first. */
  const stack = run.frontier!.nodesAt(step);
  const parent = run.parentAt(answer, answerStep);
  const pops = parent === undefined ? stack.length : stack.indexOf(parent);

  if (stack.includes(guess)) {
    const place = stack.indexOf(guess);
    return place > 0 && place <= pops
      ? [
          {
            kind: 'aside',
            sentence: say`${the(guess)} is where the search backs up to, but going back is not a new push.`,
          },
        ]
      : [{ kind: 'visited', sentence: say`${the(guess)} is on the stack already.` }];
  }
  if (run.statusAt(guess, step) === 'visited' && run.frontier!.forgets !== 'round')
    return [{ kind: 'visited', sentence: say`${the(guess)} has been visited and popped already.` }];

  if (parent === undefined && run.frontier!.forgets !== 'round') {
    const sentence = say`${the(guess)} has not been seen, but DFS begins again at the first unseen cell, taking them ${orderInWords(question)}.`;
    return [{ kind: 'restart', sentence }];
  }

  const place = stack.findIndex((node) => neighboursOf(node).includes(guess));
  if (place < 0) {
    const sentence = say`${the(guess)} cannot be reached in one move from any cell on the stack.`;
    return [...barrier(question, guess), { kind: 'too-far', sentence }];
  }
  const from = stack[place];
  const refusal = refusedInRound(question, from, guess);
  if (refusal) return [refusal];
  if (run.problem.isGoal(from))
    return [
      {
        kind: 'too-far',
        sentence: say`${the(guess)} is a neighbour of the goal, but a route ends at the goal.`,
      },
    ];

  const ways = neighboursOf(from);
  const wayOn = place === pops ? answer : stack[place - 1];
  if (place < pops || ways.indexOf(guess) < ways.indexOf(wayOn))
    return [
      { kind: 'tried', sentence: say`${the(guess)} has been tried from ${the(from)} already.` },
    ];
  if (place > pops) {
    const sentence = say`${the(guess)} is a neighbour of ${the(from)}, which is lower down the stack.`;
    return [{ kind: 'oldest', sentence }];
  }
  const open = ways.filter(
    (node) => !stack.includes(node) && (run.frontier!.forgets === 'round' || run.statusAt(node, step) === 'unseen'),
  );
  return [otherOrder(question, from, guess), ...nearestToGoal(question, guess, open)];
}

/** Why a search that deepens would not make this move in this round, if it would not. */
function refusedInRound(question: Question, from: Node, guess: Node): Finding | undefined {
  const { run, step } = question;
  const limit = (run.containers.get('limit') as Counter | undefined)?.at(step);
  if (limit === undefined) return undefined;

  const score = run.settings.estimate && run.frontier!.scoreAt!(from, step);
  if (score) {
    const g = score.cost + run.problem.cost(from, guess);
    const h = run.settings.estimate!(guess);
    const sentence = say`${the(guess)} would have f = ${addition(g, h)} by way of ${the(from)}, which is over the limit of ${amount(limit)}.`;
    return isCheaper(limit, g + h) ? { kind: 'limit', sentence } : undefined;
  }
  const depth = run.distanceAt(from, step)! + 1;
  if ((run.distanceAt(guess, step) ?? Infinity) <= depth)
    return {
      kind: 'visited',
      sentence: say`${the(guess)} has been reached in this round already, in no more moves than by way of ${the(from)}.`,
    };
  const sentence = say`${the(guess)} would be at depth ${String(depth)} by way of ${the(from)}, which is past the limit of ${String(limit)}.`;
  return depth > limit ? { kind: 'limit', sentence } : undefined;
}
