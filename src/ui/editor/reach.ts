import type { Node } from '../../core/problem.ts';
import type { World } from '../../worlds/world.ts';
import { inSlices } from '../common/slices.ts';

const NODES_AT_A_TIME = 2000;

/** The nodes that the start can reach, when no goal is among them. */
export interface CutOff {
  readonly cells: number;
  /** 1 for each of them. */
  readonly reached: Uint8Array;
}

/**
 * Floods the board in slices, and returns the function that cancels the rest. It keeps no steps, so
 * it takes little from the runs that are being recorded beside it.
 */
export function checkRoute(board: World, oncutoff: (cutOff: CutOff) => void): () => void {
  const reached = new Uint8Array(board.size);
  const edge: Node[] = [board.start];
  let cells = (reached[board.start] = 1);
  return inSlices(() => {
    for (let i = 0; i < NODES_AT_A_TIME && edge.length > 0; i++) {
      const node = edge.pop()!;
      if (board.isGoal(node)) return true;
      for (const next of board.neighbours(node)) {
        if (reached[next]) continue;
        cells += reached[next] = 1;
        edge.push(next);
      }
    }
    if (edge.length === 0) oncutoff({ cells, reached });
    return edge.length === 0;
  });
}
