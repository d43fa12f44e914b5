import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readGraph } from '../support/read.ts';
import { guessKind } from '../../src/formats/world.ts';
import { writeGraph } from '../../src/formats/write-graph.ts';
import { writeMaze } from '../../src/formats/write-maze.ts';
import { parseGraph } from '../../src/index.ts';
import { renamed } from '../../src/worlds/graph-edits.ts';
import { seededSample } from '../support/boards.ts';
import { graphs } from '../support/graphs.ts';
import { grids } from '../support/grids.ts';

const movesOf = (graph) =>
  graph.nodes
    .flatMap((from) =>
      graph
        .neighbours(from)
        .map((to) => `${graph.name(from)}>${graph.name(to)}:${graph.cost(from, to)}`),
    )
    .sort();
const contentsOf = (graph) => ({
  moves: movesOf(graph),
  ends: [graph.start, ...graph.goals].map(graph.name),
  vertices: new Set(graph.vertices),
});

test('a graph has the moves that its text lists', () => {
  fc.assert(
    fc.property(graphs, ({ text, moves }) => {
      expect(movesOf(parseGraph(text))).toEqual(
        moves.map(({ from, to, cost }) => `${from}>${to}:${cost}`).sort(),
      );
    }),
    seededSample(),
  );
});

test.each([
  ['A - B', 'A>B:1 B>A:1'],
  ['A-B 2.5', 'A>B:2.5 B>A:2.5'],
  ['A->B 0', 'A>B:0'],
  ['A <- B 3', 'B>A:3'],
  ['A → B 3\r\n# a remark\r\nB → A 4', 'A>B:3 B>A:4'],
  ['A - B 2\nB - A 2', 'A>B:2 B>A:2'],
  ['A -> New York 7', 'A>New York:7'],
  ['A -> Cluj-Napoca 7', 'A>Cluj-Napoca:7'],
  ['A -> "Room 2"', 'A>Room 2:1'],
  ['A -> Room 2\nRoom 2 -> "北京" 4', 'A>Room 2:1 Room 2>北京:4'],
  ['A -> 2 3', 'A>2:3'],
])('%j is read', (edges, moves) => {
  expect(movesOf(parseGraph(`\uFEFFstart A\nno goal\n${edges}`)).join(' ')).toBe(moves);
});

test.each([
  ['A - B -2', 'line 3: the cost from A to B is negative'],
  ['A - B 2,5', 'line 3: the cost from A to B must be a number'],
  ['A - B 1e99', 'must be at most'],
  ['A - B 1\nA -> B 2', 'line 4: an earlier line has another edge'],
  ['A - B, C', '"B, C" looks like several nodes'],
  ['A -> B C\nC -> B', '"B C" looks like several nodes'],
  ['A - B - C', 'one edge a line'],
  ['A -', 'a node at each end'],
  ['A - "B', 'quote is not closed'],
  ['A B 5', '"A B 5" is not an edge'],
  ['A - B\nA estimate=-1', 'the estimate is negative'],
  ['A - B\nA h=1', 'a node has no "h"'],
  ['A - B\nA at=1', 'write a position like at=10,20'],
  ['A - B\nstart B', 'line 4: there is a second start'],
  ['A - b', 'line 2: the goal "B" is not in this graph. Use b'],
  ['A - B\nGate 1 - Gate 2', 'may be a name, or a name and a cost'],
])('%j is refused', (lines, message) => {
  expect(() => parseGraph(`start A\ngoal B\n${lines}`)).toThrow(message);
});

test('a missing end is guessed aloud or asked for, and may be given apart from the text', () => {
  expect(parseGraph('A - B').notes).toEqual([
    'No start is given, so it is A.',
    'No goal is given, so it is B.',
  ]);
  expect(() => readGraph('A - B', { needsEnds: true })).toThrow('Add a line such as "start A"');
  expect(() => readGraph('A - B', { needsEnds: true, start: 'A' })).toThrow(
    '"goal B", or "no goal"',
  );
  expect(contentsOf(parseGraph('A - B', { start: 'B', goal: 'A' })).ends).toEqual(['B', 'A']);
});

describe('other formats', () => {
  const BOTH = 'New York>Zürich:2.5 Zürich>New York:2.5 Zürich>北京:4 北京>Zürich:4';
  const ONE = 'New York>Zürich:2.5 Zürich>北京:4';
  test.each([
    ['New York,Zürich,2.5\nZürich,北京,4', BOTH],
    ['Roads;;\r\n;;\r\nfrom;to;km\r\nNew York;Zürich;2,5\r\nZürich;北京;4\r\n', BOTH],
    ['id,Target,Source,Weight\n1,Zürich,"New York","2,5"\n2,北京,Zürich,4', BOTH],
    [
      'Source\tTarget\tType\tWeight\nNew York\tZürich\tDirected\t2.5\nZürich\t北京\tDirected\t4',
      ONE,
    ],
    [
      '| from | to | cost |\n|---|---|---|\n| New York | Zürich | 2.5 |\n| Zürich | 北京 | 4 |',
      BOTH,
    ],
    ['A B 5\nB C 2\nC B 3', 'A>B:5 B>C:2 C>B:3'],
    ['2,3,7\n3,4,9\n4,5,10', '2>3:7 3>2:7 3>4:9 4>3:9 4>5:10 5>4:10'],
    [';New York;Zürich;北京\nNew York;0;2,5;0\nZürich;2,5;0;4\n北京;0;4;0', BOTH],
    ['City,New York,Zürich,北京\nNew York,0,2.5,inf\nZürich,-,0,4\n北京,0,0,0', ONE],
    [',New York,Zürich,北京\nNew York,,2.5,\nZürich,,,4\n北京,,,', BOTH],
    ['  A B C\nA 0 1 0\nB 0 0 1\nC 0 0 0', 'A>B:1 B>C:1'],
    [',b,A,C\nA,1,0,n/a\nB,0,0,2\nC,0,0,0', 'A>b:1 b>C:2'],
    ['5 4\n1 2\n2 3\n3 4\n4 5', '1>2:1 2>1:1 2>3:1 3>2:1 3>4:1 4>3:1 4>5:1 5>4:1'],
    ['3 2\n1 2 5\n2 3 2', '1>2:5 2>1:5 2>3:2 3>2:2'],
    ['A: (B, 5), (C, 9)\nB: (C, 2)', 'A>B:5 A>C:9 B>C:2'],
    ['A --5--> B\nB --2--> C', 'A>B:5 B>C:2'],
    ['A -> B (5)\nB -> C (2)', 'A>B:5 B>C:2'],
    ['A -> B: 5\nB -> C: 2', 'A>B:5 B>C:2'],
    ['Week 3\n1. A -> B 5\n2. B -> C 2', 'A>B:5 B>C:2'],
    ['{"edges":[["A","B",5],["B","C",2]]}', 'A>B:5 B>A:5 B>C:2 C>B:2'],
    ["edges = [('A','B',5),('B','C',2)]", 'A>B:5 B>A:5 B>C:2 C>B:2'],
    [',source,target,weight\n0,A,B,5\n1,B,C,2', 'A>B:5 B>A:5 B>C:2 C>B:2'],
    ['from,to,time,cost\nA,B,9,5\nB,C,9,2', 'A>B:5 B>A:5 B>C:2 C>B:2'],
    ['Ville 1;Ville 2\nAix;Pau\nPau;Gap', 'Aix>Pau:1 Gap>Pau:1 Pau>Aix:1 Pau>Gap:1'],
    ['Node,Neighbours\nA,"B,C"\nB,C', 'A>B:1 A>C:1 B>C:1'],
    ['A,B,C\n0,1,0\n1,0,1\n0,1,0', 'A>B:1 B>A:1 B>C:1 C>B:1'],
    [',1,2,3\n1,0,5,0\n2,5,0,2\n3,0,2,0', '1>2:5 2>1:5 2>3:2 3>2:2'],
    ['graph = [[0,5,0],[5,0,2],[0,2,0]]', '1>2:5 2>1:5 2>3:2 3>2:2'],
    ['digraph { edge [dir=none]; A -> B [label=5] }', 'A>B:5 B>A:5'],
    ['0 2 0\n2 0 3\n0 3 0', '1>2:2 2>1:2 2>3:3 3>2:3'],
    ['New York: Zürich (2.5)\nZürich: 北京(4)\n北京:', ONE],
    ['A: B C\nB: A\nC:', 'A>B:1 A>C:1 B>A:1'],
    ['A -> B, C\nB -> C', 'A>B:1 A>C:1 B>C:1'],
    ['0: 1 2\n1: 2\n2: 0', '0>1:1 0>2:1 1>2:1 2>0:1'],
    ['A: B 3, C=2\nB: C:1', 'A>B:3 A>C:2 B>C:1'],
    ["graph = {\n 'A': ['B', 'C'],\n 'B': []\n}", 'A>B:1 A>C:1'],
    ['{"New York": {"Zürich": 2.5}, "Zürich": {"北京": 4}}', ONE],
    ["{'New York': [('Zürich', 2.5)], 'Zürich': [('北京', 4)]}", ONE],
    [
      'graph G {\n rankdir=LR; node [shape=box]\n "New York" -- Zürich [label="2.5"]; // far\n Zürich -- 北京 [weight=4, color=red]\n}',
      BOTH,
    ],
    [
      'digraph { a [label="New York"]; a -> Zürich [label=2.5] subgraph x { Zürich:e -> 北京 [weight=4] } }',
      ONE,
    ],
    ['digraph { A -> {B C} -> D }', 'A>B:1 A>C:1 B>D:1 C>D:1'],
    [
      '```mermaid\nflowchart LR\n %% far\n a["New York"] -->|2.5| b((Zürich)) -- 4 --> 北京\n style a fill:#f9f\n```',
      ONE,
    ],
    ['digraph { "New York" -> Zürich [label="2,5 km"]; Zürich -> 北京 [label="4km"] }', ONE],
    ['graph LR\n a[New York] -->|w=2.5| Zürich -- 4 hours --> 北京', ONE],
    ['graph LR\n A -->|1st| B -->|Route 66| C', 'A>B:1 B>C:1'],
    ['graph TD; A --- B; B-.->C & D', 'A>B:1 B>A:1 B>C:1 B>D:1'],
  ])('%j is told from a maze, and read', (text, moves) => {
    expect(guessKind(text)).toBe('graph');
    expect(movesOf(parseGraph(text)).join(' ')).toBe(moves);
  });

  test.each([
    ['from,to,km\nA,B,2,5\nB,C,1', 'line 2: this row has 4 cells'],
    ['from;to;km\nA;B;1.234,5', 'line 2: the cost from A to B must be a number'],
    ['from,to,miles\nA,B,"2,790"', 'line 2: the cost from A to B must be a number'],
    ['A,B,1O\nB,C,2\nC,D,3', 'line 1: the cost from A to B must be a number'],
    ['from,to,km\nA,B,-3', 'line 2: the cost from A to B is negative'],
    [',A,B,C\nA,0,1,0\nB,1,0,1', 'line 1: an adjacency matrix needs the same names'],
    ['A: B 3 C 2\nB:', 'line 1: "3" may be a node or a cost'],
    ['graph LR\n A -->|2 km| B\n B -->|300 m| C', 'line 3: "300 m" is not in km'],
    ['digraph {\n A -> B [label="2,790"]\n}', 'line 2: the cost from A to B must be a number'],
    ['digraph {\n A -> B\n B ->', 'never closed'],
    ['graph LR\n A --> B\n B ==', 'line 3: expected a link'],
    ["{'A': ['B'], 'B': [", 'never closed'],
  ])('%j is refused', (text, message) => expect(() => parseGraph(text)).toThrow(message));

  test('a node that has a label can be named by its id too', () => {
    expect(
      contentsOf(parseGraph('graph LR\na[Arad] --> b[Sibiu]', { start: 'b', goal: 'Arad' })).ends,
    ).toEqual(['Sibiu', 'Arad']);
  });

  test.each([
    ['5afc72696368', 'Zürich'],
    ['cceef1eae2e0', 'Москва'],
    ['b1b1bea9', '北京'],
  ])('the name %s in a legacy code page is %s', (hex, name) => {
    const bytes = Buffer.concat([Buffer.from('from,to\nA,'), Buffer.from(hex, 'hex')]);
    expect(movesOf(parseGraph(bytes))[0]).toBe(`A>${name}:1`);
  });
});

test('what was assumed comes back as notes', () => {
  expect(readGraph('start A\ngoal C\nA - B 2\nB - C\nD estimate=1').notes).toEqual([
    'A cost of 1 is assumed for 1 edge.',
    'An estimate of 0 is assumed for A and 2 more.',
    'No edge touches D.',
  ]);
});

test('names that may be a slip for each other are pointed out', () => {
  expect(parseGraph('Bern - Biel\nbern - Thun').notes).toContain(
    '"Bern" and "bern" are read as different nodes.',
  );
});

test('the limits are 5,000 nodes and 50,000 edges', () => {
  const text = (count, edge) =>
    `start N0\nno goal\n${Array.from({ length: count }, (_, i) => edge(i)).join('\n')}`;
  const chain = (i) => `N${i} - N${i + 1}`;
  const mesh = (i) => `N${i % 300} -> N${Math.floor(i / 300)}`;
  expect(parseGraph(text(4999, chain)).size).toBe(5000);
  expect(parseGraph(text(50_000, mesh)).links).toHaveLength(50_000);
  expect(() => parseGraph(text(5000, chain))).toThrow('too large');
  expect(() => parseGraph(text(50_001, mesh))).toThrow('too large');
});

test('neighbours come in alphabetical order, with numbers by their size', () => {
  const graph = parseGraph('start S\nno goal\nS - N10\nS - a\nS - N2\nS - Élan');
  const around = (order?) => graph.neighbours(graph.start, order).map(graph.name).join(' ');
  expect([around(), around('reverse'), around('listed')]).toEqual([
    'a Élan N2 N10',
    'N10 N2 Élan a',
    'N10 a N2 Élan',
  ]);
});

test('writing a graph and reading it gives it back, whatever its names', () => {
  const pieces = [
    'start',
    'goal',
    'no',
    'node',
    'a',
    'Ж',
    '2',
    ' ',
    '-',
    '->',
    '"',
    '\\',
    '#',
    '=',
    '<b>',
    ':',
    ',',
    '{',
    '.',
    "'",
  ];
  const name = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 })
    .map((all) => all.join(''));
  fc.assert(
    fc.property(graphs, fc.array(name, { minLength: 3, maxLength: 3 }), ({ text }, names) => {
      let graph = parseGraph(text);
      for (const [node, each] of names.slice(0, graph.size).entries())
        if (each.trim() && !graph.hasName(each.trim().replace(/ +/g, ' ')))
          graph = renamed(graph, node, each);
      expect(contentsOf(readGraph(writeGraph(graph)).graph)).toEqual(contentsOf(graph));
      expect(guessKind(writeGraph(graph))).toBe('graph');
    }),
    seededSample(1000),
  );
});

test('writing a graph keeps the order of its nodes', () => {
  const order = fc.shuffledSubarray([...'ABMQZ'], { minLength: 5 });
  fc.assert(
    fc.property(order, fc.subarray([...'ABMQZ']), (names, placed) => {
      const nodes = names.map((name, i) =>
        placed.includes(name) ? `${name} estimate=${i}` : `node ${name}`,
      );
      const { graph } = readGraph(['start A', 'no goal', ...nodes, 'A -> B', 'M -> Q'].join('\n'));
      expect(readGraph(writeGraph(graph)).graph.vertices).toEqual(graph.vertices);
    }),
    seededSample(200),
  );
});

test('an edit keeps the comments, and gives the search no estimate from where nodes are drawn', () => {
  const edited = renamed(parseGraph('start A\n # week 3\ngoal B\nA - B 900'), 0, 'C');
  expect(writeGraph(edited)).toMatch(/^# week 3\n\nstart C\n/);
  expect(edited.estimate(edited.start)).toBe(0);
});

test('no maze is taken for a graph', () => {
  fc.assert(
    fc.property(grids, (grid) => guessKind(writeMaze(grid).maze) === 'maze'),
    seededSample(400),
  );
});
