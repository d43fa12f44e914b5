import { expect, test } from 'vitest';
import { readStoredWorld } from '../../src/storage/stored-world.ts';
import { importBoard } from '../../src/importers/index.ts';
import { writeGraph } from '../../src/worlds/graph/write-graph.ts';

const read = (text, settings) => importBoard(text, settings).board;
const edgesOf = ({ links, vertices }) =>
  links
    .map(({ from, to, cost, isOneWay }) =>
      [vertices[from].name, isOneWay ? '->' : '-', vertices[to].name, cost].join(' '),
    )
    .join('; ');

const PATH = '(0, 0) - (0, 1) 1; (0, 1) - (1, 1) 1';
const COSTS = '(0, 0) - (0, 1) 3; (0, 1) - (1, 1) 4';
const FORK = '(0, 0) -> (0, 1) 1; (0, 0) -> (1, 0) 1';

test.each([
  ['(0, 0) -> (0, 1)\n(0, 1) -> (2, 2)', '(0, 0) -> (0, 1) 1; (0, 1) -> (2, 2) 1'],
  ['(0,0) - (0,1)', '(0, 0) - (0, 1) 1'],
  ['(0, 0) - (1, 5) 3', '(0, 0) - (1, 5) 3'],
  ['(0,0) -5-> (0,-1)', '(0, 0) -> (0, -1) 5'],
  ['(3,3,1) -> (3,1,0)', '(3, 3, 1) -> (3, 1, 0) 1'],
  ['(A, 1) -> (B, 2)', '(A, 1) -> (B, 2) 1'],
  ['S -> (0,1)\n(0,1) -> G', 'S -> (0, 1) 1; (0, 1) -> G 1'],
  ['(0; 0) - (0; 1)\n(0; 1) - (1; 1)', PATH],
  ['[0 0] - [0 1]\n[0 1] - [1 1]', PATH],
  ['(0,0)-(0,1)\n(0, 1)-(1, 1)', PATH],
  ['（0，0） - （0，1）\n（0，1） - （1，1）', PATH],
  ['Week 2\n1. (0,0) - (0,1): 3\n2. (0,1) - (1,1): 4', COSTS],
  ['[((0, 0), (0, 1)), ((0, 1), (1, 1))]', PATH],
  ['((0, 0), (0, 1))\n((0, 1), (1, 1))', PATH],
  ['edges = [[[0,0],[0,1]], [[0,1],[1,1]]]', PATH],
  ["[((0, 0), (0, 1), {'weight': 3}), ((0, 1), (1, 1), {'weight': 4})]", COSTS],
  ['{((0, 0), (0, 1)): 3, ((0, 1), (1, 1)): 4}', COSTS],
  ['G = nx.Graph()\nG.add_edge((0,0), (0,1))\nG.add_edge((0,1), (1,1))', PATH],
  ['{"links": [{"source": [0,0], "target": [0,1]}, {"source": [0,1], "target": [1,1]}]}', PATH],
  ['(0, 0) (0, 1) {}', '(0, 0) - (0, 1) 1'],
  ['(0, 0) (0, 1)\n(0, 1) (1, 1)', PATH],
  ["(0, 0) (0, 1) {'weight': 3}\n(0, 1) (1, 1) {'weight': 4}", COSTS],
  ['(0,0),(0,1),3', '(0, 0) - (0, 1) 3'],
  ['from,to,cost\n"(0, 0)","(0, 1)",3\n"(0, 1)","(1, 1)",4', COSTS],
  ['{(0, 0): [(0, 1), (1, 0)], (0, 1): []}', FORK],
  ['graph[(0,0)] = [(0,1), (1,0)]\ngraph[(0,1)] = []', FORK],
  ['{(0, 0): [((0, 1), 3)]}', '(0, 0) -> (0, 1) 3'],
  ['(0, 0): (0, 1), (1, 0)', FORK],
  ['(0, 0): ((0, 1), 3), ((1, 0), 2)', '(0, 0) -> (0, 1) 3; (0, 0) -> (1, 0) 2'],
])('the tuples in %j are nodes, and are written and read back', (text, edges) => {
  const board = read(text);
  expect(edgesOf(board)).toBe(edges);
  expect(edgesOf(read(writeGraph(board)))).toBe(edges);
});

test.each(['(0, 1)', '(0,1)', '0,1'])('%j names a start or a goal', (name) => {
  const text = '(0,0) - (0,1)\n(0,1) - (1,1)';
  expect(read(text, { start: name }).start).toBe(1);
  expect(read(text, { goal: name }).goals).toEqual([1]);
});

test.each([
  'start (0,1)\ngoal (0,0)\n(0,0) - (0,1)\n(0,1) estimate=2',
  'graph = {(0,0): [(0,1)], (0,1): [(0,0)]}\nstart, goal = (0,1), (0,0)\nh = {(0,1): 2}',
])('%j gives the start, the goal and the heuristic', (text) => {
  const { start, goals, vertices } = read(text);
  expect([vertices[start], ...goals.map((goal) => vertices[goal].name)]).toEqual([
    { name: '(0, 1)', estimate: 2 },
    '(0, 0)',
  ]);
});

const UNCLEAR = 'may be a node or an edge. Write one edge on each line';

test.each([
  ['[((0, 0), (1, 0)), ((0, 0), (1, 1))]', 'Begin them with "edges =" or "adj ="'],
  ['[[[0,0],[0,1]], [[0,1],[1,1]]]', 'Begin them with "edges =" or "adj ="'],
  ['[[(1,1),(2,1)], [(2,1),(0,3)], [(0,1),(1,5)]]', 'Begin them with "edges =" or "adj ="'],
  ['(0,0) -> (0,1) -> (1,1)', UNCLEAR],
  ['(0,0) to (0,1)', UNCLEAR],
  ['(0, 0) (0, 1)', UNCLEAR],
  ['(0, 0) (1, 0) (0, 1)\n(0, 1) (1, 1)\n(1, 0) (1, 1)', UNCLEAR],
  ['(1,1) (2,1)\n(0,1) (2,1)\n(0,1) (1,1)', UNCLEAR],
  ['{(0, 1): (0, 0), (1, 1): (0, 1)}', UNCLEAR],
  ['{(0, 0): [(0, 1, 5)]}', '(0, 0) and (0, 1, 5) have different lengths'],
  ['(0, 1): 5\n(1, 2): 3', 'put the cost inside the brackets'],
  ['edges = [\n((0,\n0), (0, 1), 1),\n((0, 1), (1, 1), 1e999)]', 'line 4'],
])('%j is refused', (text, message) => {
  expect(() => read(text, { direction: 'both-ways' })).toThrow(message);
});

test.each([
  ['(0,1), (1,2)', '0 -> 1 1; 1 -> 2 1'],
  ['(0,1) (1,2)\n(2,3) (3,0)', '0 -> 1 1; 1 -> 2 1; 2 -> 3 1; 3 -> 0 1'],
  ['(0, 1, 5)\n(1, 2, 3)', '0 -> 1 5; 1 -> 2 3'],
  ['{(0,1): 5, (1,2): 3}', '0 -> 1 5; 1 -> 2 3'],
  ['0 -> (1,4) -> (2,3)\n1 -> (2,1)', '0 -> 1 4; 0 -> 2 3; 1 -> 2 1'],
  ...['', 'edges = ', 'adj = '].map((name) => [
    `${name}[[(1,1),(2,1)], [(0,1),(2,1)], [(0,1),(1,1)]]`,
    '0 -> 1 1; 0 -> 2 1; 1 -> 0 1; 1 -> 2 1; 2 -> 0 1; 2 -> 1 1',
  ]),
  [
    '[[(1,4),(2,1)], [(2,2),(0,3)], [(0,1),(1,5)]]',
    '0 -> 1 4; 0 -> 2 1; 1 -> 2 2; 1 -> 0 3; 2 -> 0 1; 2 -> 1 5',
  ],
])('the tuples in %j are edges, or neighbours with costs', (text, edges) => {
  expect(edgesOf(read(text, { direction: 'one-way' }))).toBe(edges);
});

test('every edge of a large grid is read', () => {
  const edges = Array.from({ length: 900 }, (_, i) => [Math.floor(i / 30), i % 30]).flatMap(
    ([x, y]) => [
      [`(${x}, ${y})`, `(${x + 1}, ${y})`],
      [`(${x}, ${y})`, `(${x}, ${y + 1})`],
    ],
  );
  const expected = edges.map(([from, to]) => `${from} - ${to} 1`).join('; ');
  expect(edgesOf(read(`[${edges.map((edge) => `(${edge})`)}]`))).toBe(expected);
  expect(edgesOf(read(edges.map((edge) => edge.join(' ')).join('\n')))).toBe(expected);
});

test('a name in quotes is kept as it is written', () => {
  expect(edgesOf(read('"(0,0)" - "B: 2", 5'))).toBe('(0,0) - B: 2 5');
});

test('a stored graph opens as it was written, whatever tuples its names and comments hold', () => {
  const comment = '# add_edge((0, 0), (0, 1))';
  const graph = readStoredWorld(
    'graph',
    `${comment}\nstart "(0, 0)"\nno goal\n"(0, 0)" - "(0, 1, 5)"`,
  );
  expect(graph.vertices.map(({ name }) => name)).toEqual(['(0, 0)', '(0, 1, 5)']);
  expect(writeGraph(graph)).toContain(comment);
});
