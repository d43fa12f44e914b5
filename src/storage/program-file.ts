import { attempt, InputError } from '../core/input-error.ts';
import { sourceOf } from '../importers/decode.ts';
import { GARBLED } from '../importers/text.ts';
import { msg } from '../locales/code.ts';
import type { ProgramLanguage } from '../programs/job.ts';
import { LIMITS } from '../programs/limits.ts';
import { assertSourceSize, programTooLarge } from './program-link.ts';
import type { ProgramRecord } from './program-record.ts';

const BY_EXTENSION = new Map<string, ProgramLanguage>([
  ['.py', 'python'],
  ['.js', 'javascript'],
  ['.mjs', 'javascript'],
  ['.ts', 'typescript'],
]);
const EXTENSIONS = [...BY_EXTENSION.keys()];

export function languageOfFile(name: string): ProgramLanguage | undefined {
  return BY_EXTENSION.get(name.slice(name.lastIndexOf('.')).toLowerCase());
}

export function fileNameOf({ name = '', language }: ProgramRecord): string {
  if (languageOfFile(name) === language) return name;
  const extension = EXTENSIONS.find((each) => BY_EXTENSION.get(each) === language)!;
  return (name.replace(/\.\w+$/, '') || 'program') + extension;
}

/** Refuses a file before it is read. */
export function assertProgramFile({ name, size }: Pick<File, 'name' | 'size'>): void {
  if (!languageOfFile(name)) throw new InputError(msg('programFile.extension'));
  if (size > LIMITS.sourceBytes) throw programTooLarge();
}

/** `isGarbled` says that it was in an old encoding, and that its letters look wrong. */
export function readProgramFile(
  name: string,
  bytes: Uint8Array,
): { program: ProgramRecord; isGarbled: boolean } {
  assertProgramFile({ name, size: bytes.length });
  const read = attempt(() => sourceOf(bytes));
  if (read instanceof InputError || read.picture) throw new InputError(msg('programFile.notText'));
  const source = read.text.replace(/\r\n?/g, '\n');
  if (source.trim() === '') throw new InputError(msg('programFile.empty'));
  assertSourceSize(source);
  const program = { name, language: languageOfFile(name)!, source };
  return { program, isGarbled: read.mayBeGarbled && GARBLED.test(source) };
}
