// A run as plain data, which `postMessage` and `structuredClone` can copy.
import { CallStack } from './containers/call-stack.ts';
import { EdgeList } from './containers/edge-list.ts';
import { EdgeQueue } from './containers/edge-queue.ts';
import { EdgeTable } from './containers/edge-table.ts';
import { Floats } from './containers/floats.ts';
import { Peak } from './containers/frontier.ts';
import { Heap } from './containers/heap.ts';
import { Integers } from './containers/integers.ts';
import { ListedFrontier } from './containers/listed-frontier.ts';
import { Log } from './containers/log.ts';
import { PathList } from './containers/path-list.ts';
import { QueuePair } from './containers/queue-pair.ts';
import { Queue } from './containers/queue.ts';
import { Rewrites } from './containers/rewrites.ts';
import { StackFrontier } from './containers/stack-frontier.ts';
import { Steps } from './containers/steps.ts';
import { Counter, Table } from './containers/table.ts';
import { Walker } from './containers/walker.ts';
import type { Problem } from './problem.ts';
import { Run, type RunSettings } from './run.ts';

/** Their fields are all data or each other. That is why they are `private`, since `#` would hide them. */
const CLASSES = [
  ...[Run, Steps, Integers, Log, Rewrites, Table, Counter, EdgeTable, EdgeList, PathList, Walker],
  ...[Peak, Queue, QueuePair, StackFrontier, Heap, ListedFrontier, CallStack, EdgeQueue, Floats],
];

type Fields = Record<string, unknown>;

/** It shares its arrays with the run. It is for one release only, and is never stored. */
export interface RunData {
  readonly run: Fields;
  /** For a problem that numbers its nodes as it meets them, the name of each. */
  readonly names: readonly string[];
}

export function runToData(run: Run): RunData {
  const { problem, settings } = run;
  const count = problem.numbersNodesAsMet ? problem.size! : 0;
  const tagged = (value: object): Fields | undefined =>
    value === problem || value === settings
      ? undefined
      : { classIndex: CLASSES.findIndex((each) => value.constructor === each) };
  return {
    run: copy(run, tagged) as Fields,
    names: Array.from({ length: count }, (_, node) => problem.name(node)),
  };
}

/** `problem` and `settings` must be like those that it was recorded with. */
export function runFromData(data: RunData, problem: Problem, settings: RunSettings): Run {
  if (data.names.some((name, node) => problem.node(name) !== node))
    throw new Error('this problem has already numbered its nodes for another run');
  const instance = ({ classIndex }: Fields): Fields =>
    Object.create(CLASSES[classIndex as number]?.prototype ?? Object.prototype);
  return Object.assign(copy(data.run, instance) as Run, { problem, settings });
}

/** Copies a graph of objects. `create` gives the new object for each, or nothing to leave it out. */
function copy(root: object, create: (value: Fields) => Fields | undefined): unknown {
  const copies = new Map<object, Fields | undefined>();
  function copyOf(value: unknown): unknown {
    if (typeof value !== 'object' || !value || ArrayBuffer.isView(value) || value instanceof Set)
      return value;
    if (Array.isArray(value)) return typeof value[0] === 'number' ? value : value.map(copyOf);
    if (value instanceof Map) return new Map([...value].map(([key, item]) => [key, copyOf(item)]));
    if (!copies.has(value)) {
      const made = create(value as Fields);
      copies.set(value, made);
      for (const [key, field] of made ? Object.entries(value) : [])
        if (key !== 'classIndex') made![key] = copyOf(field);
    }
    return copies.get(value);
  }
  return copyOf(root);
}
