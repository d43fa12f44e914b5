import { Hexes } from '../../worlds/hex/hexes.ts';
import type { WorksheetWorld } from './definition.ts';

export const hexes: WorksheetWorld<Hexes> = {
  /** Moves the cat and about a third of the blocks. */
  variantsOf: () => (like, random) => {
    const inner = like.cells.filter((cell) => !like.isGoal(cell));
    if (inner.length === 0) return undefined;
    const start = random.pick(inner);
    const blocked = new Set(
      [...like.blocked].filter((cell) => cell !== start && random.below(3) > 0),
    );
    while (blocked.size < like.blocked.size) {
      const cell = random.below(like.size);
      if (cell !== start) blocked.add(cell);
    }
    return new Hexes(like.width, like.height, start, blocked);
  },
};
