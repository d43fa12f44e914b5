// Writes a site into a folder that may hold other people's files, and never touches those.
import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmdirSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join, posix } from 'node:path';
import { InputError } from '../core/input-error.ts';
import { counted } from '../core/words.ts';
import { digestOf, MANIFEST, readManifest, writeManifest } from './manifest.ts';
import type { Files } from './paths.ts';
import { leftOverIn, writeTogether } from './staging.ts';

/** The refusals that need no build, so that they come at once. */
export function assertUsable(out: string, lessonFolder: string): void {
  if (!existsSync(out)) return;
  if (!statSync(out).isDirectory()) throw new InputError(`${out} is a file, not a folder.`);
  if (existsSync(lessonFolder) && realpathSync.native(out) === realpathSync.native(lessonFolder))
    throw new InputError(`${out} holds the lessons. Build the site into another folder.`);
}

export function writeSite(files: Files, out: string): void {
  try {
    replaceSite(files, out);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new InputError(`the site cannot be written to ${out} (${code}).`);
  }
}

function replaceSite(files: Files, out: string): void {
  const before = new Map(readManifest(join(out, MANIFEST)));
  const leftOver = leftOverIn(out);
  // A build that was killed may have put some of its files in place, but not yet its list.
  for (const [name, digest] of leftOver.flatMap((folder) => [
    ...readManifest(join(folder, MANIFEST)),
  ]))
    if (lookAt(out, name)?.digest === digest) before.set(name, digest);

  const after = new Map<string, string>();
  const toWrite: Files = new Map();
  const inTheWay = new Set<string>();
  for (const [name, content] of files) {
    const [digest, found] = [digestOf(content), lookAt(out, name)];
    const isOurs = !found || (found.digest !== undefined && found.digest === before.get(name));
    if (isOurs || before.has(name)) after.set(name, digest);
    if (found?.digest === digest) continue;
    if (isOurs) toWrite.set(name, content);
    else inTheWay.add(found.path);
  }
  if (inTheWay.size > 0) throw refusal([...inTheWay]);

  writeTogether(toWrite.set(MANIFEST, writeManifest(after)), out);
  for (const folder of leftOver) rmSync(folder, { recursive: true, force: true });
  for (const [name, digest] of before) {
    if (!files.has(name) && lookAt(out, name)?.digest === digest) remove(out, name);
  }
}

function refusal([first, ...others]: string[]): InputError {
  const more = others.length > 0 ? `, as well as ${counted(others.length, 'other file')}` : '';
  return new InputError(
    `${first} is in the way${more}. A build replaces only what it wrote and nobody has changed since, ` +
      'so nothing was written. Move what is in the way, or build into another folder.',
  );
}

/** What stands at a name or on the way to it. Only a plain file has a digest, and no link is followed. */
function lookAt(out: string, name: string): { path: string; digest?: string } | undefined {
  const parts = name.split('/');
  for (let depth = 1; ; depth++) {
    const path = join(out, ...parts.slice(0, depth));
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (depth === parts.length)
      return { path, digest: stats.isFile() ? digestOf(readFileSync(path)) : undefined };
    if (!stats.isDirectory()) return { path };
  }
}

/** The folders that it leaves empty go too. */
function remove(out: string, name: string): void {
  rmSync(join(out, name));
  for (let folder = posix.dirname(name); folder !== '.'; folder = posix.dirname(folder)) {
    if (readdirSync(join(out, folder)).length > 0) return;
    rmdirSync(join(out, folder));
  }
}
