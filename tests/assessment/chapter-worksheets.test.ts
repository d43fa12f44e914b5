// Worksheets for the solvers of the graph chapter, and for traversals with no goal.
import { expect, test } from 'vitest';
import { exercises } from '../../src/assessment/worksheets/exercises.ts';
import { readScenario } from '../../src/storage/fence.ts';
import { readHash } from '../../src/storage/link.ts';
import { compose } from '../../src/ui/worksheet/sheet-set.ts';
import * as hand from './chapter-by-hand.ts';

const graphOf = (start, edges) => `start ${start}\nno goal\n${edges.replaceAll(', ', '\n')}`;
const PARTS = graphOf('A', 'A - B, A - C, B - C, C - D, D - E, D - F, E - F, G - H');
const SQUARES = graphOf(0, '0 - 1, 1 - 2, 2 - 3, 3 - 0, 2 - 10, 10 - 5, 6 - 7');
const ROADS = graphOf(
  'A',
  'A - B 4, A - C 2, B - C 1, B - D 5, C - D 8, D - E 2, D - F 6, E - F 3',
);
const STRONG = graphOf('A', 'A -> B, B -> C, C -> A, C -> D, D -> E, E -> D, F -> E, F -> G');
const CLOTHES = graphOf(
  'socks',
  'socks -> shoes, jeans -> shoes, jeans -> belt, shirt -> belt, shirt -> tie',
);
// The cycle A, C costs 1, so most changes of cost could make it negative.
const NEGATIVE = graphOf('S', 'S -> A 6, S -> B 7, A -> C 5, C -> A -4, B -> C -3, A -> D 2');
const SEARCH_TREE = '[8,3,10,1,6,null,14,null,null,4,7,13]';

function setOf(settings, count = 1, table?) {
  const [scenario, found] = [readScenario(settings), []];
  for (const exercise of exercises(scenario, 1))
    if (exercise && found.push(exercise) === count) break;
  const playground = 'https://example.org/playground.html';
  const layout = { naming: 'spreadsheet', hasQrOnSheet: false, playground, table };
  return compose(found, scenario.configs, layout);
}

const rulesOf = ({ sheets }) => sheets[0].paragraphs.map(({ text }) => text).join(' ');
const openedBy = ({ link }) => readHash(new URL(link).hash);
const visitsIn = ({ traces: [{ headings, rows }] }) => {
  const column = headings.findIndex((heading) => /^(Node|Edge)/.test(heading));
  return rows.filter(([step]) => step > 0).map((row) => row[column].split(' ')[0]);
};

function modelOf({ start, nodes, name, links }) {
  const names = [start, ...nodes.filter((node) => node !== start)].map(name);
  const edges = links.map(({ from, to, cost }) => [name(from), name(to), cost]);
  return hand.modelOf(names, edges, links[0].isOneWay);
}

function treeOf(board, node = board.start) {
  const child = (side) =>
    board.links.find(({ from, to }) => from === node && board.vertices[to].side === side)?.to;
  const [left, right] = ['left', 'right'].map((side) => child(side) && treeOf(board, child(side)));
  return { name: board.name(node), left, right };
}

// prettier-ignore
test.each([
  ['components', PARTS, hand.breadthFirst],
  ['cycle', STRONG, (model) => hand.depthFirst(model, 'push', () => true)],
  ['topological', CLOTHES, (model) => hand.depthFirst(model, 'finish')],
  ['kahn', CLOTHES, hand.kahn],
  ['kosaraju', STRONG, hand.kosaraju],
  ['bridges', PARTS, (model) => hand.depthFirst(model, 'finish')],
  ['prim', ROADS, hand.prim],
  ['kruskal', ROADS, hand.kruskal],
  ['bellman-ford', NEGATIVE, hand.bellmanFord],
])('each key of %s is what a hand gets on the board that its QR code opens', (solver, graph, byHand) => {
  const { sheets } = setOf({ solver, graph }, 5);
  for (const sheet of sheets) {
    const answers = byHand(modelOf(openedBy(sheet).board)).map(({ answer }) => String(answer));
    expect(visitsIn(sheet).map((visit) => visit.replace(/[–→]/, ','))).toEqual(answers);
  }
  expect(new Set(sheets.map((sheet) => String(visitsIn(sheet)))).size).toBe(5);
});

test.each(['preorder', 'inorder', 'postorder', 'level-order'])(
  'variants for %s are search trees of other shapes, with their sides',
  (solver) => {
    const { sheets } = setOf({ solver, graph: SEARCH_TREE }, 5);
    const trees = sheets.map((sheet) => treeOf(openedBy(sheet).board));
    trees.map(hand.treeOrders).forEach((orders, i) => {
      expect(visitsIn(sheets[i])).toEqual(orders[solver.replace('-', ' ')]);
      expect(orders.inorder).toEqual(orders.inorder.toSorted((one, other) => one - other));
      expect(orders.inorder).toHaveLength(9);
    });
    const shapes = trees.map((tree) => JSON.stringify(tree, ['left', 'right']));
    expect(new Set(shapes).size).toBeGreaterThan(2);
  },
);

// prettier-ignore
test.each([
  ['inorder', '[3,9,20,null,null,15,7]', ['Inorder'], 'Inorder: 9, 3, 15, 20, 7.'],
  ['dfs', STRONG, ['Visit order', 'Finish order'], 'Visit order: A, B, C, D, E. Finish order: E, D, C, B, A.'],
  ['components', PARTS, ['Components'], 'Components: (A, B, C, D, E, F), (G, H).'],
  ['cycle', CLOTHES, ['Cycle, if any'], 'Cycle: none.'],
  ['bipartite', SQUARES, ['Colours, if any', 'Odd cycle, if any'], 'Colours: (0, 2, 5, 6), (1, 3, 7, 10). Odd cycle: none.'],
  ['topological', STRONG, ['Topological order, if any', 'Cycle, if any'], 'Topological order: none. Cycle: A, B, C.'],
  ['bridges', PARTS, ['Bridges, if any', 'Cut vertices, if any'], 'Bridges: C–D, G–H. Cut vertices: C, D.'],
  ['kruskal', ROADS, ['Tree edges', 'Cost'], 'Tree edges: B–C, A–C, D–E, E–F, B–D (cost 13).'],
  ['bellman-ford', graphOf('A', 'A -> B 1, B -> A -2'), ['Negative cycle, if any'], expect.stringMatching(/^Negative cycle: (A, B|B, A) \(cost -1\)\.$/)],
])('the sheet of %s asks for its result, without telling which kind it is', (solver, graph, labels, ending) => {
  const { tables, sheets } = setOf({ solver, graph });
  expect(tables[0].blanks.flatMap(({ label, number }) => [label, number ?? []].flat())).toEqual(labels);
  expect(sheets[0].traces[0].ending).toEqual(ending);
});

// prettier-ignore
test.each([
  [{ solver: 'kruskal', graph: graphOf('A', 'C - B 2, A - C 2, A - B 1') }, 'The order of the edges is A–B, A–C, B–C.'],
  [{ solver: 'bellman-ford', graph: graphOf('A', 'C -> B 2, A - C 2'), order: 'listed' }, 'The order of the edges is C→B, A→C, C→A.'],
  [{ solver: 'dfs', graph: graphOf('A', 'A - B, A - C, C -> B'), order: 'reverse-listed' }, 'Try edges in this order: C→B, A–C, A–B.'],
  [{ solver: 'bipartite', graph: SQUARES }, 'from the lowest number to the highest'],
  [{ solver: 'components', graph: 'start B\ngoal C\nB - C\nA - D', order: 'reverse' }, 'in the order D, C, B, A'],
  [{ solver: 'bfs', graph: PARTS, restart: 'true' }, 'begin again at the first undiscovered node of A, B, C, D, E, F, G, H.'],
  [{ solver: 'astar', graph: NEGATIVE, allowNegative: 'true' }, 'never put back in the frontier, even if a cheaper path'],
])('the rules give what decides the trace: case %#', (settings, words) => {
  const rules = rulesOf(setOf(settings));
  expect(rules).toContain(words);
  expect(rules).not.toMatch(/goal|put it back/);
});

test('variants keep negative costs negative, and make no negative cycle', () => {
  const { sheets } = setOf({ solver: 'dijkstra', graph: NEGATIVE, allowNegative: 'true' }, 12);
  expect(sheets).toHaveLength(12);
  for (const { board } of sheets) {
    expect(board.links.map(({ cost }) => Math.sign(cost))).toEqual([1, 1, 1, -1, -1, 1]);
    expect(board.links[2].cost + board.links[3].cost).toBeGreaterThanOrEqual(0);
  }
});

test('a tree with no sides gets its children in other orders, which its link keeps', () => {
  const graph = graphOf('home', 'home - docs, home - music, home - bin, docs - tax, docs - cv');
  const { sheets } = setOf({ solver: 'preorder', graph }, 4);
  expect(sheets).toHaveLength(4);
  for (const sheet of sheets) {
    const { tree, start, name } = openedBy(sheet).board;
    const preorder = (node) => [name(node), ...tree.children(node).flatMap(preorder)];
    expect(visitsIn(sheet)).toEqual(preorder(start));
  }
});

test('in an expression tree, the operators stay above the leaves', () => {
  const { sheets } = setOf({ solver: 'postorder', graph: '["*","+","/","a","b","c","d"]' }, 4);
  expect(
    sheets.map((sheet) => visitsIn(sheet).join('').replace(/\w/g, 'x').replace(/\W/g, 'o')),
  ).toEqual(Array(4).fill('xxoxxoo'));
});

test('a table of nodes has the times of DFS, or d and π, and its link shows that panel', () => {
  const graph = graphOf('A', 'A - C, A - B, B - C, D - E');
  const set = setOf({ solver: 'dfs,bfs', graph }, 1, 'nodes');
  expect(set.sheets[0].traces.map(({ rows }) => rows.map((row) => row.join(' ')))).toEqual([
    ['A 1 6 –', 'B 2 5 A', 'C 3 4 B', 'D – – –', 'E – – –'],
    ['A 0 –', 'B 1 A', 'C 1 A', 'D ∞ –', 'E ∞ –'],
  ]);
  expect([set.rows, openedBy(set.sheets[0]).panel]).toEqual([5, 'nodes']);
  expect(setOf({ maze: 'S.G' }, 1, 'nodes').table).toBe('visits');
});

test.each([
  ['dfs', STRONG],
  ['iddfs', STRONG],
  ['topological', CLOTHES],
  ['kosaraju', STRONG],
  ['bridges', PARTS],
  ['bellman-ford', NEGATIVE],
])('with a table of nodes, the rules of %s do not say what gets a row', (solver, graph) => {
  expect(rulesOf(setOf({ solver, graph }, 1, 'nodes'))).not.toMatch(/\brow\b/);
});

test.each([
  ['micromouse', '–'],
  ['tremaux', '–'],
  ['wall-follower', 'down'],
])('the Heading column of %s has a rule, and begins with %s', (solver, first) => {
  const set = setOf({ solver, maze: 'S.#G\n#...' });
  const { headings, rows } = set.sheets[0].traces[0];
  const column = rows.map((row) => row[headings.indexOf('Heading')]);
  expect(column.slice(0, 3)).toEqual([first, 'right', 'down']);
  expect(rulesOf(set)).toContain('Under Heading, write the direction of the move');
});

test('the micromouse is asked for its own cell’s number, after any flood', () => {
  const { sheets } = setOf({ solver: 'micromouse', maze: 'S.#G\n#...' });
  expect(sheets[0].traces[0].rows.map((row) => `${row[1]}=${row.at(-1)}`).join(' ')).toBe(
    'A1=3 B1=4 B2=3 C2=2 D2=1 D1=0',
  );
});
