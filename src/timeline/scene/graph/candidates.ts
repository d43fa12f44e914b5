import type { Box } from './geometry.ts';

export interface Candidate<Label = unknown> {
  readonly label: Label;
  readonly boxes: readonly Box[];
  /** No other label's boxes may enter it, though two margins may overlap. */
  readonly margin?: Box;
  /** `Infinity` for a place that is not allowed. */
  readonly penalty: number;
}

/** Candidates that are not made yet, none of which has a penalty below `least`. */
export interface Group<Label> {
  readonly least: number;
  make(): readonly Candidate<Label>[];
}

/** A label's places, best first. Most labels take one of their first, so a group is made only when it is needed. */
export class Candidates<Label = unknown> {
  readonly #waiting: Group<Label>[];
  readonly #made: Candidate<Label>[] = [];

  /** The groups come in the order of `least`. Of equal candidates, the earlier one is first. */
  constructor(groups: readonly Group<Label>[]) {
    this.#waiting = [...groups];
  }

  /** The candidate with `rank` others before it, if its penalty is below `limit`. */
  at(rank: number, limit = Infinity): Candidate<Label> | undefined {
    const made = this.#made;
    const waiting = this.#waiting;
    while (waiting.length > 0 && waiting[0].least < Math.min(made[rank]?.penalty ?? limit, limit)) {
      for (const each of waiting.shift()!.make()) if (each.penalty < Infinity) made.push(each);
      made.sort((a, b) => a.penalty - b.penalty);
    }
    return rank < made.length && made[rank].penalty < limit ? made[rank] : undefined;
  }
}
