import { counted } from '../core/words.ts';
import { MISTAKES, type Mistake } from './mistakes.ts';

/** How one question went: the kind of each miss, and whether the answer had to be shown. */
export interface Attempt {
  readonly misses: readonly (Mistake | 'tie')[];
  readonly wasShown: boolean;
}

export function isAnswered({ misses, wasShown }: Attempt): boolean {
  return !wasShown || misses.length > 0;
}

/** A tie is counted apart: it is no mistake, but nor is it what this search does. */
export function scoreOf(attempts: readonly Attempt[]): string {
  if (!attempts.some(isAnswered)) return 'Every answer was shown, so there is no score.';
  const right = attempts.filter(({ misses, wasShown }) => misses.length === 0 && !wasShown);
  const ties = attempts.filter(({ misses }) => misses[0] === 'tie').length;
  const byTie = ties > 0 ? `, and ${ties} more under another tie-break` : '';

  const counts = new Map<Mistake, number>();
  for (const kind of attempts.flatMap(({ misses }) => misses)) {
    if (kind !== 'tie') counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  const [most] = [...counts].sort(([, one], [, other]) => other - one);
  const advice = most
    ? `The mistake made most: ${MISTAKES[most[0]]} (${counted(most[1], 'time')}).`
    : `No mistakes${attempts.some(({ wasShown }) => wasShown) ? ' among those answered' : ''}.`;
  return `You had ${right.length} of ${attempts.length} right first time${byTie}. ${advice}`;
}
