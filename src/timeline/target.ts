import { InputError } from '../core/input-error.ts';
import { msg } from '../locales/timeline.ts';
import { END, START, type Grain, type Place } from '../storage/scenario.ts';
import { parseCellName } from '../worlds/cell-names.ts';
import { firstDifference } from './landmarks.ts';
import type { Lane } from './lane.ts';
import { makeTimeline, placeShowing } from './timeline.ts';

/** A step that a lesson points to. An exact one shows only when stepping by line. */
interface Target {
  readonly place: Place;
  readonly exact: boolean;
}

/** Reads `start`, `end`, `difference`, a node (`C4`, `Arad`), a visit (`9`) or a line in a visit (`9.2`). */
export function findTarget(text: string, lanes: readonly Lane[]): Target {
  const lastBeat = Math.max(...lanes.map((lane) => lane.lastBeat));
  const whole = (beat: number): Target => ({ place: placeShowing(lanes, beat), exact: false });

  if (text === 'start') return { place: START, exact: false };
  if (text === 'end') return whole(lastBeat);
  if (text === 'difference') {
    const beat = firstDifference(lanes);
    if (beat === undefined) throw new InputError('this player has no first difference.');
    return whole(beat);
  }

  const numbers = /^(\d+)(?:\.(\d+))?$/.exec(text);
  if (numbers) {
    const beat = Number(numbers[1]);
    if (beat > lastBeat) {
      throw new InputError(
        msg('target.pastEnd', { text, count: lastBeat, world: lanes[0].board.kind }),
      );
    }
    return numbers[2] === undefined
      ? whole(beat)
      : line({ beat, offset: Number(numbers[2]) }, lanes);
  }

  if (lanes[0].board.point && !parseCellName(text)) {
    throw new InputError(
      `"${text}" is not a step. Use start, end, difference, a cell such as C4, or a number.`,
    );
  }
  const beat = lanes[0].beatVisiting(lanes[0].run.problem.node(text));
  if (beat === undefined) throw new InputError(`${lanes[0].solver.id} never visits ${text}.`);
  return whole(beat);
}

/** How a lesson would spell this place. The start needs no spelling. */
export function spellTarget(place: Place, grain: Grain): string | undefined {
  if (place === START) return undefined;
  if (place === END) return 'end';
  return grain === 'line' ? `${place.beat}.${place.offset}` : String(place.beat);
}

function line(place: Place, lanes: readonly Lane[]): Target {
  const timeline = makeTimeline(lanes, 'line');
  const nearest = timeline.placeAt(timeline.stopAt(place));
  if (nearest.beat === place.beat && nearest.offset === place.offset) return { place, exact: true };
  throw new InputError(
    `there is no step ${place.beat}.${place.offset}. The nearest is ${nearest.beat}.${nearest.offset}.`,
  );
}
