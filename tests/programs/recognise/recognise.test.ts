import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { nodeSandbox } from '../../../src/cli/sandbox/node-sandbox.ts';
import { runToEnd } from '../../../src/core/record.ts';
import { dijkstra, parseMaze } from '../../../src/index.ts';
import { Execution } from '../../../src/programs/execution.ts';
import { recognise } from '../../../src/programs/recognise/recognise.ts';
import { isFull } from '../../support/full.ts';
import { writeSearch } from './write-search.ts';

const FIXTURES = new URL('fixtures/', import.meta.url);
const read = (name) => readFileSync(new URL(name, FIXTURES), 'utf8');
const sandbox = nodeSandbox();
afterAll(() => sandbox.stop());

async function run(source, language = 'python') {
  return new Execution(await sandbox.run({ language, source }));
}
const runFile = (name) => run(read(name), name.endsWith('.js') ? 'javascript' : 'python');
const searchIn = async (name) => recognise(await runFile(name)).search;
const names = ({ board }, nodes) => nodes.map(board.name).join(' ');
const lastValues = ({ board, changes }, event, write = String) =>
  Object.fromEntries(
    changes
      .filter((each) => each.event === event)
      .map((c) => [board.name(c.node), write(c[event])]),
  );

// Each list of visits was printed by a copy of its program with one more line.
test.each(Object.entries(JSON.parse(read('visits.json'))))(
  '%s is recognised',
  async (name, [method, visits]) => {
    const search = await searchIn(name);
    expect([search.method ?? null, names(search, search.visits)]).toEqual([method, visits]);
  },
);

test.each(readdirSync(FIXTURES).filter((name) => name.startsWith('not-drawn')))(
  '%s gets no picture',
  async (name) => {
    const { search, doubt } = recognise(await runFile(name));
    expect(search).toBeUndefined();
    expect(doubt).toBeDefined();
  },
);

describe('what the program stored', () => {
  test('distances and parents in the fields of node objects', async () => {
    const search = await searchIn('vertex-objects.py');
    expect(lastValues(search, 'distance', Number)).toEqual({ a: 0, b: 5, c: 2, d: 6, e: 7 });
    expect(lastValues(search, 'parent', search.board.name)).toEqual({
      b: 'c',
      c: 'a',
      d: 'b',
      e: 'd',
    });
  });

  test('costs that are kept apart from the edges are drawn', async () => {
    const { board } = await searchIn('weights-kept-apart.py');
    expect(board.cost(board.node('b'), board.node('y'))).toBe(9);
    expect(board.goals.map(board.name)).toEqual(['y']);
  });

  test('a stack that is the path gives the path', async () => {
    const search = await searchIn('stack-is-the-path.py');
    expect(search.frontier).toEqual({ name: 'trail', takes: 'path', isCallStack: false });
    expect(names(search, search.path)).toBe('B2 B3 B4 C4 D4 E4');
  });

  test('a list of visited cells is not taken for the path', async () => {
    expect((await searchIn('walls-tested-when-taken.py')).path).toBeUndefined();
  });

  test('a set of marks is not called the frontier', async () => {
    expect((await searchIn('linked-queue.py')).frontier.name).toBeUndefined();
  });
});

test('a frontier that begins with the neighbours of the start is drawn with that start', async () => {
  const searchFor = async (goal) => {
    const execution =
      await run(`g = {'A': ['B', 'C'], 'B': ['D', 'A'], 'C': ['D', 'E'], 'D': ['F'], 'E': ['F'], 'F': []}
def walk(start, goal):
    seen = [start]
    todo = [[start, other] for other in g[start]]
    while todo:
        path = todo.pop(0)
        if path[-1] == goal:
            return path
        if path[-1] not in seen:
            seen.append(path[-1])
            for other in g[path[-1]]:
                todo.append(path + [other])
walk('A', '${goal}')`);
    return recognise(execution).search;
  };
  const found = await searchFor('F');
  expect(names(found, [found.board.start, ...found.board.goals])).toBe('A F');
  expect(names(found, found.path)).toBe('A B D F');
  // It takes A from the queue too, but has seen it.
  const all = await searchFor('Z');
  expect([all.method, names(all, all.visits), all.board.goals]).toEqual(['bfs', 'A B C D E F', []]);
});

test('each search of a program can be chosen', async () => {
  const execution = await run(`g = {1: [2, 3], 2: [4], 3: [5], 4: [], 5: []}
def walk(place):
    todo = [1]
    while todo:
        todo += g[todo.pop(place)]
walk(0)
walk(-1)`);
  const { searches, search } = recognise(execution, { search: 1 });
  expect(searches.map(({ method }) => method)).toEqual(['bfs', 'stack-search']);
  expect(names(search, search.visits)).toBe('1 3 5 2 4');
});

test('a board that is pointed out is drawn where the reading was not sure', async () => {
  const execution = await runFile('not-drawn-climbing-rule.py');
  expect(recognise(execution).choices.board).toContain('heights');
  const { search } = recognise(execution, { board: 'heights' });
  expect(names(search, search.visits)).toBe('A1 B1 C1 C2 D2 B2 D3 C3 C4');
});

test('on seeded boards in seeded styles, the visits and the board are right', async () => {
  for (let seed = 1; seed <= (isFull ? 2000 : 150); seed++) {
    const { source, method, walls, costs, names: nodeNames } = writeSearch(seed);
    const execution = await run(source);
    const visits = execution.outputAt(execution.end).trim().split('\n');
    const { search } = recognise(execution);
    if (visits.length < 4 && !search) continue;
    expect.soft(search && names(search, search.visits), source).toBe(visits.join(' '));
    if (!search) continue;

    const { board } = search;
    // With little to choose from, one search behaves as another.
    if (visits.length > 7) expect.soft([method, undefined], source).toContain(search.method);
    const drawn = walls?.flat().map((_, node) => board.isWall(node));
    expect.soft(drawn, source).toEqual(walls?.flat());
    if (method === 'dijkstra') {
      const shown = lastValues(search, 'distance', Number);
      const ours = runToEnd(dijkstra(board));
      for (const node of search.visits.filter(
        (each) => ours.statusAt(each, ours.now) === 'visited',
      ))
        expect.soft(shown[board.name(node)], source).toBe(ours.distanceAt(node, ours.now));
    }
    for (const { from, to, cost } of costs ? board.links : []) {
      const [row, column] = [from, to].map((node) => nodeNames.indexOf(board.name(node)));
      expect.soft(cost, source).toBe(costs[row][column]);
    }
  }
}, 600_000);

test.each([
  ['pop(0)', 'bfs'],
  ['pop()', 'stack-search'],
])('where only one node ever waits, %s tells the search', async (take, method) => {
  const source = `g = {1: [2], 2: [3], 3: [4], 4: []}\ntodo = [1]\nwhile todo:\n    u = todo.${take}\n    todo += g[u]`;
  expect(recognise(await run(source), {}, source).search.method).toBe(method);
});

test('a search that begins with the costs from its start is drawn from that start', async () => {
  const { board } = await searchIn('costs-filled-in-by-hand.py');
  expect(board.name(board.start)).toBe('home');
});

test('to point out the maze does not make a search of a walk', async () => {
  const { search, searches } = recognise(await runFile('wall-follower.py'), { board: 'maze' });
  expect(searches).toEqual([{ method: 'wall-follower', where: 'go' }]);
  expect(search.board.goals.map(search.board.name)).toEqual(['D1']);
});

test("an exercise's maze is drawn with its walls and goal, also where the search ignores them", async () => {
  const maze = parseMaze('S#..\n.#.#\n...G');
  const execution = await runFile('not-drawn-through-walls.py');
  expect(recognise(execution, { board: 'maze', given: maze }).search.board).toBe(maze);
});

describe('the cost of a symbol that the search never meets', () => {
  const dijkstraWith = (cost) => `import heapq
land = ['..f......~~', '.f.......~~', '..f......~~']
price = {'.': 1, 'f': 3, '~': 7}
heap, done = [(0, 0, 0)], set()
while heap:
    far, r, c = heapq.heappop(heap)
    if (r, c) == (2, 3): break
    if (r, c) in done: continue
    done.add((r, c))
    for i, j in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= i < 3 and 0 <= j < 11:
            heapq.heappush(heap, (far + ${cost}, i, j))`;

  test("is taken from the program's table", async () => {
    const { board } = recognise(await run(dijkstraWith('price[land[i][j]]'))).search;
    expect(board.terrain(board.node('K1'))).toBe(7);
  });

  test('is not made up where there is no table', async () => {
    const cost = "(1 if land[i][j] == '.' else 3 if land[i][j] == 'f' else 7)";
    expect(recognise(await run(dijkstraWith(cost))).doubt).toBe('cannotDraw');
  });
});
