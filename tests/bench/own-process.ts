import { spawnSync } from 'node:child_process';

const REPORT = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`)}`;

/** Runs Node with these arguments, and gives its output, the time from its start and its peak memory. */
export function inOwnProcess(args, input?) {
  const begun = performance.now();
  const { status, stdout, stderr, output } = spawnSync(
    process.execPath,
    ['--import', REPORT, ...args],
    { input, encoding: 'utf8', stdio: ['pipe', 'pipe', 'pipe', 'pipe'] },
  );
  const seconds = (performance.now() - begun) / 1000;
  if (status !== 0) throw new Error(stderr);
  return { stdout, seconds, megabytes: (JSON.parse(output[3]).maxRSS * 1024) / 1e6 };
}
