import * as v from 'valibot';
import { LANGUAGES, type Program } from '../programs/job.ts';
import { programViewSchema, type ProgramView } from './program-view.ts';
import { storedFormat } from './versioned.ts';

export interface ProgramRecord extends Program {
  /** The file that it was opened from. Only the browser's storage holds it. */
  readonly name?: string;
  /** The shared step. Only a link holds it. */
  readonly view?: ProgramView;
}

const RECORD = storedFormat('mazewalk-program', 1, 'program', {
  language: v.picklist(LANGUAGES),
  source: v.string(),
  name: v.optional(v.string()),
  view: v.optional(programViewSchema),
});

export const readProgramRecord: (text: string) => ProgramRecord = RECORD.read;

export function writeProgramRecord({ language, source, name, view }: ProgramRecord): string {
  return RECORD.write({ language, source, name, view });
}
