import { expect, test } from 'vitest';
import { makeTimeline } from '../../src/timeline/timeline.ts';
import { played } from '../support/played.ts';

const TREE = `const graph = { A: ['B', 'C'], B: ['D'], C: [], D: [] };`;

test.each([
  ['before its neighbours', 'todo.shift()', 'console.log(node);', ''],
  ['after its neighbours', 'todo.shift()', '', 'console.log(node);'],
  ['when a function takes it', 'take()', '', 'console.log(node);'],
  ['before a break', 'todo.shift()', `console.log(node);\nif (node === 'D') break;`, ''],
])("a visit's stop holds what it prints %s, and nothing later", async (_, take, before, after) => {
  const { lane, program, execution } = await played(`${TREE}
const todo = ['A'];
function take() {
  return todo.shift();
}
while (todo.length > 0) {
  const node = ${take};
  ${before}
  for (const next of graph[node]) todo.push(next);
  ${after}
}
console.log('!');`);
  const timeline = makeTimeline([lane], 'cell');
  const printed = [0, 1, 2, 3, 4, 5].map((stop) =>
    execution.outputAt(program.momentAt(timeline.stepAt(stop, lane)).time).replaceAll('\n', ''),
  );
  expect(printed).toEqual(['', 'A', 'AB', 'ABC', 'ABCD', 'ABCD!']);
});

const scan = (
  length,
) => `const graph = { A: { B: 2, C: 3 }, B: { D: 2 }, C: { E: 1 }, D: { E: 2 }, E: {} };
const dist = { A: 0, B: 999, C: 999, D: 999, E: 999 };
const left = Object.keys(graph);
while (left.length > 0) {
  const u = left.reduce((a, b) => (dist[b] < dist[a] ? b : a));
  left.splice(left.indexOf(u), 1);
  for (const v in graph[u])
    if (${length} < dist[v]) dist[v] = ${length};
}`;

test('a changed distance is told, also one that is no true distance', async () => {
  expect((await played(scan('dist[u] + graph[u][v]'))).told('cell')[3]).toContain(
    'Took C from left. Changed the distance of E to 4.',
  );
  expect((await played(scan('graph[u][v]'))).told('cell')[5]).toBe(
    "Took C from left. Lowered dist['E'] to 1. []",
  );
});

const EARLY = `function bfs(graph) {
  const todo = ['A'];
  while (todo.length > 0) {
    const node = todo.shift();
    for (const next of graph[node]) todo.push(next);
    if (node === 'C')
      return null;
  }
}`;
const GRAPH = { A: ['B', 'C'], B: ['D'], C: ['E'], D: [], E: [] };
const CALLS = [
  {
    names: ['bfs'],
    args: [{ map: Object.entries(GRAPH).map(([node, list]) => [node, { list }]) }],
  },
];
const RETURNS = 'After line 7, bfs returns null. D and E are still waiting in todo. [D E]';

test('a return says its value and what still waits, whoever made the call', async () => {
  const own = await played(`${EARLY}\nbfs(${JSON.stringify(GRAPH)});`);
  expect(own.told('line').filter((text) => text.includes('waiting'))).toEqual([RETURNS]);
  const called = await played(EARLY, { calls: CALLS });
  expect(called.told('line').slice(-2)).toEqual([
    RETURNS,
    'bfs has returned null. D and E are still waiting in todo. [D E]',
  ]);
});

test('an error after the path is built is still the end', async () => {
  const { told, lane, program } = await played(`${TREE}
const todo = ['A'], parent = { A: null };
while (todo.length > 0) {
  const node = todo.shift();
  if (node === 'D') break;
  for (const next of graph[node]) { parent[next] = node; todo.push(next); }
}
const path = [];
for (let at = 'D'; at; at = parent[at]) path.unshift(at);
path.print();`);
  expect(lane.outcome.path.map(lane.board.name)).toEqual(['A', 'B', 'D']);
  expect(program.hasFailed).toBe(true);
  for (const grain of ['line', 'cell'])
    expect(told(grain).at(-1)).toBe('The program stopped here, on line 10. []');
});
