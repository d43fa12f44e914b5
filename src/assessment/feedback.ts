import type { Node } from '../core/problem.ts';
import { say } from './sentence.ts';
import { diagnose, ruleOf } from './diagnose.ts';
import type { Finding } from './mistakes.ts';
import type { Question } from './question.ts';

const VERDICTS: Partial<Record<Finding['kind'], string>> = {
  tie: 'Wrong, but only because of the tie-break.',
  aside: 'Wrong, but not counted as a mistake.',
};

/** These say all that is needed, or hold in cases that the rule in short does not cover. */
const NEEDS_NO_RULE: readonly Finding['kind'][] = [
  'tie',
  'aside',
  'wall',
  'other-wave',
  'limit',
  'restart',
  'no-wall',
  'chalk',
];

/**
 * What a student is told of a wrong answer: the verdict, the reason, and the search's own rule. It
 * never names the right answer, so that they can try again.
 */
export function feedbackOn(question: Question, guess: Node): Finding {
  const [{ kind, sentence }, second] = diagnose(question, guess);
  const givesOrder = kind === 'order' && question.run.kind !== 'wavefront';
  const also = givesOrder && second ? say` ${second.sentence}` : [];
  const rule = NEEDS_NO_RULE.includes(kind) || givesOrder ? '' : ` ${ruleOf(question)}`;
  return { kind, sentence: say`${VERDICTS[kind] ?? 'Wrong.'} ${sentence}${also}${rule}` };
}
