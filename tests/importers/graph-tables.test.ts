import { describe, expect, test } from 'vitest';
import { attempt } from '../../src/core/input-error.ts';
import { importBoard } from '../../src/importers/index.ts';
import { parseGraph } from '../../src/index.ts';
import { movesOf } from '../support/graphs.ts';

const ONE = { direction: 'one-way' };
/** `A-B:5` stands for both moves. */
const expanded = (moves) =>
  moves
    .split(/ (?=[^ ]+[>-])/)
    .flatMap((move) =>
      move.includes('>') ? move : [move.replace('-', '>'), move.replace(/(.*)-(.*):/, '$2>$1:')],
    )
    .sort();
const choicesFor = (text, settings?) =>
  attempt(() => importBoard(text, settings)).readings?.map(({ choice }) =>
    Object.values(choice).join(' '),
  );

function reads(cases) {
  test.each(cases)('%j', (text, moves, settings?) => {
    const { board } = importBoard(text, typeof settings === 'object' ? settings : undefined);
    expect(movesOf(board)).toEqual(expanded(moves));
  });
}

describe('an edge list of names', () =>
  reads([
    ['La_Paz,Zürich,2.5\nZürich,北京,4', 'La_Paz-Zürich:2.5 Zürich-北京:4'],
    ['Roads;;\r\n;;\r\nfrom;to;km\r\nA;B;2,5\r\nB;C;4\r\n', 'A-B:2.5 B-C:4'],
    ['id,Target,Source,Weight\n1,B,"A,Z","2,5"\n2,C,B,4', 'A,Z-B:2.5 B-C:4'],
    ['Source\tTarget\tType\tWeight\nA\tB\tDirected\t2.5\nB\tC\tUndirected\t4', 'A>B:2.5 B-C:4'],
    ['from,to,oneway,km\nA,B,yes,2\nB,C,no,4\nC,D,,1', 'A>B:2 B-C:4 C-D:1'],
    ['type,from,to\ndirected,A,B\nundirected,B,C', 'A>B:1 B-C:1'],
    ['from,to,note\nA,B,"steep,\nand narrow"\nB,C,flat', 'A-B:1 B-C:1'],
    ['from,to,type\nA,B,road\nB,C,rail', 'A-B:1 B-C:1'],
    ['# Directed graph\nA B\nB C', 'A>B:1 B>C:1'],
    ['# This graph is not directed\n1 2\n2 3', '1-2:1 2-3:1'],
    ['| from | to | cost |\n|---|---|---|\n| A | B | 2.5 |\n| B | C | 4 |', 'A-B:2.5 B-C:4'],
    ['A B 5\nB A 2', 'A>B:5 B>A:2'],
    ['A B 2,5\nB C 4', 'A-B:2.5 B-C:4'],
    ['A\t\tB\t5\nB\t\tC\t2', 'A-B:5 B-C:2'],
    ['A B 3 # bridge\nB C 4 // road', 'A-B:3 B-C:4'],
    ['# Directed, no cycles\nA B\nB C', 'A>B:1 B>C:1'],
    ['# No one-way streets. Find one way home\nfrom,to,one-way fare\nA,B,3', 'A-B:3'],
    ['# Streets are one-way\nA B\nB C', 'A>B:1 B>C:1'],
    ['# Force-directed layout of films directed by Ray\nA B\nB C', 'A-B:1 B-C:1'],
    ['partenza,arrivo\nRoma,Pisa\nPisa,Bari', 'Roma-Pisa:1 Pisa-Bari:1'],
    ['Homework problem 3\nA B 4\nB C 5', 'A-B:4 B-C:5'],
    ['flight_no,origin,dest\n101,A,B\n207,B,C', 'A-B:1 B-C:1'],
    ['Start,End,5\nEnd,X,3\nStart,X,9', 'Start-End:5 End-X:3 Start-X:9'],
    ['1,A,B,5\n2,B,C,2', 'A-B:5 B-C:2'],
    ['A 5 B\nB 2 C', 'A-B:5 B-C:2'],
    ['A B 7\nA B 3\nB C 1', 'A-B:3 B-C:1'],
    ['Ann,Bob\nCat,Dan\nDan,Eve', 'Ann-Bob:1 Cat-Dan:1 Dan-Eve:1'],
    ['Ann,Bob\nC,D\nD,E', 'Ann-Bob:1 C-D:1 D-E:1', { start: 'Ann' }],
    ['u v\nv w', 'u-v:1 v-w:1'],
    ['Room1,Room2\nRoom3,Room4\nRoom4,Room5', 'Room1-Room2:1 Room3-Room4:1 Room4-Room5:1'],
    ['Ville 1;Ville 2\nAix;Pau\nPau;Gap', 'Aix-Pau:1 Pau-Gap:1'],
    ['person,friend\nA,B\nB,C', 'A-B:1 B-C:1'],
    ['Week 3\nA B 5\nB C 2\nEND OF INPUT', 'A-B:5 B-C:2'],
    ['Roads of the north, 2020\nA B 5\nB C 2', 'A-B:5 B-C:2'],
    [',,,\n,from,to,km\n,A,B,5\n,B,C,2', 'A-B:5 B-C:2'],
    ["A B {'weight': 4, 'colour': 'red'}\nB C {}", 'A-B:4 B-C:1'],
    ['(A, B)\n(B, C)', 'A-B:1 B-C:1'],
    ['V = {A, B, C}\nE = {(A, B), (B, C)}', 'A-B:1 B-C:1'],
  ]));

describe('the cost', () =>
  reads([
    [',source,target,weight\n0,A,B,5\n1,B,C,2', 'A-B:5 B-C:2'],
    ['from,to,time,cost\nA,B,9,5\nB,C,9,2', 'A-B:5 B-C:2'],
    ['from,to,lanes,km\nA,B,9,5\nB,C,9,2', 'A-B:5 B-C:2'],
    ['from,to,roadId,timestamp\nA,B,7,170\nB,C,8,171', 'A-B:1 B-C:1'],
    ['A B 1700000000\nB C 1700000900', 'A-B:1 B-C:1'],
    ['from,to,km,minutes\nA,B,9,5\nB,C,9,2', 'A-B:5 B-C:2', { cost: 'Minutes' }],
    ['A B 9 5\nB C 9 2', 'A-B:5 B-C:2', { cost: '4' }],
    ['from,to,km\nA,B,9\nB,C,9', 'A-B:1 B-C:1', { cost: 'none' }],
    ['from;to;km\nA;B;4,5\nB;C;1.500', 'A-B:4.5 B-C:1500'],
    ['from;to;km\nA;B;1.234,5\nB;C;1,500', 'A-B:1234.5 B-C:1.5'],
    ['from;to;km\nA;B;4.5\nB;C;1.500', 'A-B:4.5 B-C:1.5'],
    ['from,to,km\nA,B,4.5\nB,C,"1,500"', 'A-B:4.5 B-C:1500'],
  ]));

describe('numbered edges', () => {
  reads([
    ['2,3,7\n3,4,9\n4,5,10', '2>3:7 3>4:9 4>5:10', ONE],
    ['4\n2\n0 3\n3 1', '0>3:1 3>1:1', ONE],
    ['3 2\n1 2\n2 3', '1>2:1 2>3:1', ONE],
    ['3 2\n1 2\n2 3', '3>2:1 1>2:1 2>3:1', { ...ONE, header: 0 }],
    ['Week 3\n\n3 2\n1,2,5\n2,3,2', '1>2:5 2>3:2', ONE],
    ['3 2\n1 2 3\n2 3 1', '1>2:3 2>3:1', ONE],
    ['3 2 1\n1 2 5\n2 3 2', '1>2:5 2>3:2', ONE],
    ['1\n3 2\n1 2\n2 3\n1', '1>2:1 2>3:1', ONE],
    ['3 2\n1 2 5\n2 3 2\n2\n1 3\n3 1', '1>2:5 2>3:2', ONE],
    ['1.0,2.0,7.0\n2.0,3.0,8.5', '1>2:7 2>3:8.5', ONE],
    ['3 2\nfrom to cost\n1 2 5\n2 3 6', '1>2:5 2>3:6', ONE],
    ['3 2 directed\n1 2 5\n2 3 6', '1>2:5 2>3:6'],
    ['3 2\n1 2\n3 1\n\n2 3\n2 1', '1>2:1 3>1:1', ONE],
    [',0,1,2\n0,1,2,7\n1,2,3,8\n2,3,4,9\n3,4,5,2', '1>2:7 2>3:8 3>4:9 4>5:2', ONE],
    ['x,y\n1,2\n2,3', '1>2:1 2>3:1', ONE],
    ['3\n1 2\n2 3', '1>2:1 2>3:1', ONE],
    ['3 2\nA B 5\nB C 2', 'A-B:5 B-C:2'],
    ['5 2\n5 0\n4 0\n4 1', '5>2:1 5>0:1 4>0:1 4>1:1', ONE],
    ['1 2\n2 1\n2 3\n3 2', '1-2:1 2-3:1'],
    ['# Directed graph\n# FromNodeId\tToNodeId\tTime stamp\n7\t3\n3\t9', '7>3:1 3>9:1'],
    ['% sym unweighted\n1 2\n2 3', '1-2:1 2-3:1'],
  ]);

  test.each([
    ['5\n2\n1 2\n2 3', '0 1 2 3 4', '0 4'],
    ['5 2\n1 2\n2 3', '1 2 3 4 5', '1 5'],
    ['4 2 2\n1 2\n2 3', '1 2 3 4', '2 4'],
    ['4 2 2 0\n1 2 5\n2 3 5', '0 1 2 3', '2 0'],
    ['3 2\n3 1\n1 2 5\n2 3 5', '1 2 3', '3 1'],
    ['3 2\n1 2 5\n2 3 5\n2 1', '1 2 3', '2 1'],
    ['4 3\n1 2\n2 3\n3 4\n1 3', '1 2 3 4', '1 3'],
    ['4 3\n1 2 5\n2 3 6\n3 4 7\nsource: 2\ntarget: 3', '1 2 3 4', '2 3'],
    ['4 3\n2 4\n1 2\n2 3\n3 4', '1 2 3 4', '2 4'],
  ])('%j has the nodes %s and the ends %s', (text, nodes, ends) => {
    const { board } = importBoard(text, ONE);
    expect(board.nodes.map(board.name).join(' ')).toBe(nodes);
    expect([board.start, ...board.goals].map(board.name).join(' ')).toBe(ends);
    expect(board.links).toHaveLength(Number(text.split(/\s/)[1]));
  });
});

describe('a matrix', () =>
  reads([
    [';A;B;C\nA;0;2,5;0\nB;2,5;0;4\nC;0;4;0', 'A-B:2.5 B-C:4'],
    ['Roads\nCity,A,B,C\nA,0,2.5,inf\nB,-,0,4\nC,1,0,0', 'A>B:2.5 B>C:4 C>A:1'],
    [',A,B,C\nA,,2.5,\nB,,,4\nC,,,', 'A-B:2.5 B-C:4', { direction: 'both-ways' }],
    ['# undirected\n,A,B,C\nA\nB,2\nC,,4', 'A-B:2 B-C:4'],
    ['  A B C\nA 0 1 0\nB 0 0 1\nC 1 0 0', 'A>B:1 B>C:1 C>A:1'],
    [',b,A,C\nA,1,0,n/a\nB,0,0,2\nC,0,0,0', 'A>b:1 b>C:2'],
    [',A,B,C\nA,0,4,-1\nB,4,0,2\nC,-1,2,0', 'A-B:4 B-C:2'],
    ['A,B,C\n0,1,0\n1,0,1\n0,1,0', 'A-B:1 B-C:1'],
    ['A 0 1 0\nB 1 0 3\nC 0 3 0', 'A-B:1 B-C:3'],
    [',1,2,3\n1,0,5,0\n2,5,0,2\n3,0,2,0', '1-2:5 2-3:2'],
    ['3\n00 02 00\n02 00 03\n00 03 00', '1-2:2 2-3:3'],
    ['0.0e+00 2.5e+00 0.0e+00\n2.5e+00 0.0e+00 3.0e+00\n0.0e+00 3.0e+00 0.0e+00', '1-2:2.5 2-3:3'],
    ['# Directed graph\n0 1 1\n0 0 1\n0 0 0', '1>2:1 1>3:1 2>3:1'],
    [',A,B,C\nA,,X,\nB,X,,x\nC,,X,', 'A-B:1 B-C:1'],
    ['A: 0 1 1\nB: 1 0 0\nC: 1 0 0', 'A-B:1 A-C:1'],
    [
      '     [,1] [,2] [,3]\n[1,]    0    5    0\n[2,]    5    0    2\n[3,]    0    2    0',
      '1-2:5 2-3:2',
    ],
    ['0 2 9999\n2 0 3\n9999 3 0', '1-2:2 2-3:3'],
    ['graph = [[0,5,0],[5,0,2],[0,2,0]]', '0-1:5 1-2:2'],
    [
      "INF = float('inf')\ngraph = np.array([[0, 5, INF], [float('inf'), 0, 2], [1, math.inf, 0]])",
      '0>1:5 1>2:2 2>0:1',
    ],
    ["names = ['A', 'B', 'C']\nadj = [[0,1,0],[1,0,1],[0,1,0]]", 'A-B:1 B-C:1'],
    [
      'int main()\n{\n int graph[V][V] = { {0, 4, 0},\n {4, 0, 2},\n {0, 2, 0} };\n return 0;\n}',
      '0-1:4 1-2:2',
    ],
    ['boolean[][] adj = new boolean[][] {{false, true}, {true, false}};', '0-1:1'],
    ['[[0 5 0]\n [5 0 2]\n [0 2 0]]', '0-1:5 1-2:2'],
  ]));

describe('adjacency lists', () =>
  reads([
    ['A: (B, 5), (C, 9)\nB: (C, 2)', 'A>B:5 A>C:9 B>C:2'],
    ['Adjacency list:\nA: B C\nB: A\nC:', 'A-B:1 A>C:1'],
    ['A -> B, C\nB -> C', 'A>B:1 A>C:1 B>C:1'],
    ['0 -> 1 -> 2 -> NULL\n1 -> 2 -> NULL', '0>1:1 0>2:1 1>2:1'],
    ['0: 1 2\n1: 2\n2: 0', '0>1:1 0-2:1 1>2:1'],
    ['A: B 3, C=2\nB: C:1', 'A>B:3 A>C:2 B>C:1'],
    ['0 -> 1 2\n1 -> 2', '0>1:1 0>2:1 1>2:1'],
    ['graph:\n  0:\n    1: 4\n    2: 2\n  1:\n    2: 1', '0>1:4 0>2:2 1>2:1'],
    ['A:\n- B\n- C\nB:\n- C', 'A>B:1 A>C:1 B>C:1'],
    ['# Undirected graph\nA: B C\nB: D', 'A-B:1 A-C:1 B-D:1'],
    ['2\n0: 1\n1:', '0>1:1'],
    ['3 vertices, 2 edges\n0: 1\n1: 0 2\n2: 1', '0-1:1 1-2:1'],
    ['0 -> 1 2\n1 -> 0 2\n2 -> 0 1', '0-1:1 0-2:1 1-2:1'],
    ['1: 2,4 3,9\n2: 3,1', '1>2:4 1>3:9 2>3:1'],
    ['1\t2,4\t3,9\n2\t3,1\n3', '1>2:4 1>3:9 2>3:1'],
    ['1 2 3\n2 1 3\n3 1 2', '1-2:1 1-3:1 2-3:1'],
    ['3\n1 2 2 3\n2 1 3\n3 0', '1>2:1 1>3:1 2>3:1'],
    ['A B C D\nB C\nC A', 'A>B:1 A-C:1 A>D:1 B>C:1'],
    ['Node,Neighbours\nA,"B,C"\nB,C', 'A>B:1 A>C:1 B>C:1'],
  ]));

describe('edges as people write them', () =>
  reads([
    ['A --5--> B\nB --2--> C', 'A>B:5 B>C:2'],
    ['A -> B (5)\nB -> C (2)', 'A>B:5 B>C:2'],
    ['A -> B: 5\nB -> C: 2', 'A>B:5 B>C:2'],
    ['Week 3\n1. A -> B 5\n2. B -> C 2', 'A>B:5 B>C:2'],
    ['A - B, 4\nB -> C, 2', 'A-B:4 B>C:2'],
    ['A - X 0\nM - X 0\nQ - X 3', 'A-X:0 M-X:0 Q-X:3'],
    ['A - B 3 # bridge\nB - "C #one" 4', 'A-B:3 B-C #one:4'],
    ['A-B\nB-C', 'A-B:1 B-C:1'],
    ['1-2\n2-3', '1-2:1 2-3:1'],
    ['A - B\nB -> C', 'A-B:1 B-C:1', { direction: 'both-ways' }],
  ]));

describe('a program', () => {
  reads([
    ["graph = {\n 'A': ['B', 'C'], # roads\n 'B': None\n}", 'A>B:1 A>C:1'],
    ['{"A": {"B": 2.5}, "B": {"C": 4}}', 'A>B:2.5 B>C:4'],
    ["{'A': [('B', 2.5)], 'B': [(4, 'C')]}", 'A>B:2.5 B>C:4'],
    ["{'A': {'B': {'weight': 4}}, 'B': {'C': {'weight': 1}}, 'C': {}}", 'A>B:4 B>C:1'],
    ["g = {'A': set(['B', 'C']), 'B': set(), 'C': {'A'}}", 'A>B:1 A-C:1'],
    ['const graph = { A: [{ node: "B", weight: 4 }], B: [] };', 'A>B:4'],
    ["graph = {}\ngraph['A'] = {'B': 4}\ngraph['B'] = {'C': 1}", 'A>B:4 B>C:1'],
    ['roads = UndirectedGraph(dict(A=dict(B=4), B=dict(C=1)))', 'A-B:4 B-C:1'],
    ["places = {'A': (1, 2), 'B': (3, 4)}\nm = {'A': ['B'], 'B': ['A']}", 'A-B:1'],
    ['void addEdge(int u, int v) {}\naddEdge(adj, 0, 1);\naddEdge(adj, 1, 2);', '0>1:1 1>2:1', ONE],
    [
      "edges = [(7, 'A', 'B'), (5, 'B', 'C')]\nfor w, u, v in edges: G.add_edge(u, v)",
      'A-B:7 B-C:5',
    ],
    ["defaultdict(<class 'list'>, {0: [1, 2], 1: [2]})", '0>1:1 0>2:1 1>2:1'],
    ['graph = [[1,3],[2],[],[]]', '0>1:1 0>3:1 1>2:1'],
    ['adj = [[(1, 4)], [(2, 1), (0, 4)], []]', '0-1:4 1>2:1'],
    ['graph = [[1,2],[0,2],[0,1]]', '0-1:1 0-2:1 1-2:1'],
    ['edges = [[0,1],[1,2],[2,0]]', '0>1:1 1>2:1 2>0:1', ONE],
    ["edges = [('A','B',5),('B','C',2)]", 'A-B:5 B-C:2'],
    ["cost = {('A','B'): 5, ('B','C'): 2}", 'A-B:5 B-C:2'],
    [
      "G = nx.DiGraph()\nG.add_edge('A', 'B', weight=5)\nG.add_edge('B', 'C', weight=2)",
      'A>B:5 B>C:2',
    ],
    ['{"edges":[["A","B",5],["B","C",2]]}', 'A-B:5 B-C:2'],
    [
      '{"directed": true, "nodes": [{"id": 1}, {"id": 2}], "links": [{"weight": 4, "source": 1, "target": 2}]}',
      '1>2:4',
    ],
    [
      '{"directed": false, "nodes": [{"name": "A"}, {"name": "B"}], "links": [{"source": 0, "target": 1}]}',
      'A-B:1',
    ],
  ]);

  test('gives a heuristic in a list, and both ends at once', () => {
    const graph = parseGraph('graph = [[1], [2], []]\nh = [9, 6, 0]\nstart, goal = 1, 0');
    expect(graph.nodes.map((node) => graph.estimate(node))).toEqual([9, 6, 0]);
    expect([graph.start, ...graph.goals]).toEqual([1, 0]);
  });

  test('gives its heuristic, its start and its goal', () => {
    const graph = parseGraph(
      "h = {'A': 3, 'B': 1, 'C': 0}\ngraph = {'A': [('B', 2)], 'B': [('C', 1)]}\ndist = {'A': 0}\nstart = 'B'\ngoal = 'A'",
    );
    expect(graph.nodes.map((node) => graph.estimate(node))).toEqual([3, 1, 0]);
    expect([graph.start, ...graph.goals].map(graph.name)).toEqual(['B', 'A']);
  });
});

test.each([
  ['0 5\n4 3\n5 4', ['one-way', 'both-ways']],
  ['A B\nB C\nB A', ['one-way', 'both-ways']],
  ["addEdge('A', 'B')\naddEdge('B', 'C')", ['one-way', 'both-ways']],
  [',A,B,C\nA,0,1,0\nB,0,0,1\nC,0,0,0', ['one-way', 'both-ways']],
  ['0,1,0,0\n1,0,1,0\n0,1,0,1\n0,0,1,0', ['graph', 'maze']],
  ['from,to,km,minutes\nA,B,9,5\nB,C,9,2', ['km', 'minutes']],
  ['A B 9 5\nB C 9 2', ['3', '4']],
  ['from,to,km,travel_min\nA,B,9,5', ['km', 'travel_min']],
  ['0 = Wand, 1 = Weg\n0 1 1 1 0\n1 1 0 1 1\n0 1 1 1 0', ['1', '0']],
  ['S 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 G', ['1', '0']],
  ['1 1 1 1\n0 0 1 0\n1 9 1 1', ['1', '0']],
  ['from,to,a,b\nA,B,x9,5\nB,C,9,2', ['b']],
])('%j asks for one of %j', (text, choices) => expect(choicesFor(text)).toEqual(choices));

test.each(['3 3\nS\tX\tX\nG\tO\tO\nO\tX\tO', '{"cells":[[0,0,1],[1,0,0],[1,1,0],[0,0,0]]}'])(
  '%j is a maze',
  (text) => expect(importBoard(text).board.kind).toBe('maze'),
);

test.each(['5 4 10\n1 2 5\n2 3 6\n3 4 7\n4 5 1', '4 5\n1 2\n2 3\n3 4\n3 5'])(
  'the first row of %j may be counts or an edge',
  (text) => expect(choicesFor(text, ONE)).toEqual(['0', '1']),
);

test('counted edges with two costs are offered as a graph, and a grid under its size as a maze', () => {
  expect(choicesFor('4 3\n1 2 5 9\n2 3 6 8\n3 4 7 7')).toContain('graph both-ways 4');
  expect(importBoard('3 3\n1 3 1\n1 5 1\n4 2 1').board.kind).toBe('maze');
});

test('a query that looks like an edge is asked about', () => {
  const text = '4 3\n3 1\n1 2\n4 2\n2 3';
  expect(choicesFor(text, ONE)).toEqual(['0', '1', '2']);
  expect(movesOf(parseGraph(text, { ...ONE, header: 1 }))).toEqual(['1>2:1', '3>1:1', '4>2:1']);
  expect(movesOf(parseGraph(text, { ...ONE, header: 2 }))).toEqual(['1>2:1', '2>3:1', '4>2:1']);
});

test('the library names the setting that answers its question', () => {
  expect(() => parseGraph('0 5\n4 3\n5 4')).toThrow(
    'which way do the edges run? Choose one:\n' +
      '  { direction: "one-way" }: a graph of 4 nodes; each edge runs one way.\n' +
      '  { direction: "both-ways" }: a graph of 4 nodes; each edge runs both ways.',
  );
});

test.each([
  ['from,to,km\nA,B,2,5\nB,C,1', 'line 2: this row has 4 cells'],
  ['from,to,miles\nA,B,"2,790"', 'line 2: "2,790" may be 2790 or'],
  ['from;to;km\nA;B;2.790\nB;C;4', 'line 2: "2.790" may be 2790 or'],
  ['A,B,1O\nB,C,2\nC,D,3', 'line 1: the cost from A to B must be a number'],
  ['from,to,km\nA,B,4\nTotal,,4', 'line 3: one end of this edge is empty'],
  ['A, 1.5, 2\nB, 3.5, 2\nA, B, 60\nB, C, 4', 'line 3: a second table begins here'],
  [
    '4 5\n1 2 7\n2 3 7',
    'line 1: this gives 4 nodes and 5 edges, but the rows below have 3 nodes and 2 edges',
  ],
  ['4\n5\n0 1\n1 2', 'line 1: this gives 4 nodes and 5 edges'],
  ['2\n3 2\n1 2\n2 3\n2 1\n1 2', 'If several cases follow, keep one'],
  ['1 2 5\n2 3 4\n1 3\n3 4 1', 'line 3: this row has 2 cells'],
  ['S A 3\nA G 1\nS G', 'line 3: this row has 2 cells'],
  ['New York Boston 5\nBoston Salem 3\nSalem Reno 2', 'line 1: this row has 4 cells'],
  ['from,to,distance\nA,B,5 km', 'line 2: the cost from A to B must be a number'],
  ['from,to,km', 'no nodes'],
  ['to,km\nBern,95.5\nLa Chaux,1490', 'there is no maze, graph or puzzle here'],
  ['A,B,3,toll road\nB,C,4\nC,D,4', 'line 1: this row has 4 cells'],
  ['graph = {0: [(7, 1), (9, 2)], 1: [(10, 2)], 2: []}', '"7" may be a neighbour or a cost'],
  ["add_edge('A', 'B', 1)\nadd_edge('B', 'C', 2 * 3)", 'line 2: "*" is not expected'],
  ['1 1 1 12 1\n1 3 1 1 1\n1 1 1 1 1\n1 2 2 1 1', '"12" in cell 4 cannot be a cost'],
  [
    '1 1 2 5\n2 3 2 4\n3 1 3 9\n4 3 4 1\n5 2 4 2',
    'line 1: the first column may hold nodes, or ids',
  ],
  ['9000 1\n1 2 5', 'too large'],
  [',A,B,C\nA,0,1,0\nB,1,0,1', 'line 1: an adjacency matrix needs the same names'],
  [',A,B,C\nA,0,4,-1\nB,4,0,-2\nC,-1,2,0', 'line 2: -1 may be a negative cost'],
  ['0 5 0 0\n5 0 12 0\n0 12 0 1', 'has 4 columns and 3 rows'],
  ['A: B 3 C 2\nB:', 'line 1: "3" may be a node or a cost'],
  ["{'A': ['B'], 'B': [", 'never closed'],
  ["graph = {'A': ['B'], 'B': ['C'],\n 'C': ['A'] + more}", 'line 2: "+" is not expected here'],
  [
    "graph = {'A': ['B'], 'B': []}\ngraph = {'A': [], 'B': ['A']}",
    'line 2: a second graph begins here',
  ],
  ['graph = [[1,2],[2,3],[3,1],[0,1]]', 'may be edges, or the neighbours of each node'],
  ['graph = [[1, 3], [2], []]', 'there is no list for the node "3"'],
  ['Ann 23\nBob 31\nCy 28', 'there is no maze, graph or puzzle here'],
])('%j is refused', (text, message) => expect(() => importBoard(text)).toThrow(message));

describe('the bytes of a file', () => {
  const text = 'from,to\nKøbenhavn,“Cœur”';
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16, high byte first', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from('from,to\nK\xf8benhavn,\x93C\x9cur\x94', 'latin1')],
  ])('may be %s', (_, bytes) => expect(movesOf(parseGraph(bytes))[0]).toBe('København>“Cœur”:1'));

  test.each([
    ['Windows-1251', 'cceef1eae2e0'],
    ['GBK', 'b1b1bea9'],
  ])('are refused if a name in %s comes out garbled', (_, hex) => {
    const bytes = Buffer.concat([Buffer.from('from,to\nA,'), Buffer.from(hex, 'hex')]);
    expect(() => parseGraph(bytes)).toThrow('save it as UTF-8');
  });
});

describe('a long file is read like a short one', () => {
  const chain = Array.from({ length: 999 }, (_, i) => [i, i + 1, 7]);
  const nodes = Array.from({ length: 1000 }, (_, id) => ({ id, note: 'x'.repeat(700) }));
  const cell = (from, to) => (to === from + 1 ? 7 : 0);
  test.each([
    ['counted edges', `1000 999\n${chain.map((edge) => edge.join(' ')).join('\n')}`],
    [
      'node-link JSON',
      JSON.stringify({
        nodes,
        links: chain.map(([source, target, weight]) => ({ source, target, weight })),
      }),
    ],
    [
      'a matrix',
      `adj = ${JSON.stringify(nodes.slice(0, 600).map((_, from, all) => all.map((_, to) => cell(from, to))))}`,
    ],
  ])('%s', (_, text) => {
    const { board } = importBoard(text, ONE);
    expect(board.size).toBeGreaterThanOrEqual(600);
    expect(board.links).toEqual(
      chain.slice(0, board.size - 1).map(([from, to]) => ({ from, to, cost: 7, isOneWay: true })),
    );
  });
});

describe('a table that would give a wrong answer is refused with its line', () => {
  test.each([
    ['from,to,km\nA,B,\nB,C,4', /line 2: the edge from A to B has no cost/],
    ['from,to,cost\nA,B,4\nB,C,\nA,C,9', /line 3: the edge from B to C has no cost/],
    ['from,to,cost\nA,B,4\nB,C\nA,C,9', /line 3: the edge from B to C has no cost/],
    ['A;B;4\nB;C;\nA;C;9', /line 2: .*Add its cost/],
    ['from,to,km\nBern,Biel,4\nbern,Thun,2', /line 3: "Bern" and "bern" may be one node or two/],
    ['from,to\nOslo,Bern\nBiel,Thun\nBern.,Biel', /line 4: "Bern" and "Bern\." may be one/],
    [',A,B,C,Remarks\nA,0,4,1,ok\nB,4,0,2,ok\nC,1,2,0,ok', /line 1: .*same names.*"Remarks"/],
  ])('%j', (text, cause) => expect(() => importBoard(text)).toThrow(cause));

  reads([
    ['from,to,cost\nA,B,4\nB,C,', 'A-B:1 B-C:1', { cost: 'none' }],
    ["A B {'weight': 4}\nB C {}", 'A-B:4 B-C:1'],
    ['from,to\nA,a\na,B', 'A-a:1 a-B:1'],
  ]);
});
