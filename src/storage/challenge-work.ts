import type { Node } from '../core/problem.ts';
import { readFirstVersion } from './first-version.ts';

export const challengeKey = (page: string, player: string): string =>
  `mazewalk.challenge:${page}#${player}`;

/** What a reader has made of a challenge. A board is the list of cells that differ from the author's. */
export interface ChallengeWork {
  readonly changes: readonly Node[];
  /** The changes are the author's answer, or were built on it. */
  readonly wasShown: boolean;
  /** A board of the reader's own that they can go back to. */
  readonly earlier: readonly Node[];
}

/** `base` is the checksum of the author's board. Gives nothing for work on another board. */
export function readChallengeWork(
  text: string | null,
  base: string,
): ChallengeWork | 'newer' | undefined {
  return readFirstVersion<ChallengeWork & { base: string }, ChallengeWork>(text, (stored) => {
    const { changes, wasShown, earlier } = stored;
    const areNodes = [changes, earlier].every((cells) => cells.every(Number.isInteger));
    const isWhole = areNodes && typeof wasShown === 'boolean';
    return stored.base === base && isWhole ? { changes, wasShown, earlier } : undefined;
  });
}

export function writeChallengeWork(
  { changes, wasShown, earlier }: ChallengeWork,
  base: string,
): string {
  return JSON.stringify({ version: 1, base, changes, wasShown, earlier });
}
