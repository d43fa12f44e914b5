import { InputError } from '../core/input-error.ts';
import { counted } from '../core/words.ts';
import { END, START, type Grain, type Place } from '../storage/scenario.ts';
import { parseCellName } from '../worlds/cell-names.ts';
import { hasCells } from '../worlds/world.ts';
import { worded } from './labels.ts';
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
        `there is no step ${text}: this player ends after ${counted(lastBeat, worded('cell', lanes[0].board))}.`,
      );
    }
    return numbers[2] === undefined
      ? whole(beat)
      : line({ beat, offset: Number(numbers[2]) }, lanes);
  }

  if (hasCells(lanes[0].board) && !parseCellName(text)) {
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
