import type { EdgeTable } from '../../core/containers/edge-table.ts';
import { stateAt } from '../../core/state-view.ts';
import { otherHand, sideOf, turn } from '../../core/direction.ts';
import type { Direction, Hand, Side } from '../../core/direction.ts';
import type { Node } from '../../core/problem.ts';
import type { WalkerState } from '../../core/state.ts';
import { handOnWall, sidesToTry } from '../../solvers/common/headings.ts';
import { say, the } from '../sentence.ts';
import type { Finding, Mistake } from '../mistakes.ts';
import type { Question } from '../question.ts';
import { barrier, otherOrder, wayFrom } from './surroundings.ts';

const WRONG_SIDES: Record<Side, [Mistake, place: string]> = {
  ahead: ['straight', 'straight ahead'],
  back: ['turning-back', 'behind the walker'],
  left: ['wrong-turn', "on the walker's left"],
  right: ['wrong-turn', "on the walker's right"],
};

export function diagnoseWalker(question: Question, guess: Node): Finding[] {
  const { run, step } = question;
  const here = run.nodeAt(step);
  if (guess === here)
    return [{ kind: 'aside', sentence: say`${the(guess)} is where the walker stands now.` }];

  const way = wayFrom(run.problem, here, guess);
  if (!way) {
    const sentence = say`${the(guess)} is not one move up, right, down or left from ${the(here)}.`;
    return [...barrier(question, guess), { kind: 'too-far' as const, sentence }].slice(0, 1);
  }
  return [run.containers.has('marks') ? byChalk(question, guess) : byHand(question, guess, way)];
}

/** The wall follower's rule where it stands, which depends on whether it has a wall to follow. */
export function handRule(question: Question): string {
  const { heading } = stateAt(question.run, question.step) as WalkerState;
  const sides = sidesWith(question.rules.hand, question).join(', ');
  return `It faces ${heading}, and here it tries ${sides}, in that order.`;
}

function sidesWith(hand: Hand, { run, step }: Question): Side[] {
  const { node, heading } = stateAt(run, step) as WalkerState;
  return sidesToTry(handOnWall(run.problem.compass!, node, heading, hand), hand);
}

function byHand(question: Question, guess: Node, way: Direction): Finding {
  const { run, rules, step } = question;
  const { node: here, heading } = stateAt(run, step) as WalkerState;
  const [hand, other] = [rules.hand, otherHand(rules.hand)];
  const isOpen = (side: Side): boolean =>
    run.problem.compass!.step(here, turn(heading, side)) !== undefined;
  const side = sideOf(heading, way);

  if (sidesWith(hand, question)[0] === 'ahead' && isOpen('ahead')) {
    const sentence = say`${the(guess)} needs a turn, but the walker has no wall on its ${hand} to follow, so it goes straight on.`;
    return { kind: 'no-wall', sentence };
  }
  if (side === sidesWith(other, question).find(isOpen)) {
    const sentence = say`${the(guess)} is where the walker would step with its ${other} hand on the wall, but it uses its ${hand} hand.`;
    return { kind: 'other-hand', sentence };
  }
  const [kind, place] = WRONG_SIDES[side];
  return {
    kind,
    sentence: say`${the(guess)} is ${place}, but a way that it tries earlier is open.`,
  };
}

function byChalk(question: Question, guess: Node): Finding {
  const { run, step, answer } = question;
  const here = run.nodeAt(step);
  const [marks, taken] = [guess, answer].map((node) => (run.containers.get('marks') as EdgeTable).at(here, node, step) ?? 0);
  const chalk = (text: string): Finding => ({
    kind: 'chalk',
    sentence: say`${the(guess)} ${text}`,
  });

  if (marks === 2) return chalk('is along a passage with two marks, which is never taken again.');
  if (taken === 0)
    return marks === 0
      ? otherOrder(question, here, guess)
      : chalk('is along a passage with a mark, and there is still a passage with none.');
  return chalk(
    'is open, but a new passage has just led to a cell with older marks, so the walker must turn round.',
  );
}
