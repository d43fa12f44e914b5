// A build writes into a folder of its own within OUT, and then moves the files into place.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { MANIFEST } from './manifest.ts';
import type { Files } from './paths.ts';

/** All are written before any is put in place, so that a full disk leaves the old site whole. */
export function writeTogether(files: Files, out: string): void {
  mkdirSync(out, { recursive: true });
  const staging = mkdtempSync(join(out, '.mazewalk-'));
  try {
    const moves = [...files].map(([name, content], index) => {
      const [written, to] = [join(staging, String(index)), join(out, name)];
      writeFileSync(written, content);
      mkdirSync(dirname(to), { recursive: true });
      // The list takes its name only once it is whole, for the next build to read if this one is killed.
      const from = name === MANIFEST ? join(staging, name) : written;
      renameSync(written, from);
      return [from, to];
    });
    for (const [from, to] of moves) renameSync(from, to);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** The folders that killed builds left. One that holds anything else is somebody else's. */
export function leftOverIn(out: string): string[] {
  if (!existsSync(out)) return [];
  const holdsOnlyOurs = (folder: string): boolean =>
    readdirSync(folder, { withFileTypes: true }).every(
      (entry) => entry.isFile() && (/^\d+$/.test(entry.name) || entry.name === MANIFEST),
    );
  return readdirSync(out, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && /^\.mazewalk-[A-Za-z\d]{6}$/.test(entry.name))
    .map(({ name }) => join(out, name))
    .filter(holdsOnlyOurs);
}
