import { strToU8 } from 'fflate';
import { InputError } from '../core/input-error.ts';
import { msg } from '../locales/storage.ts';
import type { Program } from '../programs/job.ts';
import { LIMITS } from '../programs/limits.ts';
import { isLink, packLink, unpackLink } from './packed-link.ts';
import { readProgramRecord, writeProgramRecord } from './program-record.ts';
import type { ProgramView } from './program-view.ts';

/** JSON takes at most six bytes for one, and the rest is room for the other fields. */
const MAX_UNPACKED_BYTES = 7 * LIMITS.sourceBytes;

export const programTooLarge = (): InputError =>
  new InputError(msg('programSize.tooLarge', { kilobytes: LIMITS.sourceBytes / 1000 }));

export function assertSourceSize(source: string): void {
  if (strToU8(source).length > LIMITS.sourceBytes) throw programTooLarge();
}

/** After the address of "Your code", this opens the program without running it. */
export function programHash({ language, source }: Program, view?: ProgramView): string {
  return packLink('program', writeProgramRecord({ language, source, view }));
}

export const holdsProgram = (hash: string): boolean => isLink('program', hash);

export function readProgramHash(hash: string): { program: Program; view?: ProgramView } {
  const text = unpackLink('program', hash, MAX_UNPACKED_BYTES, programTooLarge);
  const { language, source, view } = readProgramRecord(text);
  assertSourceSize(source);
  return { program: { language, source }, view };
}
