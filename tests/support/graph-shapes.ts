// Graphs of any size, with no positions, for each kind of layout.
import { Random } from '../../src/core/random.ts';
import { Graph } from '../../src/worlds/graph/graph.ts';

function graphOf(size, ends, isOneWay = false) {
  const distinct = new Map(ends.map((pair) => [pair.toSorted((a, b) => a - b).join(), pair]));
  return new Graph({
    vertices: Array.from({ length: size }, (_, node) => ({ name: `n${node}` })),
    links: [...distinct.values()]
      .filter(([from, to]) => from !== to)
      .map(([from, to]) => ({ from, to, cost: 1, isOneWay })),
    start: 0,
    goals: [size - 1],
  });
}

/** Each node but the first is joined to `count` earlier ones, of the last `reach`. */
function grown(size, count, reach = size) {
  const random = new Random(size);
  return Array.from({ length: (size - 1) * count }, (_, i) => {
    const node = 1 + Math.floor(i / count);
    return [node - 1 - random.below(Math.min(node, reach)), node];
  });
}

function lattice(size) {
  const width = Math.round(Math.sqrt(size * 1.5));
  return Array.from({ length: size }, (_, node) => [
    ...(node % width > 0 ? [[node - 1, node]] : []),
    ...(node >= width ? [[node - width, node]] : []),
  ]).flat();
}

export const GRAPH_SHAPES = {
  sparse: (size) => graphOf(size, grown(size, 2)),
  dense: (size) => graphOf(size, grown(size, 10)),
  lattice: (size) => graphOf(size, lattice(size)),
  ring: (size) => graphOf(size, [...grown(size, 1, 1), [0, size - 1]]),
  forest: (size) =>
    graphOf(
      size,
      grown(size, 1).filter((_, i) => i % 25 > 0),
    ),
  tree: (size) => graphOf(size, grown(size, 1)),
  'deep tree': (size) => graphOf(size, grown(size, 1, 3)),
  'sparse DAG': (size) => graphOf(size, grown(size, 2), true),
  'dense DAG': (size) => graphOf(size, grown(size, 10), true),
};
