// Finds the line of a built-in solver's source that recorded a step.
import type { Run } from '../../core/run.ts';
import type { Result } from '../../core/state.ts';

const RETURNS: Partial<Record<Result, RegExp>> = {
  found: /\breturn .*(run\.pathTo|'found')/,
  unreachable: /\breturn .*(run\.noPath|'unreachable')/,
  looping: /\breturn .*'looping'/,
};

/** The lines of a file that follow its imports. */
export function shownLines(source: string): string[] {
  return source
    .replace(/^import [^;]+;/gm, '')
    .trim()
    .split(/\r?\n/);
}

/** The index of the `yield` or `return`. A run that was stopped from outside ends on no line. */
export function lineOfStep(lines: readonly string[], run: Run, step: number): number | undefined {
  if (run.outcome && step === run.now - 1) {
    const pattern = RETURNS[run.outcome.result];
    const returns = [...lines.keys()].filter((i) => pattern?.test(lines[i]));
    const lastYield = lineOfStep(lines, run, step - 1)!;
    return returns.find((i) => i > lastYield) ?? returns[0];
  }
  // The recorder calls the start of each later round a push.
  const isStart = run.eventAt(step) === 'push' && run.frontier!.sizeAt(step) === 1;
  const call = `yield run.step('${isStart ? 'start' : run.eventAt(step)}'`;
  return lines.findIndex((line) => line.includes(call));
}
