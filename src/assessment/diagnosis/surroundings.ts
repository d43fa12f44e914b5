// What the diagnoses of all three kinds of state ask about a board.
import { compareCosts, isCheaper } from '../../core/costs.ts';
import { DIRECTIONS, type Direction } from '../../core/direction.ts';
import type { Node, Problem } from '../../core/problem.ts';
import { say, the } from '../sentence.ts';
import { WALL, WATER } from '../../worlds/maze/cells.ts';
import type { World } from '../../worlds/world.ts';
import { thoseThatHold, type Finding } from '../mistakes.ts';
import type { Question } from '../question.ts';

export function isBlocked(problem: Problem, node: Node): boolean {
  const board = problem as World;
  if (board.kind === 'hexes') return board.blocked.has(node);
  return board.kind === 'maze' && board.terrain(node) === WALL;
}

/** For a guess that no move leads to from where the search stands. */
export function barrier({ run, step }: Question, guess: Node): Finding[] {
  const [board, here] = [run.problem as World, run.nodeAt(step)];
  const isBeside =
    board.kind === 'maze' && DIRECTIONS.some((way) => board.beside(here, way) === guess);
  const isWet = (node: Node): boolean => board.kind === 'maze' && board.terrain(node) === WATER;
  const isOneWay = board.kind === 'graph' && board.link(guess, here) !== undefined;
  return thoseThatHold(
    [
      isBeside && isWet(here) !== isWet(guess),
      'wall',
      say`No move crosses the shore between ${the(here)} and ${the(guess)}.`,
    ],
    [
      isBeside && isWet(here) === isWet(guess),
      'wall',
      say`A wall stands between ${the(here)} and ${the(guess)}.`,
    ],
    [isOneWay, 'too-far', say`The edge between ${the(guess)} and ${the(here)} runs the other way.`],
  );
}

export function wayFrom({ compass }: Problem, from: Node, to: Node): Direction | undefined {
  return DIRECTIONS.find((way) => compass?.step(from, way) === to);
}

/** Whether going by this measure would choose the guess, and would not choose the answer. */
export function isFavoured(
  measure: (node: Node) => number,
  guess: Node,
  answer: Node,
  rivals: readonly Node[],
): boolean {
  const own = measure(guess);
  return (
    isCheaper(own, measure(answer)) && rivals.every((node) => compareCosts(own, measure(node)) <= 0)
  );
}

/** For a search that has no heuristic of its own. */
export function nearestToGoal(
  { run: { problem }, answer, solver }: Question,
  guess: Node,
  rivals: readonly Node[],
): Finding[] {
  if (solver?.needs.includes('estimate') || !problem.goals?.length) return [];
  const kind = problem.estimates?.find((each) => each !== 'zero');
  const nearness = (node: Node): number => problem.estimate?.(node, kind) ?? 0;
  return thoseThatHold([
    isFavoured(nearness, guess, answer, rivals),
    'nearest',
    say`${the(guess)} looks nearest to the goal, but this search does not look at where the goal is.`,
  ]);
}

/** The order in force, as it ends "neighbours are tried ...". */
export function orderInWords({ run, rules: { order } }: Question): string {
  const board = run.problem as World;
  if (board.kind === 'hexes') return 'clockwise from the left';
  if (board.kind === 'graph')
    return { reverse: 'from Z to A', listed: 'as listed' }[String(order)] ?? 'from A to Z';
  const ways = `in the order ${String(order).replaceAll(',', ', ')}`;
  if (board.kind === 'puzzle') return `by moving the blank ${ways}`;
  return board.hasDiagonals && run.kind !== 'walker' ? `${ways}, and then the diagonals` : ways;
}

/** For a guess and an answer that are both neighbours of one node. */
export function otherOrder(question: Question, from: Node, guess: Node): Finding {
  const sentence = say`${the(guess)} is a neighbour of ${the(from)}, but another comes before it when they are tried ${orderInWords(question)}.`;
  return { kind: 'order', sentence };
}
