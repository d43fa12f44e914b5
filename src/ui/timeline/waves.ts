import { compareCosts } from '../../core/costs.ts';
import type { State } from '../../core/state.ts';
import type { Lane } from './lane.ts';

type EndsWave = (lane: Lane, beat: number) => boolean;

const stateOf = (lane: Lane, beat: number): State => lane.run.stateAt(lane.firstStepOf(beat));
const distanceOf = (state: State): number => state.distance(state.node)!;
const headingOf = (state: State): string => (state.kind === 'walker' ? state.heading : '');

export const rankOf = (lane: Lane, beat: number): number => {
  const state = stateOf(lane, beat);
  const score = lane.solver.ranks && lane.run.heap?.scoreAt(state.node, state.index);
  return score ? score.key : distanceOf(state);
};
const endsDive: EndsWave = (lane, beat) => rankOf(lane, beat + 1) <= rankOf(lane, beat);

/** A wave is a ring at one distance or priority, a dive down to a dead end, or a walk in a straight line. */
const ENDS_WAVE: Record<State['kind'], EndsWave> = {
  wavefront: (lane, beat) =>
    lane.run.frontier!.takes === 'newest'
      ? endsDive(lane, beat)
      : compareCosts(rankOf(lane, beat), rankOf(lane, beat + 1)) !== 0,
  stack: endsDive,
  walker: (lane, beat) => headingOf(stateOf(lane, beat)) !== headingOf(stateOf(lane, beat + 1)),
};

/** The beats that end a wave. A wavefront sets the pace if there is one, until it finishes. */
export function waveEnds(lanes: readonly Lane[], firstBeat: number): number[] {
  const isWavefront = (lane: Lane): number => Number(lane.run.kind === 'wavefront');
  const ends = [firstBeat];
  for (const lane of lanes.toSorted((a, b) => isWavefront(b) - isWavefront(a))) {
    for (let beat = ends.at(-1)! + 1; beat <= lane.lastBeat; beat++) {
      if (beat >= lane.visitCount || ENDS_WAVE[lane.run.kind](lane, beat)) ends.push(beat);
    }
  }
  return ends;
}
