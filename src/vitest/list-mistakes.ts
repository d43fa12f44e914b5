// What a wrong frontier or stack says of the code behind it, when the node was right.
import { compareCosts } from '../core/costs.ts';
import type { Node } from '../core/problem.ts';
import { StateView } from '../core/state-view.ts';
import type { StackState, State } from '../core/state.ts';
import { amount } from '../core/words.ts';
import { ENGLISH } from '../locales/format.ts';
import { listed } from '../solvers/common/steps.ts';
import type { PlainState } from '../solvers/own/plain-state.ts';
import type { World } from '../worlds/world.ts';
import { named, nameIn, solverRunOf } from './difference.ts';

const KEYS = {
  g: 'the cost of the whole path from the start',
  h: 'the heuristic alone',
  f: 'the cost of the whole path from the start, plus the heuristic',
};

const isSame = (one: readonly Node[], other: readonly Node[]): boolean =>
  String(one) === String(other);

const listOf = (state: State, nodes: readonly Node[]): string =>
  ENGLISH.textOf(listed(nodes).nodes, (node) => nameIn(state, node));

/** Those of `all` that are left once each of `others` has cancelled one. */
function without(all: readonly Node[], others: readonly Node[]): Node[] {
  const counts = new Map<Node, number>();
  for (const node of others) counts.set(node, (counts.get(node) ?? 0) + 1);
  return all.filter((node) => {
    counts.set(node, (counts.get(node) ?? 0) - 1);
    return counts.get(node)! < 0;
  });
}

export function inFrontier(state: State, got: Node[]): string | undefined {
  const run = StateView.runOf(state);
  const { problem, visits } = run;
  const frontierAt = (step: number): Node[] => run.frontier!.nodesAt(step);
  const take = visits.get(visits.countUpTo(state.index) - 1);
  const expected = frontierAt(state.index);
  const [extra, missing] = [without(got, expected), without(expected, got)];

  // After the first visit, the steps that agreed show that the yield is in its place.
  if (take === visits.get(0) && isSame(got, frontierAt(take)))
    return 'you yield before adding the neighbours, or do not add them at all.';
  if (isSame(got, frontierAt(take - 1)))
    return `you yield before taking ${nameIn(state, state.node)} out, or add it again instead of a neighbour.`;
  if (extra.length === 0 && missing.length === 0) return inOrder(state, got, frontierAt(take));
  if (extra.length === 0)
    return `you leave out ${listOf(state, missing)}, which should be waiting. Add every neighbour that has not been seen in this search, and then yield.`;

  const [node] = extra;
  if (node === state.node)
    return named(
      'never-taking',
      `you read ${nameIn(state, node)} from the frontier without taking it out.`,
    );
  if ((problem as World).isWall?.(node))
    return named('wall', `you add ${nameIn(state, node)}, which is a wall.`);
  if (!problem.neighbours(state.node).includes(node))
    return `you add ${nameIn(state, node)}, which is not a neighbour of ${nameIn(state, state.node)}.`;
  if (problem.isGoal(state.node)) return `you add the goal's neighbours. Test for the goal first.`;
  if (state.status(node) === 'waiting') {
    const advice = run.frontier!.hasPriorities
      ? 'This solver lowers the entry that is there. Keeping copies is right too'
      : 'Mark a cell as seen when you add it, not when you take it. If your course marks a cell when it is taken';
    return `you add ${nameIn(state, node)} while it is already waiting. ${advice}: compare with the option { mark: 'take' }.`;
  }
  if (state.status(node) !== 'visited') return undefined;
  return node === problem.start
    ? `you add the start, ${nameIn(state, node)}, again. Mark it as seen before the loop, and skip every cell that has been seen.`
    : named('never-marking', `you add ${nameIn(state, node)}, which has been visited.`);
}

function inOrder(state: State, got: Node[], old: Node[]): string {
  const { frontier } = StateView.runOf(state);
  const expected = frontier!.nodesAt(state.index);
  if (frontier!.hasPriorities) {
    const lowered = expected.find((node) => wasLowered(state, node));
    const ask =
      lowered === undefined
        ? ''
        : ` Does ${nameIn(state, lowered)} move up when a cheaper path to it is found?`;
    return `your priorities are wrong, or your frontier is not in their order: lowest first, then by the rule for ties.${ask}`;
  }
  if (frontier!.takes === 'newest')
    return isSame(got, expected.toReversed())
      ? 'your list is reversed, or you push the neighbours in reverse. A frontier has the next cell first, and a stack has it last.'
      : 'you push the neighbours in another order.';
  if (old.length > 0 && !isSame(got.slice(0, old.length), old))
    return 'you add new cells at the front, as a stack would. A queue adds them at the back.';
  return isSame(got, expected.toReversed())
    ? 'you add new cells at the front, as a stack would, or try the neighbours in reverse.'
    : 'you try the neighbours in another order. Use the order that neighbours() gives.';
}

export function inStack(state: StackState, got: Node[]): string | undefined {
  const { stack, node } = state;
  if (isSame(got, stack.slice(0, -1))) return `you yield before pushing ${nameIn(state, node)}.`;
  if (isSame(got, stack.toReversed())) return 'your stack is reversed. The start comes first.';
  if (got.some((each) => state.status(each) === 'unseen') || got.at(-1) !== node)
    return `your stack holds cells that wait for a visit. This solver's stack is the path so far. Compare yours with stackSearch.`;
  const popped = got.filter((each) => state.status(each) === 'visited');
  return popped.length > 0 ? `you do not pop ${listOf(state, popped)} at a dead end.` : undefined;
}

/** Whether a best-first search has found a cheaper path to this node since it first added it. */
export function wasLowered(state: State, node: Node): boolean {
  const run = StateView.runOf(state);
  const [queue] = run.queues;
  const lead = queue?.leadAt(node, state.index);
  return lead !== undefined && run.eventAt(queue.cameAt(lead)) === 'improve';
}

/** For the first node that waits in both frontiers with different priorities. */
export function inPriorities(
  state: State,
  { frontier, priorities }: PlainState,
): string | undefined {
  const heap = StateView.runOf(state).queues.find((queue) => queue.hasPriorities);
  const nodes = frontier ?? heap?.nodesAt(state.index);
  if (!heap || !priorities || !nodes || new Set(nodes).size < nodes.length) return undefined;
  for (const [i, node] of nodes.entries()) {
    const key = state.status(node) === 'waiting' ? heap.scoreAt(node, state.index)!.key : undefined;
    if (key === undefined || compareCosts(key, priorities[i]) === 0) continue;
    const advice = wasLowered(state, node)
      ? 'Lower it when a cheaper path is found.'
      : `It is ${KEYS[solverRunOf(state).solver?.ranks ?? 'g']}, and changes only for a cheaper path.`;
    return `you give ${nameIn(state, node)} the priority ${String(priorities[i])}, where it should be ${amount(key)}. ${advice}`;
  }
  return undefined;
}
