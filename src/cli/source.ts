// Where a starter gets Mazewalk from. The package is not published, so its name alone would fetch a stranger's.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../core/input-error.ts';

/** The address that npm installed this copy from, if other computers can use it and it holds no secret. */
export function remoteSource(root: string): string | undefined {
  try {
    const { packages } = JSON.parse(
      fs.readFileSync(resolve(root, '../.package-lock.json'), 'utf8'),
    );
    const source = new URL(packages[`node_modules/${basename(root)}`].resolved);
    const isSecret = source.password || source.search || !['', 'git'].includes(source.username);
    return /^(git\+)?(https?|ssh|git):$/.test(source.protocol) && !isSecret
      ? source.href
      : undefined;
  } catch {
    // A clone, a global install or another package manager leaves no such record.
    return undefined;
  }
}

/** Packs this very copy. A path to the original would break once either folder was moved or handed out. */
export function packInto(root: string, tarball: string): void {
  const scratch = fs.mkdtempSync(join(tmpdir(), 'mazewalk-'));
  try {
    const manifest = JSON.parse(fs.readFileSync(join(root, 'package.json'), 'utf8'));
    const shipped = [...manifest.files, 'README.md', 'LICENSE'].filter((name) =>
      fs.existsSync(join(root, name)),
    );
    for (const name of shipped)
      fs.cpSync(join(root, name), join(scratch, name), { recursive: true });
    // With its scripts, npm would try to build it again.
    const withoutScripts = JSON.stringify({ ...manifest, scripts: {} }, undefined, 2);
    fs.writeFileSync(join(scratch, 'package.json'), withoutScripts);

    const { stderr } = spawnSync('npm pack --loglevel=error', {
      cwd: scratch,
      shell: true,
      encoding: 'utf8',
    });
    const packed = fs.readdirSync(scratch).find((name) => name.endsWith('.tgz'));
    if (!packed)
      throw new InputError(
        `npm could not pack this copy of Mazewalk: ${stderr.trim().split('\n')[0]}`,
      );
    fs.copyFileSync(join(scratch, packed), tarball, fs.constants.COPYFILE_EXCL);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}
