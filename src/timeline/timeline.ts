import type { Grain, Place } from '../storage/scenario.ts';
import { scanOf, type Lane } from './lane.ts';
import { waveEnds } from './waves.ts';

/** The stops that the player can rest on. At each of them, all lanes are in the same beat. */
export interface Timeline {
  readonly grain: Grain;
  readonly lastStop: number;
  placeAt(stop: number): Place;
  /** The first stop that is not before this place. */
  stopAt(place: Place): number;
  stepAt(stop: number, lane: Lane): number;
}

export function makeTimeline(lanes: readonly Lane[], grain: Grain): Timeline {
  // By cell, a stop's number is then the cells visited, or for walkers alone the moves made.
  const firstBeat = lanes.every((lane) => lane.run.kind === 'walker') ? 1 : 0;
  const lastBeat = lastBeatOf(lanes);
  if (grain === 'line') return byLine(lanes, firstBeat, lastBeat);

  const ends = grain === 'wave' ? waveEnds(lanes, firstBeat, lastBeat) : undefined;
  const stopsUpTo = (beat: number): number => ends?.countUpTo(beat) ?? beat + 1 - firstBeat;
  const lastStop = Math.max(0, stopsUpTo(lastBeat) - 1);
  const beatAt = (stop: number): number => ends?.get(stop) ?? firstBeat + stop;
  return {
    grain,
    lastStop,
    placeAt: (stop) => placeShowing(lanes, beatAt(stop)),
    stopAt: ({ beat }) => Math.max(0, Math.min(stopsUpTo(beat - 1), lastStop)),
    stepAt: (stop, lane) => lane.stepShownFor(beatAt(Math.max(0, stop))),
  };
}

/** The last beat that every lane can show. */
function lastBeatOf(lanes: readonly Lane[]): number {
  return Math.min(
    Math.max(...lanes.map((lane) => lane.lastBeat)),
    ...lanes.map((lane) => (lane.isWhole ? Infinity : lane.lastBeat)),
  );
}

/** Where stepping by line shows a beat most nearly as stepping by cell does. */
export function placeShowing(lanes: readonly Lane[], beat: number): Place {
  const offsets = lanes.map((lane) => lane.stepShownFor(beat) - lane.firstStepOf(beat));
  return { beat, offset: Math.max(...offsets) };
}

export function placeOfStep(lane: Lane, step: number): Place {
  const beat = lane.beatOf(step);
  return { beat, offset: step - lane.firstStepOf(beat) };
}

/** A beat lasts as long as its longest lane, and the others wait for that one. */
function byLine(lanes: readonly Lane[], firstBeat: number, lastBeat: number): Timeline {
  const scan = scanOf(lanes, 'line', firstBeat);
  const firstStops = scan.found;
  if (firstStops.length === 0) firstStops.push(0);
  for (; scan.next <= lastBeat; scan.next++) {
    let longest = 0;
    for (const lane of lanes) {
      longest = Math.max(longest, lane.lastStepOf(scan.next) - lane.firstStepOf(scan.next));
    }
    firstStops.push(firstStops.get(firstStops.length - 1) + longest + 1);
  }
  const stops = Math.max(1, firstStops.get(lastBeat + 1 - firstBeat));

  function placeAt(stop: number): Place {
    const index = firstStops.countUpTo(stop) - 1;
    return { beat: firstBeat + index, offset: stop - firstStops.get(index) };
  }
  return {
    grain: 'line',
    lastStop: stops - 1,
    placeAt,
    stopAt({ beat, offset }) {
      if (beat < firstBeat) return 0;
      if (beat > lastBeat) return stops - 1;
      const index = beat - firstBeat;
      return Math.min(firstStops.get(index) + offset, firstStops.get(index + 1) - 1);
    },
    stepAt(stop, lane) {
      const { beat, offset } = placeAt(stop);
      return Math.min(lane.firstStepOf(beat) + offset, lane.lastStepOf(beat));
    },
  };
}
