// Chooses one candidate for each label, so that no two overlap and the total penalty is low.
import { boxAround, overlap, type Box } from './geometry.ts';

const PASSES = 3;
/** How many labels in a row may be moved to make room for one. */
const DEPTH = 3;
/** Bounds the work on a graph that is too crowded for all its labels. */
const MOST_TRIES = 40_000;

export interface Candidate<Label = unknown> {
  readonly label: Label;
  readonly boxes: readonly Box[];
  /** No other label's boxes may enter it, though two margins may overlap. */
  readonly margin?: Box;
  readonly penalty: number;
}

export interface Choice<Label = unknown> {
  /** Best first. */
  readonly candidates: readonly Candidate<Label>[];
  /** The penalty for giving it no candidate. */
  readonly hidden: number;
}

const enters = ({ boxes }: Candidate, area?: Box): boolean =>
  area !== undefined && boxes.some((box) => overlap(box, area));
const clash = (one: Candidate, other: Candidate): boolean =>
  enters(one, other.margin) ||
  enters(other, one.margin) ||
  other.boxes.some((box) => enters(one, box));

interface Placement {
  labelOf<Label>(choice: Choice<Label>): Label | undefined;
  readonly penalty: number;
}

export function placeLabels(choices: readonly Choice[]): Placement {
  const areas = choices.map(({ candidates }) =>
    boxAround(candidates.flatMap(({ boxes, margin }) => (margin ? [...boxes, margin] : boxes))),
  );
  const nearby = areas.map((area, i) =>
    [...areas.keys()].filter((other) => other !== i && overlap(area, areas[other])),
  );
  let placed: (Candidate | undefined)[] = choices.map(() => undefined);
  let tries = 0;
  const penaltyOf = (i: number): number => placed[i]?.penalty ?? choices[i].hidden;

  /**
   * Gives an unplaced label the first candidate that costs less than `limit`, counting what the labels
   * that it displaces lose, and returns that cost. Labels in `fixed` stay where they are.
   */
  function place(i: number, limit: number, depth: number, fixed: readonly number[]): number {
    for (const candidate of choices[i].candidates) {
      if (candidate.penalty >= limit) break;
      const inTheWay = nearby[i].filter(
        (other) => placed[other] && clash(candidate, placed[other]),
      );
      tries++;
      const mayDisplace = depth > 0 && tries < MOST_TRIES && inTheWay.length <= 2;
      if (inTheWay.length > 0 && (!mayDisplace || inTheWay.some((each) => fixed.includes(each))))
        continue;
      const before = [...placed];
      let cost = inTheWay.reduce((sum, other) => sum - penaltyOf(other), candidate.penalty);
      for (const other of inTheWay) placed[other] = undefined;
      placed[i] = candidate;
      for (const other of inTheWay) cost += place(other, limit - cost, depth - 1, [...fixed, i]);
      if (cost < limit) return cost;
      placed = before;
    }
    return choices[i].hidden;
  }

  for (let depth = 0; depth <= DEPTH; depth++) {
    for (let pass = 0, hasImproved = true; hasImproved && pass < PASSES; pass++) {
      hasImproved = false;
      for (const i of [...choices.keys()].sort((a, b) => penaltyOf(b) - penaltyOf(a))) {
        const [candidate, limit] = [placed[i], penaltyOf(i) - 1];
        // A long search is only worth while for a label that reads badly.
        if (limit < 12 * depth ** 2) continue;
        placed[i] = undefined;
        if (place(i, limit, depth, []) < limit) hasImproved = true;
        else placed[i] = candidate;
      }
    }
  }
  return {
    labelOf: <Label>(choice: Choice<Label>) => placed[choices.indexOf(choice)]?.label as Label,
    penalty: choices.reduce((sum, _, i) => sum + penaltyOf(i), 0),
  };
}
