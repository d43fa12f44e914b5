// Mistakes in the search itself: in marking, parents, costs and when it stops.
import { isCheaper } from '../../core/costs.ts';
import type { Node } from '../../core/problem.ts';
import type { Fault } from './answer.ts';
import type { Model } from './model.ts';
import { visitsIn, type OrderReader } from './orders.ts';
import { outerCall, type Finding } from './result-mistakes.ts';
import { takesOf, touchesOf, type Touch } from './touches.ts';
import type { Trial } from './trial.ts';
import { nodeIn } from './values.ts';

/** The reads of the board that are part of the search. */
export function searchReads(trial: Trial, reader: OrderReader): Touch[] {
  const { expansions, probes } = touchesOf(trial);
  const visits = reader.inSearch(trial, expansions);
  return visits.length > 0 ? visits : reader.inSearch(trial, probes);
}

/** For a program that did not end, and was still searching. */
export function behindEndless(trial: Trial, reader: OrderReader): Finding | undefined {
  const { model, execution } = trial;
  const reads = searchReads(trial, reader);
  const isLate = ({ time }: { time: number }): boolean => time > execution.end / 2;
  const late = new Set(reads.filter(isLate).map(({ node }) => node));
  if (late.size === 0) return undefined;

  const takes = takesOf(trial);
  const recursion = execution.frames.filter(outerCall);
  const isOnePlace = (node: Node): boolean =>
    model.kind === 'graph'
      ? late.size === 1 && late.has(node) && model.cost(node, node) === Infinity
      : [...late].every((each) => model.neighbours(node).includes(each));
  if (takes.length === 0 && recursion.length === 0 && isOnePlace(model.start))
    return { mistake: 'never-taking', time: reads.findLast(({ time }) => !isLate({ time }))?.time };

  // The first time that it comes back to a node, after it has been elsewhere.
  const visits = takes.some(isLate) ? takes.filter(({ nodes }) => nodes.length > 0) : [];
  const steps = visits.map(({ time, nodes }) => ({ time, node: nodes.at(-1)! }));
  const again = (model.kind === 'maze' && steps.length > 0 ? steps : reads).find(
    ({ node }, i, all) =>
      all[i - 1]?.node !== node && all.slice(0, i).some((each) => each.node === node),
  );
  const keepsGoing = late.size > 1 || takes.some(isLate) || recursion.length > model.nodes.length;
  return keepsGoing ? { mistake: 'never-marking', time: again?.time } : undefined;
}

/** A node gets a worse parent than it had, and the path goes that way or never ends. */
export function parentOverwritten(trial: Trial, { path }: Fault): Finding | undefined {
  const { model } = trial;
  const by = (parent: Node, node: Node): number =>
    model.distance(parent) + model.cost(parent, node);
  for (const table of touchesOf(trial).tables) {
    const parents = new Map<Node, Node>();
    const worse: Touch[] = [];
    for (const touch of table) {
      const { time, node, value } = touch;
      const parent = nodeIn(value, time, model);
      if (parent === undefined || parent === node || by(parent, node) === Infinity) continue;
      const old = parents.get(node);
      if (node === model.start || (old !== undefined && isCheaper(by(old, node), by(parent, node))))
        worse.push(touch);
      parents.set(node, parent);
    }
    const isInCycle = (node: Node): boolean => {
      let at: Node | undefined = node;
      return model.nodes.some(() => (at = parents.get(at!)) === node);
    };
    const isOnPath = (node: Node): boolean => path![path!.indexOf(node) - 1] === parents.get(node);
    const blamed = worse.find(({ node }) => (path ? isOnPath(node) : isInCycle(node)));
    if (blamed) return { mistake: 'parent-overwritten', time: blamed.time };
  }
  return undefined;
}

/** For a path that costs too much, from a search whose order of work is right. */
export function behindCost(trial: Trial, reader: OrderReader, fault: Fault): Finding | undefined {
  const { model, execution } = trial;
  const [order] = reader.ordersOf(trial);
  if (!order || !fault.path) return undefined;
  const visits = visitsIn(order, (node) => model.distance(node), model);
  const finder = visits.find(({ node }) => model.cost(node, model.goal) < Infinity);
  const isTaken =
    takesOf(trial).some(({ nodes }) => nodes.includes(model.goal)) ||
    touchesOf(trial).expansions.some(({ node }) => model.isGoal(node));
  if (finder && finder === visits.at(-1) && !isTaken)
    return { mistake: 'goal-seen', time: execution.frames[0].returned };

  const node = detourIn(fault.path, model)!;
  const cheaper = visits.find((visit) => isBestMove(visit.node, node, model));
  return cheaper && { mistake: 'not-lowered', time: cheaper.time };
}

function isBestMove(from: Node, to: Node, model: Model): boolean {
  return !isCheaper(model.distance(to), model.distance(from) + model.cost(from, to));
}

/** The first node that a path comes to by a longer way than it needs. */
export function detourIn(path: readonly Node[], model: Model): Node | undefined {
  return path.find((node, i) => i > 0 && !isBestMove(path[i - 1], node, model));
}

/** On a tree, it comes back to the start again and again, as iterative deepening does. */
export function restartIn(trial: Trial, reader: OrderReader): Touch | undefined {
  const { model } = trial;
  const reads = searchReads(trial, reader);
  let isFar = false;
  const restarts = reads.filter(({ node }) => {
    const isBack = isFar && node === model.start;
    isFar = !isBack && (isFar || model.distance(node) > 2);
    return isBack;
  });
  return restarts.length > 1 ? restarts[0] : undefined;
}
