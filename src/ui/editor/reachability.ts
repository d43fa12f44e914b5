import type { Node } from '../../core/problem.ts';
import type { World } from '../../worlds/world.ts';
import { inSlices } from '../common/slices.ts';

const NODES_AT_A_TIME = 2000;

/** The nodes that the start can reach, when no goal is among them. */
export interface Reachable {
  readonly count: number;
  /** 1 for each of them. */
  readonly reached: Uint8Array;
}

/**
 * Searches the board in slices, and returns the function that cancels the rest. It keeps no steps, so
 * it hardly slows the runs that are being recorded at the same time.
 */
export function checkForPath(board: World, onnopath: (reachable: Reachable) => void): () => void {
  const reached = new Uint8Array(board.size);
  const stack: Node[] = [board.start];
  let count = (reached[board.start] = 1);
  return inSlices(() => {
    for (let i = 0; i < NODES_AT_A_TIME && stack.length > 0; i++) {
      const node = stack.pop()!;
      if (board.isGoal(node)) return true;
      for (const next of board.neighbours(node)) {
        if (reached[next]) continue;
        count += reached[next] = 1;
        stack.push(next);
      }
    }
    if (stack.length === 0) onnopath({ count, reached });
    return stack.length === 0;
  });
}
