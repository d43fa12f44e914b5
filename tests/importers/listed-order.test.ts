import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readGraph } from '../support/read.ts';
import { writeGraph } from '../../src/worlds/graph/write-graph.ts';
import { seeded } from '../support/boards.ts';

const NAMES = [...'ABCDEF'];
const listsOf = (graph, names) =>
  names.map((name) => graph.neighbours(graph.node(name), 'listed').map(graph.name));
const arrowsIn = (graph) => graph.links.filter((link) => link.isOneWay).length;

test('joining two arrows keeps the order at both ends, and the first and last node', () => {
  const { graph, notes } = readGraph('A: C E\nC: B A G');
  expect(listsOf(graph, ['A', 'C'])).toEqual([
    ['C', 'E'],
    ['B', 'A', 'G'],
  ]);
  expect(graph.link(graph.node('A'), graph.node('C')).isOneWay).toBe(false);
  expect(graph.nodes.map(graph.name)).toEqual([...'ACEBG']);
  expect(notes.join()).not.toContain('two arrows');
});

test('lists that no order of two-way edges can give leave one pair of arrows', () => {
  const { graph, notes } = readGraph('A: B C\nB: C A\nC: A B');
  expect(listsOf(graph, [...'ABC']).map((list) => list.join(''))).toEqual(['BC', 'CA', 'AB']);
  expect(arrowsIn(graph)).toBe(2);
  expect(notes).toContain(
    'To keep the neighbours as listed, the edge between C and A stays as two arrows.',
  );
});

test.each([
  ['a dictionary', (lists) => JSON.stringify(Object.fromEntries(lists))],
  [
    'DOT',
    (lists) =>
      `digraph {\n${lists.flatMap(([from, list]) => [from, ...list.map((to) => `${from} -> ${to}`)]).join('\n')}\n}`,
  ],
])('%s keeps every list, also once it is stored', (_, write) => {
  const lists = fc.array(fc.shuffledSubarray(NAMES), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(lists, (all) => {
      const { graph } = readGraph(write(NAMES.map((name, i) => [name, all[i]])));
      expect(listsOf(graph, NAMES)).toEqual(all);
      expect(listsOf(readGraph(writeGraph(graph)).graph, NAMES)).toEqual(all);
    }),
    seeded(200),
  );
});

test('lists that two-way edges can give, in any order of edges, leave no arrows', () => {
  const pairs = NAMES.flatMap((one, i) => NAMES.slice(i + 1).map((other) => [one, other]));
  fc.assert(
    fc.property(fc.shuffledSubarray(pairs, { minLength: 1 }), (edges) => {
      const listOf = (name) =>
        edges.filter((ends) => ends.includes(name)).map((ends) => ends.find((end) => end !== name));
      const text = JSON.stringify(Object.fromEntries(NAMES.map((name) => [name, listOf(name)])));
      expect(arrowsIn(readGraph(text).graph)).toBe(0);
    }),
    seeded(100),
  );
});

test('a graph that would have too many arrows is still read, with a note', () => {
  const size = 300;
  const line = (from) =>
    `N${from}: ${Array.from({ length: size - 1 }, (_, i) => `N${(from + i + 1) % size}`).join(' ')}`;
  const { graph, notes } = readGraph(Array.from({ length: size }, (_, i) => line(i)).join('\n'));
  expect([graph.links.length, arrowsIn(graph)]).toEqual([(size * (size - 1)) / 2, 0]);
  expect(notes.join()).toContain('too large to keep the order');
});
