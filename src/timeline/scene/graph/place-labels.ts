// Chooses one candidate for each label, so that no two overlap and the total penalty is low.
import type { Candidate, Candidates } from './candidates.ts';
import { boxAround, overlap, type Box } from './geometry.ts';

const PASSES = 3;
/** How many labels in a row may be moved to make room for one. */
const DEPTH = 3;
/** Bounds the work on a graph that is too crowded for all its labels. */
const MOST_TRIES = 40_000;

export interface Choice<Label = unknown> {
  readonly candidates: Candidates<Label>;
  /** The penalty for giving it no candidate. */
  readonly hidden: number;
}

/** A candidate, with the limits of all that it could clash with. */
interface Bounded {
  readonly candidate: Candidate;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

function enters({ boxes }: Candidate, area?: Box): boolean {
  for (let i = 0; area && i < boxes.length; i++) if (overlap(boxes[i], area)) return true;
  return false;
}

const clash = (one: Candidate, other: Candidate): boolean =>
  enters(one, other.margin) ||
  enters(other, one.margin) ||
  other.boxes.some((box) => enters(one, box));

function bounded(candidate: Candidate): Bounded {
  const { boxes, margin } = candidate;
  const { x, y, width, height } = boxAround(margin ? [...boxes, margin] : boxes);
  // With more than the space that `overlap` asks for.
  const across = width / 2 + 2;
  const down = height / 2 + 1;
  return { candidate, left: x - across, right: x + across, top: y - down, bottom: y + down };
}

interface Placement {
  labelOf<Label>(choice: Choice<Label>): Label | undefined;
  readonly penalty: number;
}

export function placeLabels(choices: readonly Choice[]): Placement {
  const tried: Bounded[][] = choices.map(() => []);
  let placed: (Bounded | undefined)[] = choices.map(() => undefined);
  let tries = 0;
  const penaltyOf = (i: number): number => placed[i]?.candidate.penalty ?? choices[i].hidden;

  /** The labels that it clashes with, unless they are more than `most` or one of them is fixed. */
  function inTheWayOf(own: Bounded, most: number, fixed: readonly number[]): number[] | undefined {
    const { left, right, top, bottom } = own;
    const found = [];
    for (let i = 0; i < placed.length; i++) {
      const other = placed[i];
      if (!other || other.left > right || other.right < left) continue;
      if (other.top > bottom || other.bottom < top || !clash(own.candidate, other.candidate))
        continue;
      if (found.length === most || fixed.includes(i)) return undefined;
      found.push(i);
    }
    return found;
  }

  /**
   * Gives an unplaced label the first candidate that costs less than `limit`, counting what the labels
   * that it displaces lose, and returns that cost. Labels in `fixed` stay where they are.
   */
  function place(i: number, limit: number, depth: number, fixed: readonly number[]): number {
    const { candidates, hidden } = choices[i];
    for (let rank = 0, candidate; (candidate = candidates.at(rank, limit)); rank++) {
      const own = (tried[i][rank] ??= bounded(candidate));
      tries++;
      const inTheWay = inTheWayOf(own, depth > 0 && tries < MOST_TRIES ? 2 : 0, fixed);
      if (!inTheWay) continue;
      const before = placed.slice();
      let cost = inTheWay.reduce((sum, other) => sum - penaltyOf(other), candidate.penalty);
      for (const other of inTheWay) placed[other] = undefined;
      placed[i] = own;
      for (const other of inTheWay) cost += place(other, limit - cost, depth - 1, [...fixed, i]);
      if (cost < limit) return cost;
      placed = before;
    }
    return hidden;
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
    labelOf: <Label>(choice: Choice<Label>) =>
      placed[choices.indexOf(choice)]?.candidate.label as Label,
    penalty: choices.reduce((sum, _, i) => sum + penaltyOf(i), 0),
  };
}
