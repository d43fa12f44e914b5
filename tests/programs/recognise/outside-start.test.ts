import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { nodeSandbox } from '../../../src/cli/sandbox/node-sandbox.ts';
import { Execution } from '../../../src/programs/execution.ts';
import { recognise } from '../../../src/programs/recognise/recognise.ts';
import { agreeingConfig } from '../../../src/timeline/programs/agreeing-options.ts';
import { likeliestSolver } from '../../../src/timeline/programs/comparable-solvers.ts';
import { findDifference } from '../../../src/timeline/programs/difference.ts';
import { playedAs } from '../../support/played.ts';

const sandbox = nodeSandbox();
afterAll(() => sandbox.stop());

async function shown(source) {
  const execution = new Execution(await sandbox.run({ language: 'python', source }));
  const { search } = recognise(execution, {}, source);
  const { beside, told } = playedAs(execution, search, source, 'python');
  const { board, visits, changes } = search;
  const config = agreeingConfig(likeliestSolver(search), search);
  return {
    start: board.name(board.start),
    visits: visits.map(board.name).join(' '),
    printed: execution.outputAt(Infinity).trim().split('\n').join(' '),
    differsAt: findDifference(search, ...beside(config)).beat,
    stored: (event) =>
      changes.filter((each) => each.event === event).map(({ node }) => board.name(node)),
    method: search.method,
    told,
  };
}

async function expectRight(source) {
  const { start, visits, printed, differsAt } = await shown(source);
  expect([start, visits, differsAt]).toEqual([printed.split(' ')[0], printed, undefined]);
}

const GRAPHS = {
  one: `g = {'A': ['B'], 'B': ['A', 'C', 'D'], 'C': ['B', 'E'], 'D': ['B'], 'E': ['C']}`,
  two: `g = {'A': ['B', 'C'], 'B': ['A', 'D'], 'C': ['A', 'E'], 'D': ['B'], 'E': ['C']}`,
};
const LOOP = `seen = {'A'}
while todo:
    node = todo.pop(0)
    if node in seen: continue
    seen.add(node)
    print(node)
    todo += g[node]`;

describe.each(Object.keys(GRAPHS))('a start with %s neighbours', (count) => {
  test.each([
    "todo = []\ntodo += g['A']",
    "todo = list(g['A'])",
    "todo = []\nfor other in g['A']:\n    todo.append(other)",
    "first = g['A']\ntodo = first[:]",
  ])('is the first visit after %j', (opening) =>
    expectRight(`${GRAPHS[count]}\nprint('A')\n${opening}\n${LOOP}`),
  );

  test('is the first visit where a loop calls a recursive function for them', () =>
    expectRight(`${GRAPHS[count]}
seen = {'A'}
def visit(node):
    seen.add(node)
    print(node)
    for other in g[node]:
        if other not in seen:
            visit(other)
print('A')
for other in g['A']:
    if other not in seen:
        visit(other)`));
});

test.each([
  'for node in g:\n    size = len(g[node])',
  'for node in g:\n    for other in g[node]:\n        pass',
  "g['E'].sort()",
])('an ordinary start stays the start after %j reads an edge to it', (reading) =>
  expectRight(`${GRAPHS.two}\n${reading}\ntodo = ['C']\n${LOOP.replace("{'A'}", 'set()')}`),
);

const MAZE = `maze = ['.#...', '.#.#.', '.....', '#.#..']
def show(r, c): print('ABCDE'[c] + str(r + 1))
def around(r, c): return [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]
def is_open(r, c): return 0 <= r < 4 and 0 <= c < 5 and maze[r][c] != '#'`;
const OPEN_CELLS = ['0, 0', '1, 0', '2, 0', '2, 1', '2, 2', '0, 2', '0, 4', '3, 1', '3, 4'];
const mazeLoop = (test) => `while todo:
    cell = todo.pop(0)
    if cell in seen${test ? '' : ' or not is_open(*cell)'}: continue
    seen.add(cell)
    show(*cell)
    todo += [other for other in around(*cell)${test}]`;
const IF_OPEN = ' if is_open(*other)';

describe.each(OPEN_CELLS)('in a maze, the start (%s)', (cell) => {
  const opening = `${MAZE}\nstart = (${cell})\nseen = {start}\nshow(*start)`;
  test('is found from the cells that were looked at', () =>
    expectRight(
      `${opening}\ntodo = [other for other in around(*start)${IF_OPEN}]\n${mazeLoop(IF_OPEN)}`,
    ));

  test('is found where a loop calls a recursive function', () =>
    expectRight(`${opening}
def visit(cell):
    seen.add(cell)
    show(*cell)
    for other in around(*cell):
        if is_open(*other) and other not in seen:
            visit(other)
for other in around(*start):
    if is_open(*other) and other not in seen:
        visit(other)`));

  test('stays the start after a scan for it', () =>
    expectRight(`${MAZE}
start = next((r, c) for r in range(4) for c in range(5) if is_open(r, c) and (r, c) == (${cell}))
todo, seen = [start], set()
${mazeLoop(IF_OPEN)}`));
});

test('nothing is drawn where the two cells that were tried are beside two possible starts', async () => {
  const source = `${MAZE}
seen = {(2, 3)}
show(2, 3)
def visit(cell):
    seen.add(cell)
    show(*cell)
    if cell == (0, 2): return True
    for other in around(*cell):
        if is_open(*other) and other not in seen and visit(other): return True
for other in around(2, 3):
    if is_open(*other) and visit(other): break`;
  const execution = new Execution(await sandbox.run({ language: 'python', source }));
  const { search, doubt } = recognise(execution, {}, source);
  expect([search, doubt]).toEqual([undefined, 'noSearch']);
});

test('the start is found where walls are tested later', () =>
  expectRight(`${MAZE}\nseen = {(2, 2)}\nshow(2, 2)\ntodo = around(2, 2)\n${mazeLoop('')}`));

test.each(OPEN_CELLS.slice(2))(
  'a search from (%s), where another ended, starts there',
  async (cell) => {
    const source = `${MAZE}
for start, goal in ((0, 0), (${cell})), ((${cell}), None):
    seen = {start}
    todo = [start]
    while todo and goal not in seen:
        for other in around(*todo.pop(0)):
            if is_open(*other) and other not in seen:
                seen.add(other)
                todo.append(other)
show(${cell})`;
    const execution = new Execution(await sandbox.run({ language: 'python', source }));
    const { board } = recognise(execution, { search: 1, board: 'maze' }, source).search;
    expect(board.name(board.start)).toBe(execution.outputAt(Infinity).trim());
  },
);

test("the start's visit claims no take, and has what was stored for its neighbours", async () => {
  const { told, stored, method } = await shown(`${GRAPHS.two}
todo = list(g['A'])
parent = {'A': None, 'B': 'A', 'C': 'A'}
far = {'A': 0, 'B': 1, 'C': 1}
while todo:
    node = todo.pop(0)
    for other in g[node]:
        if other not in parent:
            parent[other], far[other] = node, far[node] + 1
            todo.append(other)`);
  expect(told('cell')[1]).toBe('Began at A, without taking it from todo. Added B and C. [B C]');
  expect(told('line')).toContain('Line 2 began the search at A, without taking it from todo. []');
  expect([method, stored('parent').join(''), stored('distance').join('')]).toEqual([
    'bfs',
    'BCDE',
    'ABCDE',
  ]);
});

test('costs that are filled in by hand do not differ from Dijkstra at the start', async () => {
  const file = new URL('fixtures/costs-filled-in-by-hand.py', import.meta.url);
  expect((await shown(readFileSync(file, 'utf8'))).differsAt).toBeUndefined();
});
