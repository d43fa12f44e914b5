import * as v from 'valibot';
import type { Hints } from '../programs/recognise/recognition.ts';
import { whole } from './versioned.ts';

/** Where the player of a traced program stands. */
export interface ProgramView {
  /** An index in `execution.steps`. One past the last is the end of the program. */
  readonly step: number;
  readonly grain: 'line' | 'cell';
  readonly hints: Hints;
  /** Whether our solver is shown beside it. */
  readonly compares: boolean;
}

const LONGEST_NAME = 200;
const variableName = v.optional(v.pipe(v.string(), v.maxLength(LONGEST_NAME)));

export const programViewSchema: v.GenericSchema<ProgramView> = v.object({
  step: whole(0),
  grain: v.picklist(['line', 'cell']),
  hints: v.object({ board: variableName, frontier: variableName, search: v.optional(whole(0)) }),
  compares: v.boolean(),
});
