import * as v from 'valibot';
import { readVersioned, whole, writeVersioned } from './versioned.ts';

const amount = whole(0, Number.MAX_SAFE_INTEGER);
const SCORES = {
  id: 'mazewalk-scores',
  noun: 'scores',
  version: 1,
  schema: v.object({
    best: v.record(v.string(), v.object({ moves: amount, ms: v.optional(amount) })),
  }),
};

/** The fewest moves and the least time, which may be from different games. */
export interface Best {
  readonly moves: number;
  readonly ms?: number;
}

/** By game and settings, such as `fifteen 4`. */
export type Scores = Readonly<Record<string, Best>>;

export const readScores = (text: string): Scores => readVersioned(SCORES, text).best;
export const writeScores = (best: Scores): string => writeVersioned(SCORES, { best });

export function withScore(scores: Scores, contest: string, { moves, ms }: Best): Scores {
  const old = scores[contest] ?? { moves, ms };
  return {
    ...scores,
    [contest]: { moves: Math.min(moves, old.moves), ms: ms && Math.min(ms, old.ms ?? ms) },
  };
}
