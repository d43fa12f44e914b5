// A budget of steps cannot stop an author's loop that never yields, and one that fills memory takes
// its process down. So a lesson's code is first tried in a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { InputError } from '../core/input-error.ts';
import { projectPath } from './paths.ts';
import type { Trial } from './trial-process.ts';

const MEGABYTES_ALLOWED = 1024;

/** `bundle` is the code of the server bundle. */
export async function assertEnds(bundle: string, trial: Trial): Promise<void> {
  const flags = [`--max-old-space-size=${MEGABYTES_ALLOWED}`, '--input-type=commonjs'];
  const child = spawn(process.execPath, flags, {
    cwd: projectPath('.'),
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  child.stdin.end(`(function (exports) {${bundle}
    exports.tryLesson(exports.components, ${JSON.stringify(trial)});
  })({});`);
  const [status] = (await once(child, 'close')) as [number | null];
  if (status === 0) return;
  const fault =
    status === 1 ? `was still running after ${trial.seconds} seconds` : 'ran out of memory';
  throw new InputError(`its code ${fault}. Look for a loop that never ends and never yields.`);
}
