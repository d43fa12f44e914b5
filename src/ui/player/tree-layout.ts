import { hierarchy, tree } from 'd3-hierarchy';
import type { Branch } from '../../timeline/search-tree.ts';

/** Each branch's column in a tidy drawing of the whole tree, from 0. Neighbours are at least 1 apart. */
export function columnsOf(branches: readonly Branch[]): Map<Branch, number> {
  const children = new Map<Branch | undefined, Branch[]>();
  for (const branch of branches) {
    if (!children.has(branch.parent)) children.set(branch.parent, []);
    children.get(branch.parent)!.push(branch);
  }
  // The missing parent of the roots holds them together, and is then left out.
  const whole = hierarchy<{ branch?: Branch }>({}, ({ branch }) =>
    children.get(branch)?.map((child) => ({ branch: child })),
  );
  const layout = tree<{ branch?: Branch }>()
    .nodeSize([1, 1])
    .separation(() => 1);
  const placed = layout(whole).descendants().slice(1);
  const leftmost = Math.min(...placed.map(({ x }) => x));
  return new Map(placed.map(({ data, x }) => [data.branch!, x - leftmost]));
}
