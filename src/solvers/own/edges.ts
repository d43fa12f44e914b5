// An author's search may jump between nodes. Only a real edge makes a parent or part of a path.
import type { Node, Problem } from '../../core/problem.ts';

export function hasEdge(problem: Problem, from: Node | undefined, to: Node): boolean {
  return from !== undefined && [...problem.neighbours(from)].includes(to);
}

/** These nodes, if they lead from the start along edges. Otherwise none. */
export function pathOrNone(problem: Problem, nodes: readonly Node[]): readonly Node[] {
  const isPath = nodes.every((node, i) =>
    i === 0 ? node === problem.start : hasEdge(problem, nodes[i - 1], node),
  );
  return isPath ? nodes : [];
}
