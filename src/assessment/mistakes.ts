import type { Sentence } from './sentence.ts';

/** Each rule that a wrong answer may have followed, as it ends "The mistake made most: ...". */
export const MISTAKES = {
  wall: 'going through a wall',
  visited: 'choosing a cell that has been visited',
  'too-far': 'choosing a cell that the search cannot get to yet',
  newest: 'taking the newest cell, as a stack would',
  oldest: 'taking an older cell, as a queue would',
  nearest: 'heading straight for the goal',
  'goal-seen': 'taking the goal as soon as it is seen',
  cheapest: 'going by cost, where only moves count',
  'cost-only': 'going by the cost so far, without the estimate',
  'with-cost': 'adding the cost so far to the estimate',
  'fewest-moves': 'counting moves instead of cost',
  'last-move': 'going by the last move instead of the whole route',
  'out-of-turn': 'taking a cell out of its turn',
  'other-wave': 'taking from the wave whose turn it is not',
  order: 'trying the neighbours in another order',
  tried: 'trying a way that has been tried',
  restart: 'beginning again at another cell than the first unseen one',
  limit: 'going past the limit',
  'other-hand': 'following the wall with the other hand',
  straight: 'walking past an opening',
  'wrong-turn': 'turning to a side that is tried later',
  'no-wall': 'turning with no wall to follow',
  'turning-back': 'turning back too soon',
  chalk: 'misreading the chalk',
};

export type Mistake = keyof typeof MISTAKES;

/** One way to account for an answer that is not the search's own. */
export interface Finding {
  /** A `tie` is right under another tie-break. An `aside` is true, but not what was asked. */
  readonly kind: Mistake | 'tie' | 'aside';
  readonly sentence: Sentence;
}

/** The findings that hold, in the order given. */
export function thoseThatHold(
  ...candidates: [holds: boolean, kind: Finding['kind'], sentence: Sentence][]
): Finding[] {
  return candidates.flatMap(([holds, kind, sentence]) => (holds ? { kind, sentence } : []));
}
