import type { Scenario } from '../../storage/scenario.ts';
import { exercises, type Exercise } from '../../assessment/worksheet.ts';

const SLICE_MS = 12;

interface Job {
  onProgress(found: number): void;
  onDone(found: Exercise[]): void;
}

export interface Dealing {
  cancel(): void;
  /** Does all that is left at once. */
  finish(): void;
}

/** Looks for exercises in slices. */
export function deal(scenario: Scenario, seed: number, count: number, job: Job): Dealing {
  const source = exercises(scenario, seed);
  const found: Exercise[] = [];
  let timer = setTimeout(() => slice());
  function slice(ms = SLICE_MS): void {
    for (const deadline = performance.now() + ms; performance.now() < deadline;) {
      const { done, value } = source.next();
      if (value) found.push(value);
      if (done || found.length === count) return job.onDone(found);
    }
    job.onProgress(found.length);
    timer = setTimeout(() => slice());
  }
  const cancel = (): void => clearTimeout(timer);
  return {
    cancel,
    finish() {
      cancel();
      slice(Infinity);
    },
  };
}
