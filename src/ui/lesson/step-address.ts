import { percentDecoded } from '../common/percent-decoded.ts';

/** A player's id and a step, as a lesson spells it. */
export interface StepAddress {
  readonly player: string;
  readonly target: string;
}

/** Reads the end of an address such as `bfs-vs-dfs.html#race/9`. */
export function readStepHash(hash: string): StepAddress | undefined {
  const [, player, target] = /^#([\w-]+)\/(.*)$/.exec(hash) ?? [];
  return player ? { player, target: percentDecoded(target) } : undefined;
}
