import { attempt, InputError } from '../core/input-error.ts';
import type { Edge, Node } from '../core/problem.ts';
import { anyOf } from '../core/words.ts';
import { msg } from '../locales/timeline.ts';
import { END, START, type Grain, type Place } from '../storage/scenario.ts';
import { parseCellName } from '../worlds/cell-names.ts';
import { entryAt } from './adjacency.ts';
import { firstDifference } from './landmarks.ts';
import { unitOf, type Lane } from './lane.ts';
import { makeTimeline, placeOfStep, placeShowing } from './timeline.ts';

/** A step that a lesson points to. An exact one shows only when stepping by line. */
export interface Target {
  readonly place: Place;
  readonly exact: boolean;
  /** The index of the lane that it is about, or all of them, if it says so. */
  readonly search?: number | 'all';
  /** It is about the open view, and not the board. */
  readonly isOfView?: boolean;
}

const ORDINALS = ['first', 'second', 'third', 'fourth'];

/**
 * Reads `start`, `end`, `difference`, a visit (`9`), a line in a visit (`9.2`), a node (`C4`, `Arad`, `node:9`),
 * an edge (`A-B`, `A->B`) or an event (`reverse`, `round:2`). Any of them may end in a search
 * (`@dfs`, `@second`, `@both`), and then in `@view`.
 */
export function findTarget(text: string, lanes: readonly Lane[]): Target {
  const [first] = lanes;
  const [, step, name] = /^(.+)@([\w-]+)$/.exec(text) ?? [];
  if (!name || nodeNamed(first, text.replace(/^node:/, '')) !== undefined || edgeNamed(first, text))
    return findStep(text, lanes, first);
  if (name === 'view') return { ...findTarget(step, lanes), isOfView: true };
  if (name === 'both' || name === 'all') return { ...findStep(step, lanes, first), search: 'all' };
  const search = searchNamed(name, lanes);
  return { ...findStep(step, lanes, lanes[search]), search };
}

function searchNamed(name: string, lanes: readonly Lane[]): number {
  const ids = lanes.map(({ solver }) => solver.id);
  const names = ids.map((id, i) => (ids.indexOf(id) === ids.lastIndexOf(id) ? id : ORDINALS[i]));
  const index = names.findIndex((each, i) => name === each || name === ORDINALS[i]);
  if (index < 0) throw new InputError(`"@${name}" must name one search. Use ${anyOf(names)}.`);
  return index;
}

/** Nodes, edges and events are looked for in `lane`. */
function findStep(text: string, lanes: readonly Lane[], lane: Lane): Target {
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
      throw new InputError(msg('target.pastEnd', { text, count: lastBeat, world: unitOf(lanes) }));
    }
    return numbers[2] === undefined
      ? whole(beat)
      : line({ beat, offset: Number(numbers[2]) }, lanes);
  }

  const name = text.replace(/^node:/, '');
  const step = nodeNamed(lane, name) === undefined ? stepNamed(lane, text) : undefined;
  if (step !== undefined) {
    const beat = lane.beatOf(step);
    const isShown = step === lane.stepShownFor(beat) || beginsVisit(lane, step);
    return isShown ? whole(beat) : { place: placeOfStep(lane, step), exact: true };
  }

  if (lane.board.point && !parseCellName(name)) {
    throw new InputError(
      `"${text}" is not a step. Use start, end, difference, a cell such as C4, or a number.`,
    );
  }
  const beat = lane.beatVisiting(lane.run.problem.node(name));
  if (beat === undefined) throw new InputError(`${lane.solver.id} never visits ${name}.`);
  return whole(beat);
}

function beginsVisit(lane: Lane, step: number): boolean {
  return lane.visitsBy(step) > lane.visitsBy(step - 1);
}

function nodeNamed({ run }: Lane, name: string): Node | undefined {
  const node = attempt(() => run.problem.node(name));
  return node instanceof InputError ? undefined : node;
}

/** The step of an edge or an event. It is undefined if the text names neither. */
function stepNamed(lane: Lane, text: string): number | undefined {
  const edge = edgeNamed(lane, text);
  if (edge) return stepAlong(lane, edge, text);

  const [, event, nth = '1'] = /^(.*?)(?::([1-9]\d*))?$/s.exec(text)!;
  let count = 0;
  const step = lane.firstStepWhere((at) => lane.run.eventAt(at) === event && ++count === +nth);
  if (step !== undefined || count === 0) return step;
  throw new InputError(`there is no step ${text}. The last is ${event}:${count}.`);
}

/** A name may have a hyphen in it, so each place to split the text is tried. */
function edgeNamed(lane: Lane, text: string): Edge | undefined {
  for (const { index, 0: joint } of text.matchAll(/->|[-–→]/g)) {
    const from = nodeNamed(lane, text.slice(0, index));
    const to = nodeNamed(lane, text.slice(index + joint.length));
    if (from !== undefined && to !== undefined) return [from, to];
  }
  return undefined;
}

/** The first visit that goes along an edge or chooses it, or else the first look along it. */
function stepAlong(lane: Lane, [from, to]: Edge, text: string): number {
  const { board } = lane;
  const isTwoWay = !/->|→/.test(text) && board.link?.(from, to)?.isOneWay === false;
  const matches = (edge: Edge | undefined): boolean =>
    (edge?.[0] === from && edge[1] === to) || (isTwoWay && edge?.[0] === to && edge[1] === from);
  const chosen = lane.layer('chosenEdges');
  const index = chosen?.toArray().findIndex(matches) ?? -1;
  const step =
    lane.firstStepWhere((at) =>
      index >= 0
        ? chosen!.lengthAt(at) > index
        : matches(entryAt(lane, at)) && beginsVisit(lane, at),
    ) ?? lane.firstStepWhere((at) => matches(entryAt(lane, at)));
  if (step === undefined) throw new InputError(`${lane.solver.id} never looks at an edge ${text}.`);
  return step;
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
