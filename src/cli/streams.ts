import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { InputError } from '../core/input-error.ts';
import { assertFileSize } from '../importers/text.ts';

const READ_FAULTS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file.',
  EISDIR: 'this is a folder, not a file.',
  EACCES: 'you do not have permission to read it.',
};

/** The bytes of a file, or of standard input for `-`. It stops reading at the size limit. */
export async function readInput(path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      assertFileSize((size += chunk.length));
      chunks.push(chunk);
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new InputError(READ_FAULTS[code] ?? `it cannot be read (${code}).`);
  }
  return Buffer.concat(chunks);
}

/** Prints no faster than the reader takes it, since a transcript can run to gigabytes. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  for (const line of lines) {
    if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
  }
}
