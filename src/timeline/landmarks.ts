import { sideOf } from '../core/direction.ts';
import type { Place } from '../storage/scenario.ts';
import type { State, WalkerState } from '../core/state.ts';
import type { Moment } from '../solvers/solver.ts';
import { scanOf, type Lane } from './lane.ts';
import { shortLabel } from './labels.ts';
import { placeOfStep } from './timeline.ts';

/** A key moment, marked on the scrubber. */
export interface Landmark {
  readonly label: string;
  readonly place: Place;
}

/** An ending does not say how it ends, since a lesson may be asking the reader to guess. */
export function findLandmarks(lanes: readonly Lane[]): Landmark[] {
  const endings = lanes.map((lane) => ({
    label: lanes.length > 1 ? `${shortLabel(lane, lanes)} ends` : 'end',
    place: placeOfStep(lane, lane.lastStep),
  }));
  if (lanes.length === 1) return [...turningPoints(lanes[0]), ...endings];

  const beat = firstDifference(lanes);
  if (beat === undefined) return endings;
  return [{ label: 'first difference', place: { beat, offset: 0 } }, ...endings];
}

/** The first beat in which all lanes visit a node, but not the same one. */
export function firstDifference(lanes: readonly Lane[]): number | undefined {
  const visits = Math.min(...lanes.map((lane) => lane.visitCount));
  for (const scan = scanOf(lanes, 'difference', 1); scan.next <= visits; scan.next++) {
    const node = lanes[0].visitedIn(scan.next);
    if (lanes.some((lane) => lane.visitedIn(scan.next) !== node)) return scan.next;
  }
  return undefined;
}

function turningPoints(lane: Lane): Landmark[] {
  const { run } = lane;
  const { frontier, problem } = run;
  const seesGoal = (step: number): boolean =>
    run.eventAt(step) === 'add' && problem.isGoal(run.neighbourAt(step)!);
  const turnsBack = (step: number): boolean => {
    if (run.eventAt(step) !== 'move') return false;
    const { state, before } = lane.moment(step) as Moment<WalkerState>;
    return sideOf(before.heading, state.heading) === 'back';
  };
  const tests: Record<State['kind'], [string, (step: number) => boolean]> = {
    wavefront: ['goal seen', seesGoal],
    stack: run.routes
      ? ['first route', (step) => run.eventAt(step) === 'route']
      : ['first dead end', (step) => run.eventAt(step) === 'pop'],
    walker: frontier
      ? ['first carving', (step) => run.eventAt(step) === 'carve']
      : ['first turn back', turnsBack],
  };

  const first = (name: string, test: (step: number) => boolean): [string, number | undefined] => {
    const scan = scanOf([lane], name, 0);
    while (scan.next <= lane.lastStep && !test(scan.next)) scan.next++;
    return [name, scan.next <= lane.lastStep ? scan.next : undefined];
  };
  const steps = [first(...tests[run.kind])];
  if (lane.solver.ranks && run.heap)
    steps.push(first('cheaper route', (step) => run.eventAt(step) === 'improve'));
  else if (frontier && frontier.peak.size > 1)
    steps.push([`largest ${frontier.label}`, frontier.peak.step]);
  return steps.flatMap(([label, step]) =>
    step === undefined ? [] : { label, place: placeOfStep(lane, step) },
  );
}
