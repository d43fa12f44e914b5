// A tree from its root down, with a row for each level and its children from left to right.
import { hierarchy, tree as tidyTree, type HierarchyNode } from 'd3-hierarchy';
import type { Node, Tree } from '../../core/problem.ts';
import type { Point } from '../cell-names.ts';
import type { Graph } from './graph.ts';
import { nodeRatio, proportioned, SCREEN_RATIO } from './proportions.ts';

/** Takes the place of a missing child, so that the other hangs to its own side. */
const NO_CHILD = -1;
const LONGEST_STRAIGHT_CHAIN = 6;
const COUSIN_GAP = 1.25;
/** How much of a row a folded chain drops on its way across. */
const SLOPE = 0.3;

export function treeLayout(graph: Graph, tree: Tree): Point[] {
  const isChain = graph.nodes.every((node) => tree.children(node).length <= 1);
  const hasSides = tree.isBinary && (!isChain || graph.vertices.some(({ side }) => side));
  const below = (node: Node): readonly Node[] => {
    if (node === NO_CHILD) return [];
    if (!hasSides || tree.children(node).length !== 1) return tree.children(node);
    return [tree.left(node) ?? NO_CHILD, tree.right(node) ?? NO_CHILD];
  };
  const layOut = tidyTree<Node>()
    .nodeSize([1, 1])
    .separation((one, other) => (one.parent === other.parent ? 1 : COUSIN_GAP));
  const cells: Point[] = [];
  for (const { data, x, y } of layOut(hierarchyOf(graph.start, below))) {
    if (data !== NO_CHILD) cells[data] = { x, y };
  }
  const isFolded = isChain && !hasSides && graph.size > LONGEST_STRAIGHT_CHAIN;
  return proportioned(graph, isFolded ? cells.map(({ y }) => folded(graph, y)) : cells);
}

/** Given the whole tree, d3 would work out heights, which takes quadratic time in a deep one. The layout needs none. */
function hierarchyOf(root: Node, below: (node: Node) => readonly Node[]): HierarchyNode<Node> {
  const queue = [hierarchy(root)];
  for (const parent of queue) {
    const depth = parent.depth + 1;
    const children = below(parent.data).map((node) =>
      Object.assign(hierarchy(node), { parent, depth }),
    );
    if (children.length > 0) parent.children = children;
    queue.push(...children);
  }
  return queue[0];
}

/** A long chain winds from side to side, and each node is still lower than its parent. */
function folded(graph: Graph, depth: number): Point {
  const columns = Math.ceil(Math.sqrt((graph.size * SCREEN_RATIO) / nodeRatio(graph)));
  const [row, along] = [Math.floor(depth / columns), depth % columns];
  return { x: row % 2 ? columns - 1 - along : along, y: row + (SLOPE * along) / columns };
}
