import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { distanceBetween } from '../../src/worlds/distances.ts';
import { graphFromData, graphToData } from '../../src/worlds/graph/graph-data.ts';
import { positionsOf } from '../../src/worlds/graph/graph-layout.ts';
import { EDGE_LENGTH } from '../../src/worlds/graph/stress-layout.ts';
import { GRAPH_SHAPES } from '../support/graph-shapes.ts';

const SHAPES = Object.values(GRAPH_SHAPES);

it('keeps the layouts that links to graphs of up to 200 nodes have always had', () => {
  const layouts = SHAPES.flatMap((make) => [9, 200].map((size) => positionsOf(make(size))));
  expect(createHash('sha1').update(JSON.stringify(layouts)).digest('hex')).toBe(
    '17b852b30f1b4b3b52dc6c83441b2da6ee3cfd1c',
  );
});

it('gives a large graph the same layout on the page and in a worker', () => {
  for (const graph of SHAPES.map((make) => make(300)))
    expect(positionsOf(graphFromData(graphToData(graph)))).toEqual(positionsOf(graph));
});

it.each(['lattice', 'ring'])('draws the edges of a large %s about equally long', (shape) => {
  const graph = GRAPH_SHAPES[shape](600);
  const places = positionsOf(graph);
  const lengths = graph.links
    .map(({ from, to }) => distanceBetween('euclidean', places[from], places[to]) / EDGE_LENGTH)
    .sort((a, b) => a - b);
  expect(lengths[0]).toBeGreaterThan(0.5);
  expect(lengths.at(-1)).toBeLessThan(2);
});
