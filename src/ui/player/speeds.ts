import type { Lane } from '../../timeline/lane.ts';

const MOST_VISITS_AT_NORMAL_SPEED = 2000;

/** The speeds worth offering: the fastest still takes a few seconds over the whole timeline. */
export function speedsFor(lanes: readonly Lane[]): number[] {
  const steps = Math.max(...lanes.map((lane) => lane.lastStep));
  const fast = [16, 64, 256, 2_000, 20_000, 200_000].filter((speed) => speed * 4 <= steps);
  return [0.5, 1, 2, 4, 8, ...fast];
}

/** At normal speed, nothing would be seen to happen on a large map. */
export function defaultSpeed(lanes: readonly Lane[]): number {
  const visits = Math.max(...lanes.map((lane) => lane.visitCount));
  if (visits <= MOST_VISITS_AT_NORMAL_SPEED) return 1;
  return speedsFor(lanes).findLast((speed) => speed * 20 <= visits)!;
}
