import type { Node } from '../../core/problem.ts';
import { counted } from '../../core/words.ts';
import { say, the } from '../sentence.ts';
import type { World } from '../../worlds/world.ts';
import { thoseThatHold, type Finding } from '../mistakes.ts';
import { waitingIn, type Question } from '../question.ts';
import { diagnoseBestFirst } from './best-first.ts';
import { joinedFirst, joinedLast } from './joining.ts';
import { ifPickedBy } from './other-solver.ts';
import { barrier, isFavoured, nearestToGoal, orderInWords } from './surroundings.ts';

const BY_FRONTIER = { oldest: inQueue, newest: inStack, lowest: diagnoseBestFirst };

export function diagnoseWavefront(question: Question, guess: Node): Finding[] {
  const { run, step } = question;
  const status = run.statusAt(guess, step);
  if (status === 'visited')
    return [{ kind: 'visited', sentence: say`${the(guess)} has been visited already.` }];
  if (status === 'unseen') {
    const sentence = say`${the(guess)} is not waiting, because no visit has added it yet.`;
    return [...barrier(question, guess), { kind: 'too-far', sentence }];
  }
  const findings = BY_FRONTIER[run.frontier!.takes](question, guess, waitingIn(question));
  // In a bidirectional search a goal waits from the start, so it has not been "seen".
  if (!run.problem.isGoal(guess) || findings[0].kind === 'tie' || run.queues.length > 1)
    return findings;
  const sentence = say`${the(guess)} is the goal, but it must wait for its turn like any other cell.`;
  return [{ kind: 'goal-seen', sentence }, ...findings];
}

function inQueue(question: Question, guess: Node, waiting: Node[]): Finding[] {
  const { run, step, answer, solver } = question;
  const line = run.queueWith(answer, step)!;
  if (run.queueWith(guess, step) !== line) {
    const sentence = say`${the(guess)} is in the other wave, and the waves take turns, a whole ring at a time.`;
    return [{ kind: 'other-wave', sentence }];
  }
  const rivals = waiting.filter((node) => run.queueWith(node, step) === line);
  const [moves, fewest] = [guess, answer].map((node) => run.distanceAt(node, step)!);
  // A course teaches such a search before queues and stacks, so it names neither.
  if (solver?.byNumber) {
    return thoseThatHold(
      [
        moves === fewest,
        'tie',
        say`${the(guess)} has the lowest number too, but another cell got that number before it.`,
      ],
      [
        moves > fewest,
        'out-of-turn',
        say`${the(guess)} has the number ${String(moves)}, but a cell with ${String(fewest)} is still waiting.`,
      ],
    );
  }
  // A queue needs no tie-break, so a tie for the fewest moves is still a mistake.
  const tie = moves === fewest ? 'ties for the fewest moves, but it ' : '';
  const isFromStart = line === run.queues[0];
  return [
    ...joinedLast(question, guess, rivals, tie),
    ...thoseThatHold([
      moves === fewest,
      'order',
      say`${the(guess)} is in the queue and ties for the fewest moves, but another cell joined before it.`,
    ]),
    ...(isFromStart ? cheapest(question, guess, rivals) : []),
    ...(isFromStart ? nearestToGoal(question, guess, rivals) : []),
    ...thoseThatHold(
      [
        moves > fewest && run.parentAt(guess, step) === run.nodeAt(step),
        'newest',
        say`${the(guess)} joined the queue only in the last visit.`,
      ],
      [
        moves > fewest,
        'out-of-turn',
        say`${the(guess)} is ${counted(moves, 'move')} away, but a cell that is ${counted(fewest, 'move')} away is still waiting.`,
      ],
    ),
  ];
}

function cheapest(question: Question, guess: Node, rivals: Node[]): Finding[] {
  const { run, step, answer } = question;
  const costTo = (node: Node): number => {
    const path = run.pathTo(node, step);
    return path.slice(1).reduce((sum, next, i) => sum + run.problem.cost(path[i], next), 0);
  };
  if (!(run.problem as World).isWeighted || !isFavoured(costTo, guess, answer, rivals)) return [];
  const sentence = say`${the(guess)} has the cheapest route so far${ifPickedBy('Dijkstra', question, guess)}.`;
  return [{ kind: 'cheapest', sentence }];
}

function inStack(question: Question, guess: Node, waiting: Node[]): Finding[] {
  const { run, step, answer } = question;
  const parent = run.parentAt(guess, step);
  return [
    ...thoseThatHold([
      parent === run.parentAt(answer, step),
      'order',
      say`${the(guess)} is on the stack, but ${the(parent)} pushed another neighbour after it, taking them ${orderInWords(question)}.`,
    ]),
    ...joinedFirst(question, guess, waiting),
    ...nearestToGoal(question, guess, waiting),
    {
      kind: 'out-of-turn',
      sentence: say`${the(guess)} is on the stack, but another cell was pushed after it.`,
    },
  ];
}
