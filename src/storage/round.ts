import type { Node } from '../core/problem.ts';

export const roundKey = (page: string, player: string): string =>
  `mazewalk.round:${page}#${player}`;

/** How one solver's question has gone. `misses` has the kind of each wrong answer. */
export interface SavedTurn {
  readonly misses: readonly string[];
  readonly ruledOut: readonly Node[];
  readonly wasShown: boolean;
  readonly isSettled: boolean;
}

/** A round of Predict. */
export interface SavedRound {
  /** The checksum of the solvers' options, which the reader may have changed. */
  readonly options: string;
  /** The visits after which it asks, and how many of those are behind it. */
  readonly visits: readonly number[];
  readonly place: number;
  /** For each solver, its earlier questions and its open one. */
  readonly solvers: readonly { readonly past: readonly SavedTurn[]; readonly open?: SavedTurn }[];
}

const isCount = (n: number): boolean => Number.isInteger(n) && n >= 0;

const isTurn = ({ misses, ruledOut, wasShown, isSettled }: SavedTurn): boolean =>
  misses.every((kind) => typeof kind === 'string') &&
  ruledOut.every(isCount) &&
  [wasShown, isSettled].every((flag) => typeof flag === 'boolean');

/**
 * `base` is the checksum of the author's player. Gives nothing for a round in another player, and
 * `newer` for text that a later release wrote, which must be left as it is.
 */
export function readRound(text: string | null, base: string): SavedRound | 'newer' | undefined {
  try {
    const { version, base: itsBase, ...rest } = JSON.parse(text!);
    if (version > 1) return 'newer';
    const { options, visits, place, solvers }: SavedRound = rest;
    const isWhole =
      visits.length > 0 &&
      visits.every((visit) => isCount(visit) && visit > 0) &&
      isCount(place) &&
      place <= visits.length &&
      solvers.every(
        ({ past, open }) => past.length <= place && past.every(isTurn) && (!open || isTurn(open)),
      );
    if (version === 1 && itsBase === base && isWhole) return { options, visits, place, solvers };
  } catch {
    // Nothing is stored, or it is damaged.
  }
  return undefined;
}

export function writeRound(round: SavedRound, base: string): string {
  return JSON.stringify({ version: 1, base, ...round });
}
