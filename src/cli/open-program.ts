// What `trace` and `check` share: reading a program's file, and printing what the program said.
import { basename } from 'node:path';
import { InputError } from '../core/input-error.ts';
import { ENGLISH } from '../locales/format.ts';
import { endingMessage } from '../programs/ending.ts';
import type { Program } from '../programs/job.ts';
import type { ProgramTrace } from '../programs/trace.ts';
import { assertProgramFile, readProgramFile } from '../storage/program-file.ts';
import { readInput } from './streams.ts';

const SYNTAX_ERRORS = ['SyntaxError', 'IndentationError', 'TabError'];

/** Spells out each character that a terminal would obey, as JSON does. So it leaves JSON valid too. */
export function harmless(text: string): string {
  return text.replace(
    /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export async function openProgram(path: string): Promise<Program> {
  try {
    // Standard input has no extension, and must not be waited for.
    if (path === '-') assertProgramFile({ name: path, size: 0 });
    const { program, isGarbled } = readProgramFile(basename(path), await readInput(path));
    if (isGarbled)
      console.error(`mazewalk: ${path} is not UTF-8, so some of its letters may be wrong.`);
    return { language: program.language, source: program.source };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${path}: ${error.message}`);
  }
}

/** A program that could not be compiled is bad input. One that raises a `SyntaxError` as it runs is not. */
export function assertCompiled(path: string, { events, ending }: ProgramTrace): void {
  if (events.length === 0 && ending.kind === 'error' && SYNTAX_ERRORS.includes(ending.name))
    throw new InputError(`${path}: ${harmless(ENGLISH.textOf(endingMessage(ending)))}`);
}
