// What is wrong with a path that a student's code gave. Check and the matchers share these.
import { isCheaper } from '../core/costs.ts';
import { hasEdge, type Node, type Problem } from '../core/problem.ts';
import { amount } from '../core/words.ts';
import { msg } from '../locales/checks.ts';
import { ENGLISH } from '../locales/format.ts';
import { inOrder, type ListValue, type Message } from '../locales/message.ts';
import type { World } from '../worlds/world.ts';
import type { CodeMistake } from './code-mistakes.ts';

const MOST_NAMES = 40;

export interface PathFlaw {
  readonly sentence: Message;
  readonly at: Node;
  readonly mistake?: CodeMistake;
}

/** Why these nodes, at least one, do not lead from the start to a goal. */
export function illegalIn(path: readonly Node[], problem: Problem): PathFlaw | undefined {
  const flaw = firstFlaw(path, problem);
  return flaw && { ...flaw, mistake: mistakeIn(path, problem) ?? flaw.mistake };
}

function firstFlaw(path: readonly Node[], problem: Problem): PathFlaw | undefined {
  const name = (node: Node): string => problem.name(node);
  const [first, last] = [path[0], path.at(-1)!];
  if (first !== problem.start) {
    const ends = { first: name(first), start: name(problem.start) };
    const sentence = msg('path.begins', { ...ends, isReversed: last === problem.start });
    return { sentence, at: first };
  }
  for (let move = 1; move < path.length; move++) {
    const [from, to] = [path[move - 1], path[move]];
    if (hasEdge(problem, from, to)) continue;
    const why = from === to ? 'stays' : (problem as World).isWall?.(to) ? 'wall' : 'noMove';
    const sentence = msg('path.illegalMove', { move, from: name(from), to: name(to), why });
    return { sentence, at: from, mistake: why === 'wall' ? why : undefined };
  }
  if (problem.isGoal(last)) return undefined;
  return { sentence: msg('path.ends', { last: name(last) }), at: last };
}

/** The mistake whose fix would make this a path. */
function mistakeIn(path: readonly Node[], problem: Problem): CodeMistake | undefined {
  const isPath = (nodes: readonly Node[]): boolean => !firstFlaw(nodes, problem);
  const withGoal = (nodes: readonly Node[]): boolean =>
    problem.neighbours(nodes.at(-1)!).some((next) => isPath([...nodes, next]));
  const reversed = path.toReversed();
  if (isPath(reversed)) return 'reversed-path';
  if (isPath([problem.start, ...path])) return 'start-left-out';
  if (withGoal(path)) return 'goal-left-out';
  // Of two mistakes, one is named.
  if (withGoal([problem.start, ...path])) return 'start-left-out';
  if (isPath([problem.start, ...reversed]) || withGoal(reversed)) return 'reversed-path';

  const reached = new Set([problem.start]);
  const isOrderOfVisits = path.every(
    (node) => reached.has(node) && problem.neighbours(node).every((next) => reached.add(next)),
  );
  const jumps = path.some((node, i) => i > 0 && !hasEdge(problem, path[i - 1], node));
  return isOrderOfVisits && jumps && new Set(path).size === path.length
    ? 'visits-for-path'
    : undefined;
}

function costOf(path: readonly Node[], problem: Problem): number {
  return path.slice(1).reduce((sum, node, i) => sum + problem.cost(path[i], node), 0);
}

function listOf(path: readonly Node[], problem: Problem): ListValue {
  const names = path.slice(0, MOST_NAMES).map((node) => problem.name(node));
  return inOrder(path.length > MOST_NAMES ? [...names, '...'] : names);
}

/** For a test's report, which is in English. */
export function namesOf(path: readonly Node[], problem: Problem): string {
  return ENGLISH.textOf(listOf(path, problem));
}

export function excessMoves(
  path: readonly Node[],
  best: readonly Node[],
  problem: Problem,
): Message | undefined {
  if (path.length <= best.length) return undefined;
  const [moves, fewest] = [path.length - 1, best.length - 1];
  return msg('path.moreMoves', { moves, fewest, best: listOf(best, problem) });
}

export function excessCost(
  path: readonly Node[],
  best: readonly Node[],
  problem: Problem,
): Message | undefined {
  const costs = [costOf(path, problem), costOf(best, problem)];
  if (!isCheaper(costs[1], costs[0])) return undefined;
  let decimals = 2;
  while (amount(costs[0], decimals) === amount(costs[1], decimals)) decimals++;
  const [cost, least] = costs.map((each) => amount(each, decimals));
  return msg('path.moreCost', { cost, least, best: listOf(best, problem) });
}
