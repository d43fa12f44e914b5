// Finds the line by which each visit has done its work, which may go on after its last change to the search.
import type { Execution, Frame } from '../../programs/execution.ts';
import type { Time } from '../../programs/heap-object.ts';
import type { SearchChange } from '../../programs/recognise/recognition.ts';

/** For each visit, the last of `execution.steps` that changes or prints something in that round of the loop. */
export function endsOfWork(execution: Execution, changes: readonly SearchChange[]): Set<number> {
  const { steps } = execution;
  const takes = changes.filter(({ event }) => event === 'take').map(({ time }) => time);
  const ends = new Set<number>();
  if (takes.length === 0) return ends;
  const effects = timesOfEffects(execution);
  /** The lowest line of the loop's body that has run so far. */
  let bottom = 0;

  takes.forEach((time, i) => {
    const [previous, next] = [takes[i - 1] ?? -Infinity, takes[i + 1] ?? Infinity];
    const taking = execution.stepAt(time);
    if (taking < 0) return;
    let { frame, line: top } = steps[taking];
    // A function that only takes the node is not the one with the loop.
    while (takes.length > 1 && frame.caller && !spans(frame, previous, next))
      ({ frame, line: top } = steps[execution.stepAt(frame.called)]);

    const isLast = i > 0 && next === Infinity;
    let end: number | undefined;
    for (let at = taking + 1; at < steps.length; at++) {
      const step = steps[at];
      const until = execution.endOf(at);
      if (until >= next || step.time >= frame.returned) break;
      if (step.frame === frame && !step.after) {
        if (step.line <= top || (isLast && step.line > bottom)) break;
        bottom = Math.max(bottom, step.line);
      }
      for (let each = step.time; each <= until; each++) if (effects[each]) end = at;
    }
    if (end !== undefined) ends.add(end);
  });
  return ends;
}

function spans({ called, returned }: Frame, previous: Time, next: Time): boolean {
  return called <= previous || (next < Infinity && returned >= next);
}

function timesOfEffects({ end, frames, module, objects, prints }: Execution): Uint8Array {
  const effects = new Uint8Array(end + 1);
  const mark = (all: readonly { time: Time }[]): void => {
    for (const { time } of all) effects[time] = 1;
  };
  mark(prints);
  for (const { variables, began } of frames)
    for (const all of variables.values()) mark(all.filter(({ time }) => time > began));
  module.variables.forEach(mark);
  for (const { splices, writes, born } of objects.values())
    for (const all of [splices, writes]) mark(all.filter(({ time }) => time > born));
  return effects;
}
