import type { Node } from '../core/problem.ts';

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

/**
 * `base` is the checksum of the author's board. Gives nothing for work on another board, and `newer`
 * for text that a later release wrote, which must be left as it is.
 */
export function readChallengeWork(
  text: string | null,
  base: string,
): ChallengeWork | 'newer' | undefined {
  try {
    const { version, base: itsBase, changes, wasShown, earlier } = JSON.parse(text!);
    if (version > 1) return 'newer';
    const isWhole =
      typeof wasShown === 'boolean' &&
      [changes, earlier].every((cells) => cells.every(Number.isInteger));
    if (version === 1 && itsBase === base && isWhole) return { changes, wasShown, earlier };
  } catch {
    // Nothing is stored, or it is damaged.
  }
  return undefined;
}

export function writeChallengeWork(
  { changes, wasShown, earlier }: ChallengeWork,
  base: string,
): string {
  return JSON.stringify({ version: 1, base, changes, wasShown, earlier });
}
