import * as v from 'valibot';
import { storedFormat, whole } from './versioned.ts';

const SCORES = storedFormat('mazewalk-scores', 1, 'scores', {
  best: v.record(v.string(), v.object({ moves: whole(0), ms: v.optional(whole(0)) })),
});

/** By game and settings, such as `fifteen 4`. */
export type Scores = Readonly<ReturnType<typeof SCORES.read>['best']>;
/** The fewest moves and the least time, which may be from different games. */
export type Best = Scores[string];

export const readScores = (text: string): Scores => SCORES.read(text).best;
export const writeScores = (best: Scores): string => SCORES.write({ best });

export function withScore(scores: Scores, key: string, { moves, ms }: Best): Scores {
  const old = scores[key] ?? { moves, ms };
  return {
    ...scores,
    [key]: { moves: Math.min(moves, old.moves), ms: ms && Math.min(ms, old.ms ?? ms) },
  };
}
