import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { SOLVERS } from '../../src/solvers/find-solver.ts';
import { CHEAP_DETOUR, INCONSISTENT } from '../support/graphs.ts';

const BIN = 'src/cli/bin.js';
const CLASSIC = 'tests/solvers/fixtures/classic-11.txt';
const mazewalk = (args, input = 'S.#\n..G') =>
  spawnSync(process.execPath, [BIN, ...args.split(' ')], { input, encoding: 'utf8' });
const json = (args, input?) => JSON.parse(mazewalk(`${args} --json`, input).stdout);

test('solve draws the board and the path', () => {
  expect(mazewalk('solve -').stdout).toBe(
    '  A B C\n1 S * #\n2 . * G\n\nBreadth-first: a path of 3 moves, after 5 visits.\nPath: A1 B1 B2 C2\n',
  );
});

test('--json gives the outcome in names', () => {
  expect(json('solve -')).toEqual({
    result: 'found',
    path: ['A1', 'B1', 'B2', 'C2'],
    moves: 3,
    cost: 3,
    expanded: 5,
    width: 3,
    height: 2,
    notes: [],
  });
});

test('--steps prints the transcript, as text or inside the JSON', () => {
  const steps = ['start A1 | stack: A1', 'push B1 | stack: A1 B1', 'found B1 | route: A1 B1'];
  expect(mazewalk('solve - --solver dfs --steps', 'SG').stdout.split('\n').slice(0, 3)).toEqual(
    steps,
  );
  expect(json('solve - --solver dfs --steps', 'SG').steps).toEqual(steps);
});

test('each option reaches the solver', () => {
  expect(json(`solve ${CLASSIC} --solver wall-follower --hand left`).moves).toBe(54);
  expect(json('solve - --order down,up,left,right').path[1]).toBe('A2');
  expect(json('solve - --start 2,1 --goal A1 --goal A2').path).toEqual(['C2', 'B2', 'A2']);
  expect(json('solve - --hand left').notes).toEqual(['--hand makes no difference to bfs.']);
});

test('a graph is told from a maze, and its path has a cost', () => {
  expect(mazewalk('solve - --solver dijkstra', CHEAP_DETOUR).stdout).toBe(
    'Dijkstra: a path of 3 moves that costs 6, after 4 visits.\nPath: S -> A -> B -> G\n',
  );
  expect(json('solve - --solver dijkstra --goal-test add', CHEAP_DETOUR).cost).toBe(10);
  expect(json('solve - --solver astar --reopen false', INCONSISTENT).cost).toBe(8);
});

test('diagonals cut no corners, and an estimate that can overestimate is noted', () => {
  expect(json('solve - --solver astar --diagonal --estimate manhattan')).toMatchObject({
    path: ['A1', 'B2', 'C2'],
    cost: 1 + Math.SQRT2,
    notes: [expect.stringContaining('can overestimate')],
  });
  expect(json('solve - --diagonal', 'S#\n.G').moves).toBe(2);
});

test('a convention sets the order and the count', () => {
  expect(json('solve - --convention cs188')).toMatchObject({
    path: ['A1', 'A2', 'B2', 'C2'],
    expanded: 4,
  });
});

test('cs188 takes the neighbours in a graph as they are listed', () => {
  const graph = 'start A\ngoal G\nA -> Z\nA -> M\nZ -> G\nM -> G';
  expect(json('solve - --convention cs188', graph).path).toEqual(['A', 'Z', 'G']);
});

test('a puzzle is told from a maze, and solved as tiles to slide', () => {
  expect(mazewalk('solve - --solver astar', '1 2 3\n4 _ 6\n7 5 8').stdout).toBe(
    ' 1  2  3\n 4  _  6\n 7  5  8\n\nA*: a path of 2 moves, after 3 visits.\nSlide: 5 8\n',
  );
  expect(json('solve - --as puzzle --goal blank-first', '1 0\n2 3').path).toEqual([
    '1,_/2,3',
    '_,1/2,3',
  ]);
});

test('ida-star on 4 by 4 is the fast kernel, unless its steps are wanted', () => {
  const board = '1 2 3 4/5 6 7 8/9 10 _ 11/13 14 15 12';
  const [fast, slow] = ['', ' --steps'].map((flag) =>
    json(`solve - --solver ida-star${flag}`, board),
  );
  expect(fast).toMatchObject({
    moves: 2,
    path: slow.path,
    notes: [expect.stringContaining('A faster IDA*')],
  });
  expect([slow.notes, slow.steps.at(-1).split(' ')[0]]).toEqual([[], 'found']);
});

test('a puzzle is drawn beside its goal, unless that is the usual one', () => {
  expect(mazewalk('solve - --goal 1,2,3/_,4,5', '1 2 3\n4 0 5').stdout).toContain(
    'Start        Goal\n 1  2  3      1  2  3\n 4  _  5      _  4  5\n',
  );
});

test('a puzzle that cannot be solved is explained with no search', () => {
  expect(json('solve -', '1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0')).toMatchObject({
    result: 'unreachable',
    expanded: 0,
    notes: [
      expect.stringContaining('1 pair of tiles out of order'),
      expect.stringContaining('--goal blank-first'),
    ],
  });
});

test('a puzzle that cannot be solved names no solver', () => {
  const { stdout } = mazewalk('solve -', '2 1 3/4 5 6/7 8 0');
  expect(stdout).toContain('There is no path. No search was needed.');
  expect(stdout).not.toContain('Breadth-first');
});

test('symbols can be made the wall, the start and the goal', () => {
  expect(json('solve - --wall 0 --start ! --goal &', '! 0\n1 &').path).toEqual(['A1', 'A2', 'B2']);
});

test('no path is an answer, not an error', () => {
  expect(mazewalk('solve -', 'S#G')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('no path'),
  });
});

test('a file that can be read in several ways gets a question, and each flag in it is an answer', () => {
  const table = 'from,to,km,drive time\n1,2,9,5\n3,2,8,4';
  expect(mazewalk('solve -', table)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: `mazewalk: standard input: which way do the edges run? Which column is the cost? Choose one:
  --one-way --cost km: a graph of 3 nodes; each edge runs one way; the cost is "km".
  --one-way --cost 'drive time': a graph of 3 nodes; each edge runs one way; the cost is "drive time".
  --both-ways --cost km: a graph of 3 nodes; each edge runs both ways; the cost is "km".
  --both-ways --cost 'drive time': a graph of 3 nodes; each edge runs both ways; the cost is "drive time".
`,
  });
  expect(json('solve - --one-way --cost km', table).result).toBe('unreachable');
  expect(json('solve - --both-ways --cost km', table).cost).toBe(17);
});

test('--no-goal explores all that is within reach', () => {
  expect(json('solve - --no-goal', 'S - G\nG - A')).toMatchObject({ path: [], expanded: 3 });
  expect(json('solve - --no-goal', 'SG.')).toMatchObject({ path: [], expanded: 3 });
});

test('the help lists every solver', () => {
  const { stdout } = mazewalk('--help');
  for (const { id } of SOLVERS) expect(stdout).toContain(id);
});

test.each([
  ['solve - --solver bsf', 'no solver "bsf". Choose bfs'],
  ['solve - --start C1', 'standard input: the start C1 is on a wall'],
  ['solve - --goal 40,2', 'outside the board'],
  ['solve - --start -1,0', 'outside the board'],
  ['solve - --order up,down', 'once each'],
  ['solve - --as graph', 'line 1: '],
  ['solve - --as tree', 'must be maze, graph or puzzle'],
  ['solve - --one-way', 'is for graphs, and this is a maze'],
  ['solve - --one-way --both-ways', 'not both'],
  ['solve - --goal A2 --no-goal', 'Keep one'],
  ['solve - --wall 0', 'the wall "0" is not in this maze'],
  ['solve - --order reverse', 'is for graphs'],
  ['solve - --estimate given', 'needs a graph whose nodes have h values'],
  ['solve - --solver', '--solver needs a value'],
  ['solve - --solver bfs --solver dfs', 'given twice'],
  ['solve - --fast', 'no option --fast'],
  ['solve missing.txt', 'missing.txt: there is no such file'],
  ['solve src', 'a folder'],
  ['solve', 'needs one maze file'],
  ['slove -', 'no command "slove"'],
  ['serve --port http', 'must be a number'],
])('"%s" is refused in one line', (args, message) => {
  const { status, stdout, stderr } = mazewalk(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(message)]);
});

test('serve gives the course on loopback, and says when its port is taken', async () => {
  const server = spawn(process.execPath, [BIN, 'serve', '--port', '0']);
  onTestFinished(() => void server.kill());
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(
    String(await once(server.stdout, 'data')),
  );

  expect(await (await fetch(address)).text()).toContain(
    'Learn search algorithms, one step at a time',
  );
  expect((await fetch(`${address}bfs-vs-dfs.html`)).status).toBe(200);
  expect((await fetch(`${address}missing.html`)).status).toBe(404);
  expect(mazewalk(`serve --port ${port}`).stderr).toContain(`port ${port} is in use`);
});
