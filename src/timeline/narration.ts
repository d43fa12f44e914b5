import { compareCosts } from '../core/costs.ts';
import type { State } from '../core/state.ts';
import { counted } from '../core/words.ts';
import { say, the, type Sentence } from '../solvers/sentence.ts';
import { withEvent } from '../solvers/solver.ts';
import { worded } from './labels.ts';
import { READY, type Lane } from './lane.ts';
import type { Timeline } from './timeline.ts';
import { rankOf } from './waves.ts';

/** What a lane has to say at one stop. */
export interface Narration {
  readonly sentence: Sentence;
  /** The pseudocode line that the sentence is chiefly about. */
  readonly liveLine: string | undefined;
}

export function narrate(lane: Lane, timeline: Timeline, stop: number): Narration {
  const { sentence, liveLine } = narrateInCells(lane, timeline, stop);
  const parts = sentence.map((part) =>
    typeof part === 'string' ? worded(part, lane.board) : part,
  );
  return { sentence: parts, liveLine };
}

function narrateInCells(lane: Lane, timeline: Timeline, stop: number): Narration {
  const step = timeline.stepAt(stop, lane);
  const state = lane.run.stateAt(step);
  const lineOf = ({ event, index }: State): string | undefined =>
    lane.solver.events[event]?.line(lane.moment(index));

  if (step === READY) {
    return {
      sentence: say`Ready. No cell has been visited yet.`,
      liveLine: undefined,
    };
  }
  if (state.event === 'unreachable' && lane.board.goals.length === 0) {
    // An author's generator may have stopped with nodes still within reach.
    const sentence = lane.solver.isOwn
      ? say`There is no goal to stop at. The search is over.`
      : say`There is no goal to stop at, and nothing more within reach. The search is over.`;
    return { sentence, liveLine: lineOf(state) };
  }
  const standsAlone = state.outcome || ['start', 'back', 'route', 'breach'].includes(state.event);
  if (standsAlone || timeline.grain === 'line') {
    const sentence =
      lane.solver.events[state.event]?.sentence(lane.moment(step)) ??
      say`The search gave up after ${counted(step, 'step')}. A route may still exist.`;
    return { sentence: [...sentence, ...newFact(lane, state)], liveLine: lineOf(state) };
  }

  const steps = lane.statesBetween(timeline.stepAt(stop - 1, lane), step);
  return {
    sentence: summarise(lane, steps, timeline),
    liveLine: lineOf(lane.run.stateAt(lane.firstStepOf(lane.beatOf(step)))),
  };
}

function summarise(lane: Lane, steps: State[], { grain }: Timeline): Sentence {
  const { solver } = lane;
  const moment = lane.moment(steps.at(-1)!.index);
  const { state } = moment;
  const visits = lane.visitsBy(state.index) - lane.visitsBy(steps[0].index - 1);

  const last = lane.visitsBy(state.index);
  const isOneRing = (): boolean =>
    compareCosts(rankOf(lane, last - visits + 1), rankOf(lane, last)) === 0;
  if (grain === 'wave' && solver.wave && isOneRing()) return solver.wave(moment, steps);
  if (visits === 1)
    return solver.visit?.(moment, steps) ?? solver.events[state.event]!.sentence(moment);

  const end = the(state.node);
  switch (state.kind) {
    case 'wavefront':
      return say`Take ${counted(visits, 'cell')} in turn, ending with ${end}.`;
    case 'walker':
      return say`The walker makes ${counted(visits, 'move')}, as far as ${end}.`;
    case 'stack': {
      const pops = withEvent(steps, 'pop').length;
      const pushes = say`Push ${counted(visits, 'new cell')}, ending with ${end}.`;
      return pops === 0
        ? pushes
        : say`${pushes} On the way, pop ${counted(pops, 'cell')} with no way on.`;
    }
  }
}

/** What a line of depth-first search has just shown about a graph. */
function newFact({ depthFirst, board }: Lane, { event, node, neighbour, index }: State): Sentence {
  if (!depthFirst || board.kind !== 'graph') return [];
  if (event === 'pop')
    return say` It finishes at time ${String(depthFirst.timesAt(neighbour!, index).finished)}.`;
  const link = event === 'skip' ? board.link(node, neighbour!) : undefined;
  if (!link || !depthFirst.isClassifiedAt(link, index)) return [];
  return say` So this is a ${depthFirst.kindAt(link, index)!} edge.`;
}
