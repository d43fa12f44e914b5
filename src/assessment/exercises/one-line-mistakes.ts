// Mistakes of one line or one value, in a search that is otherwise right.
import { HeapObject, numberOf, type Datum, type Time } from '../../programs/heap-object.ts';
import type { Program } from '../../programs/job.ts';
import type { Finding } from './result-mistakes.ts';
import { lineAt, takesOf } from './touches.ts';
import type { Trial } from './trial.ts';
import { nodesIn } from './values.ts';

/** An operator, with the name on each side where that side is only a name. */
const COMPARISON = /(?:(?<![\w.])(\w+))?\s*([=!]==?|\bis(?: not)?\b)\s*(?=(\w+(?![\w.[(]))?)/g;

/** The goal is tested with an operator that asks for the same object, and not for an equal one. */
export function byIdentity(trial: Trial, program: Program): Finding | undefined {
  const { model, execution } = trial;
  const isPython = program.language === 'python';
  // JavaScript compares strings by value, and Python has only one string for each letter.
  if (model.kind === 'graph' && (!isPython || model.name(model.goal).length === 1)) return;
  const goal = execution.frames[0].parameters[2]?.[1];
  const lines = program.source.split('\n').map((line) => line.split(isPython ? '#' : '//')[0]);
  const tests = execution.steps.filter(({ time, line, frame, after }) => {
    const valueOf = (name: string | undefined): Datum | undefined =>
      [frame, execution.frames[0]]
        .flatMap((each) => each.variablesAt(time))
        .find(([each]) => each === name)?.[1];
    return [...(after ? '' : (lines[line - 1] ?? '')).matchAll(COMPARISON)].some((match) => {
      const [, left, operator, right] = match;
      if (operator.startsWith('is') !== isPython) return false;
      if ([left, right].some((name) => ['None', 'null', 'undefined'].includes(name))) return false;
      const values = [valueOf(left), valueOf(right)];
      // `==` turns an array into a string, if the other side is one.
      const isStrict = isPython || operator.length === 3;
      return values.includes(goal) && (isStrict || values.every((v) => v instanceof HeapObject));
    });
  });
  if (goal === undefined || tests.length < (model.start === model.goal ? 1 : 2)) return undefined;
  const taken = takesOf(trial).find(({ nodes }) => nodes.at(-1) === model.goal);
  const test = tests.find(({ time }) => time > (taken?.time ?? Infinity)) ?? tests.at(-1)!;
  return { mistake: 'same-object', time: test.time };
}

/** The times at which a list gave up its first entry, although another began with a lower number. */
export function takesOutOfOrder({ execution }: Trial): Time[] {
  return [...execution.objects.values()].flatMap((list) =>
    list.splices.flatMap(({ time, index, added, removed }) => {
      if (index > 0 || removed.length !== added.length + 1) return [];
      const [first, ...rest] = [...list.itemsAt(time - 1)].map((entry) =>
        entry instanceof HeapObject ? numberOf(entry.itemsAt(time - 1)[0]) : undefined,
      );
      return rest.some((priority) => priority! < first!) ? time : [];
    }),
  );
}

export function brokenHeap(trial: Trial, { source }: Program): Finding | undefined {
  const lines = source.split('\n');
  const time = takesOutOfOrder(trial).find((each) =>
    lines[lineAt(trial.execution, each) - 1]?.includes('heappop'),
  );
  return time === undefined ? undefined : { mistake: 'heap-order', time };
}

/** It gives up before the goal, and its frontier holds a node that it has added but never taken. */
export function returnsEarly(trial: Trial): Finding | undefined {
  const { model, execution } = trial;
  const taken = takesOf(trial).map(({ nodes }) => nodes.at(-1));
  if (taken.includes(model.goal) || !taken.includes(model.start)) return undefined;
  const isFrontier = (list: HeapObject): boolean => {
    const take = list.splices.find(({ added, removed }) => removed.length > added.length);
    const waits = (entry: Datum): boolean =>
      nodesIn(entry, execution.end, model).some((node) => !taken.includes(node));
    return (
      !!take && list.itemsAt(take.time).length === 0 && [...list.itemsAt(execution.end)].some(waits)
    );
  };
  return [...execution.objects.values()].some(isFrontier) ? { mistake: 'early-return' } : undefined;
}

/** The goal ends with the number that it was given at first, such as 999, and its path is no cheaper. */
export function smallInfinity({ model, execution }: Trial): Finding | undefined {
  const { end, objects } = execution;
  const isTooSmall = (value: Datum | undefined): boolean =>
    typeof value === 'number' &&
    /^(99+|100+)$/.test(String(value)) &&
    value <= model.distance(model.goal);
  const [row, column] = model.cellOf(model.goal);
  const ofGoal = (table: HeapObject): Datum | undefined => {
    const cells = model.kind === 'maze' && table.isSequence && table.getAt(row, end);
    if (cells instanceof HeapObject) return cells.getAt(column, end);
    return table.entriesAt(end).find(([key]) => nodesIn(key, end, model)[0] === model.goal)?.[1];
  };
  return [...objects.values()].map(ofGoal).some(isTooSmall)
    ? { mistake: 'small-infinity' }
    : undefined;
}
