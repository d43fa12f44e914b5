// A program may search twice, first only to see whether the goal can be reached.
import type { Execution, Frame } from '../../programs/execution.ts';
import { HeapObject, type Time } from '../../programs/heap-object.ts';
import { pathIn } from './answer.ts';
import { connected, type OrderReader } from './orders.ts';
import { searchReads } from './search-mistakes.ts';
import { sitesAt } from './sites.ts';
import type { Touch } from './touches.ts';
import type { Trial } from './trial.ts';
import { nodeIn } from './values.ts';

/** How many calls deep the two searches may part. */
const DEEPEST = 3;
const FEWEST_NODES = 4;

interface FirstPass {
  readonly sites: readonly string[];
  /** It is a call that returns true or false. */
  readonly isTest: boolean;
}

/** These go further than it takes to follow the path that was returned. */
export function isSearch(touches: readonly Touch[], { model, execution }: Trial): boolean {
  const path = pathIn(execution.frames[0].result, execution.end, model) ?? [];
  const near = path.flatMap((node) => (node === undefined ? [] : model.neighbours(node)));
  const nodes = connected(touches, model).map(({ node }) => node);
  return nodes.length >= FEWEST_NODES && nodes.slice(1).some((node) => !near.includes(node));
}

/** A search from the start, which another follows that makes no use of its parents or distances. */
export function firstPassIn(trial: Trial, reader: OrderReader): FirstPass | undefined {
  const { model, execution } = trial;
  const reads = searchReads(trial, reader);
  const reachesGoal = (part: Touch[]): boolean =>
    connected(part, model).some(({ node }) => model.cost(node, model.goal) < Infinity);
  for (let depth = 0; depth < DEEPEST; depth++) {
    const siteAt = (time: Time): string => sitesAt(execution, time)[depth] ?? '';
    const [first, ...later] = partsOf(reads, siteAt).filter(reachesGoal);
    const second = later.find((part) => isSearch(part, trial));
    if (!second || connected(first, model).length < FEWEST_NODES) continue;
    const [from, to] = [first[0].time, first.at(-1)!.time];
    if (usesWork(trial, from, to, second[0].time)) return undefined;
    const steps = execution.steps.slice(execution.stepAt(from), execution.stepAt(to) + 1);
    return {
      sites: steps.map(({ time }) => siteAt(time)),
      isTest: typeof callAround(execution, from, to)?.result === 'boolean',
    };
  }
  return undefined;
}

/** Cuts wherever no site that has been used is used again. */
function partsOf(reads: readonly Touch[], siteAt: (time: Time) => string): Touch[][] {
  const sites = reads.map(({ time }) => siteAt(time));
  const lastUse = new Map(sites.map((site, i) => [site, i]));
  const parts: Touch[][] = [];
  let end = -1;
  for (const [i, read] of reads.entries()) {
    if (i > end) parts.push([]);
    parts.at(-1)!.push(read);
    end = Math.max(end, lastUse.get(sites[i])!);
  }
  return parts;
}

function callAround({ frames }: Execution, from: Time, to: Time): Frame | undefined {
  return frames.findLast(({ called, returned }) => called < from && returned > to);
}

/** After `later`, it reads more than a mark from a table that it filled between `from` and `to`. */
function usesWork({ model, execution }: Trial, from: Time, to: Time, later: Time): boolean {
  return execution.reads.some(({ time, from: table, key }) => {
    if (time < later || typeof table === 'string') return false;
    const value = table.getAt(key, time);
    const isAboutNode = nodeIn(key, time, model) !== undefined;
    const isPath = value instanceof HeapObject || nodeIn(value, time, model) !== undefined;
    const isWork = typeof value === 'number' ? value > 1 : isAboutNode && isPath;
    return isWork && table.getAt(key, to) === value && table.getAt(key, from) !== value;
  });
}
