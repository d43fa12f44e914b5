import { msg } from '../locales/assessment.ts';
import type { Message, Values } from '../locales/message.ts';

/** Each rule that a wrong answer may have followed. Saved rounds hold these names. */
export const MISTAKES = [
  ...(['wall', 'visited', 'too-far', 'newest', 'oldest', 'nearest', 'goal-seen'] as const),
  ...(['cheapest', 'cost-only', 'with-cost', 'fewest-moves', 'last-move', 'out-of-turn'] as const),
  ...(['other-wave', 'order', 'tried', 'restart', 'limit'] as const),
  ...(['other-hand', 'straight', 'wrong-turn', 'no-wall', 'turning-back', 'chalk'] as const),
];

export type Mistake = (typeof MISTAKES)[number];

/** One way to account for an answer that is not the search's own. */
export interface Diagnosis {
  /** A `tie` is right under another tie-break. An `aside` is true, but not what was asked. */
  readonly kind: Mistake | 'tie' | 'aside';
  readonly sentence: Message;
}

/** The most useful first, with `false` in the place of one that does not hold. */
export type Diagnoses = (Diagnosis | false)[];

/** `diagnose` adds the values `guess` and `world`. */
export function reason(
  kind: Diagnosis['kind'],
  id: Parameters<typeof msg>[0],
  values?: Values,
): Diagnosis {
  return { kind, sentence: msg(id, values) };
}
