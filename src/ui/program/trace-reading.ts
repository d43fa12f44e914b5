import type { Execution } from '../../programs/execution.ts';
import { recognise } from '../../programs/recognise/recognise.ts';
import type { Hints, Recognition } from '../../programs/recognise/recognition.ts';
import { ProgramRun } from '../../timeline/programs/program-run.ts';

/** What follows from one set of the reader's hints. */
export interface TraceReading {
  readonly hints: Hints;
  readonly recognition: Recognition;
  readonly traced: ProgramRun;
}

/** All at once. `hints` go over those that are `known` beforehand. */
export function readTrace(
  execution: Execution,
  source: string,
  hints: Hints,
  known?: Hints,
): TraceReading {
  const recognition = recognise(execution, { ...known, ...hints }, source);
  return { hints, recognition, traced: new ProgramRun(execution, recognition.search) };
}
