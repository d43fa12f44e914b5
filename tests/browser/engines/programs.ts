import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

/** Each place on the PATH where a program with one of these names could be. */
export const onPath = (...names) =>
  names.flatMap((name) =>
    (process.env.PATH ?? '')
      .split(delimiter)
      .flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]),
  );

export const canInstallPackages = () =>
  process.getuid?.() === 0 &&
  existsSync('/etc/os-release') &&
  /^ID="?debian/m.test(readFileSync('/etc/os-release', 'utf8'));

export function installPackages(...names) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  // Two workers may each want a package, and apt-get runs only once at a time.
  const lock = join(tmpdir(), 'mazewalk-apt.lock');
  const apt = (...args) =>
    execFileSync('flock', [lock, 'apt-get', '-qq', ...args], { stdio: 'inherit', env });
  apt('update');
  apt('install', '-y', '--no-install-recommends', ...names);
}
