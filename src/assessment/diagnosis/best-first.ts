import { compareCosts } from '../../core/costs.ts';
import type { Node } from '../../core/problem.ts';
import { amount } from '../../core/words.ts';
import { tiesInForce } from '../../solvers/config.ts';
import type { ResolvedOptions } from '../../solvers/options.ts';
import { say, the, type Sentence } from '../sentence.ts';
import type { Finding } from '../mistakes.ts';
import type { Question } from '../question.ts';
import { joinedFirst, joinedLast } from './joining.ts';
import { ifPickedBy } from './other-solver.ts';
import { isFavoured, nearestToGoal } from './surroundings.ts';

const TIES: Record<ResolvedOptions['ties'], string> = {
  oldest: 'the oldest entry',
  newest: 'the newest entry',
  nearest: 'the lower h, and then to the oldest entry',
  name: 'the first by name',
};

/** For a guess that is waiting in a priority queue. */
export function diagnoseBestFirst(question: Question, guess: Node, waiting: Node[]): Finding[] {
  const { run, step, answer, rules, solver } = question;
  const ranks = solver?.ranks ?? 'g';
  const [key, g, h] = (['key', 'cost', 'estimate'] as const).map(
    (part) => (node: Node) => run.frontier!.scoreAt!(node, step)![part],
  );
  const findings: Finding[] = [];
  const note = (kind: Finding['kind'], rest: Sentence): void =>
    void findings.push({ kind, sentence: say`${the(guess)} ${rest}.` });

  if (compareCosts(key(guess), key(answer)) === 0) {
    const winner = TIES[solver ? tiesInForce({ solver, options: rules }) : 'oldest'];
    note(
      'tie',
      say`ties for the lowest ${ranks}, ${amount(key(guess))}, but a tie goes to ${winner}`,
    );
    return findings;
  }

  const favours = (measure: (node: Node) => number): boolean =>
    isFavoured(measure, guess, answer, waiting);
  const picks = (name: Parameters<typeof ifPickedBy>[0]): string =>
    ifPickedBy(name, question, guess);
  const lastMove = (node: Node): number => run.problem.cost(run.parentAt(node, step)!, node);
  const [cost, estimate] = [amount(g(guess)), amount(h(guess))];

  if (favours(g)) note('cost-only', say`has the lowest g, ${cost}${picks('Dijkstra')}`);
  if (favours(h)) note('nearest', say`has the lowest h, ${estimate}${picks('greedy search')}`);
  if (ranks === 'h' && favours((node) => g(node) + h(node)))
    note('with-cost', say`has the lowest g + h${picks('A*')}`);
  if (ranks === 'g' && isFewestMovesAway(question, guess, waiting))
    note(
      'fewest-moves',
      say`is the fewest moves from the start${picks('BFS')}, but it has g = ${cost}`,
    );
  if (ranks === 'g' && favours(lastMove))
    note('last-move', say`has the cheapest last move, but its whole route has g = ${cost}`);
  findings.push(
    ...nearestToGoal(question, guess, waiting),
    ...joinedLast(question, guess, waiting),
    ...joinedFirst(question, guess, waiting),
  );
  note(
    'out-of-turn',
    say`has ${ranks} = ${amount(key(guess))}, but another waiting cell has a lower ${ranks}`,
  );
  return findings;
}

/** By any path. The cheapest path, which the search holds, may have more moves. */
function isFewestMovesAway({ run, answer }: Question, guess: Node, waiting: Node[]): boolean {
  const { problem } = run;
  const [wanted, seen] = [new Set(waiting), new Set([problem.start])];
  let ring = [problem.start];
  while (!ring.some((node) => wanted.has(node))) {
    ring = [...new Set(ring.flatMap((node) => problem.neighbours(node)))].filter(
      (node) => !seen.has(node),
    );
    for (const node of ring) seen.add(node);
  }
  return ring.includes(guess) && !ring.includes(answer);
}
