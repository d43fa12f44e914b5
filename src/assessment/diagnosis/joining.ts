// Wrong answers that go by when a node joined the frontier.
import type { Node } from '../../core/problem.ts';
import { say, the } from '../sentence.ts';
import { thoseThatHold, type Finding } from '../mistakes.ts';
import type { Question } from '../question.ts';

/** `lead` comes between the guess and "joined last". */
export function joinedLast(question: Question, guess: Node, waiting: Node[], lead = ''): Finding[] {
  const order = orderOfJoining(question, guess, waiting);
  return thoseThatHold([
    order.slice(order.indexOf(guess)).every((node) => node === guess),
    'newest',
    say`${the(guess)} ${lead}joined last, so a stack would pick it.`,
  ]);
}

export function joinedFirst(question: Question, guess: Node, waiting: Node[]): Finding[] {
  const order = orderOfJoining(question, guess, waiting);
  return thoseThatHold([
    order.slice(0, order.lastIndexOf(guess)).every((node) => node === guess),
    'oldest',
    say`${the(guess)} has waited longest, so a queue would pick it.`,
  ]);
}

/** A node is listed each time that it joined, as a copy or with a cheaper path. */
function orderOfJoining({ run, step }: Question, guess: Node, waiting: Node[]): Node[] {
  const line = run.queueWith(guess, step)!;
  const [wanted, count] = [new Set(waiting), line.countAt(step)];
  const order: Node[] = [];
  for (let entry = 0; entry < count; entry++)
    if (wanted.has(line.nodeOf(entry))) order.push(line.nodeOf(entry));
  return order;
}
