// What is known when a call ends.
import type { Node } from '../../core/problem.ts';
import type { Frame } from '../../programs/execution.ts';
import type { ProgramMoment, ProgramRun } from './program-run.ts';

/** Whether the function is left as this line ends. */
export function endsCall({ execution, hasFailed }: ProgramRun, moment: ProgramMoment): boolean {
  const { frame } = moment.line!;
  if (frame.caller) return execution.steps[moment.index + 1]?.after === frame;
  return frame.name !== '' && !hasFailed && frame.returned <= moment.time;
}

/** A call that throws gives none, just as one that returns nothing. Only its line tells them apart. */
export function givesValue({ result = null }: Frame, lineText: string): boolean {
  const isNothing =
    result === null ||
    (typeof result === 'object' && 'text' in result && result.text === 'undefined');
  return !isNothing || /\breturn\s+[^\s;#/}]/.test(lineText);
}

/** The nodes that a call leaves in the frontier, if the whole search was made in that call. */
export function leftWaiting({ search, run }: ProgramRun, frame: Frame, step: number): Node[] {
  const first = search?.changes.find(({ event }) => event === 'take');
  const last = search?.changes.findLast(({ event }) => event === 'take' || event === 'add');
  if (!first || frame.called > first.time || frame.returned < last!.time) return [];
  const nodes = new Set(run.frontier!.nodesAt(step));
  return [...nodes].filter((node) => run.statusAt(node, step) === 'waiting');
}
