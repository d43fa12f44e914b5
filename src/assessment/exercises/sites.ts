// Where in its source a program is.
import type { Execution, Frame } from '../../programs/execution.ts';
import type { Time } from '../../programs/heap-object.ts';

/**
 * One for each call in progress, outermost first. Each holds those before it, so it tells apart
 * the uses of a helper that is called from two places.
 */
export function sitesAt(execution: Execution, time: Time): string[] {
  const lineAt = (at: Time): number => execution.steps[execution.stepAt(at)]?.line ?? 0;
  const calls: Frame[] = [];
  let frame: Frame | undefined = execution.steps[execution.stepAt(time)]?.frame;
  for (; frame?.caller; frame = frame.caller) calls.unshift(frame);
  const parts = [...calls.map(({ called, name }) => `${lineAt(called)} ${name}`), lineAt(time)];
  let site = '';
  return parts.map((part) => (site += `/${part}`));
}
