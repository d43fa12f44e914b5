// Wrong answers that go by when a node joined the frontier.
import type { Node } from '../../core/problem.ts';
import { reason, type Diagnosis } from '../mistakes.ts';
import type { Question } from '../question.ts';

/** `isTied` says that the guess ties for the fewest moves. */
export function joinedLast(
  question: Question,
  guess: Node,
  waiting: Node[],
  isTied = false,
): Diagnosis | false {
  const order = orderOfJoining(question, guess, waiting);
  const isLast = order.slice(order.indexOf(guess)).every((node) => node === guess);
  return isLast && reason('newest', 'diagnosis.joinedLast', { isTied });
}

export function joinedFirst(question: Question, guess: Node, waiting: Node[]): Diagnosis | false {
  const order = orderOfJoining(question, guess, waiting);
  const isFirst = order.slice(0, order.lastIndexOf(guess)).every((node) => node === guess);
  return isFirst && reason('oldest', 'diagnosis.joinedFirst');
}

/** A node is listed each time that it joined, as a copy or with a cheaper path. */
function orderOfJoining({ run, step }: Question, guess: Node, waiting: Node[]): Node[] {
  const queue = run.queueWith(guess, step)!;
  const [wanted, count] = [new Set(waiting), queue.countAt(step)];
  const order: Node[] = [];
  for (let entry = 0; entry < count; entry++)
    if (wanted.has(queue.nodeOf(entry))) order.push(queue.nodeOf(entry));
  return order;
}
