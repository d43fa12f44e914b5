import type { Node } from '../core/problem.ts';
import { cellName, type Naming } from './cell-names.ts';
import { definitionOf } from './registry.ts';
import type { World } from './world.ts';

/** A cell's name is spelt in the reader's `naming`. */
export function nodeName(board: World, node: Node, naming?: Naming): string {
  return board.point ? cellName(board.point(node), naming) : board.name(node);
}

export function longestName(board: World, naming?: Naming): number {
  return definitionOf(board).longestName?.(board) ?? nodeName(board, board.size - 1, naming).length;
}

/** The steps of a path that lead to its nodes at `from` and on, up to but not including `to`. */
export function writePath(
  board: World,
  path: readonly Node[],
  naming?: Naming,
  from = 0,
  to = path.length,
): string {
  const steps = path.slice(from, to).flatMap((node, i) => {
    if (!board.moveName) return nodeName(board, node, naming);
    return from + i > 0 ? board.moveName(path[from + i - 1], node) : [];
  });
  return steps.join(definitionOf(board).pathSeparator);
}
