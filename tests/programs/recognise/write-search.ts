// Writes Python searches in seeded styles. Each prints the nodes that it visits, which is the oracle.
import { Random } from '../../../src/core/random.ts';

const MAZE_SYMBOLS = [
  ["'.'", "'#'"],
  ['0', '1'],
  ['1', '0'],
  ['False', 'True'],
  ["' '", "'X'"],
];

function maze(pick, below) {
  const [width, height] = [3 + below(4), 3 + below(4)];
  const cell = () => [below(height), below(width)];
  const [start, goal] = [cell(), cell()];
  const isEnd = (r, c) => [start, goal].some((end) => end[0] === r && end[1] === c);
  const walls = Array.from({ length: height }, (_, r) =>
    Array.from({ length: width }, (_, c) => below(100) < 28 && !isEnd(r, c)),
  );
  const [floor, wall] = pick(MAZE_SYMBOLS);
  const asText = floor.startsWith("'") && below(2);
  const rows = walls.map((row) => {
    const cells = row.map((isWall) => (isWall ? wall : floor));
    return asText ? `'${cells.map((each) => each[1]).join('')}'` : `[${cells}]`;
  });
  const isXFirst = below(2);
  const node = ([r, c]) => (isXFirst ? `(${c}, ${r})` : `(${r}, ${c})`);
  const [row, column] = isXFirst ? ['n[1]', 'n[0]'] : ['n[0]', 'n[1]'];
  const steps = pick(['(0, 1), (1, 0), (0, -1), (-1, 0)', '(-1, 0), (1, 0), (0, -1), (0, 1)']);
  const text = `world = [${rows}]
start, goal = ${node(start)}, ${node(goal)}
name = lambda n: chr(65 + ${column}) + str(${row} + 1)
h = lambda n: abs(n[0] - goal[0]) + abs(n[1] - goal[1])
def edges(at):
    near = [(at[0] + a, at[1] + b) for a, b in (${steps})]
    return [(n, 1) for n in near if 0 <= ${row} < ${height} and 0 <= ${column} < ${width} and world[${row}][${column}] == ${floor}]`;
  return { text, walls };
}

function graph(pick, below) {
  const size = 5 + below(4);
  const costs = Array.from({ length: size }, () => Array(size).fill(0));
  const isOneWay = below(2);
  for (let i = 0; i < size * 2; i++) {
    const [from, to] = [below(size), below(size)];
    if (from !== to) costs[from][to] = 1 + below(9);
    if (!isOneWay) costs[to][from] = costs[from][to];
  }
  const form = pick(['dicts', 'pairs', 'cost first', 'numbers', 'matrix']);
  const hasNumbers = form === 'numbers' || form === 'matrix';
  const node = (i) => (hasNumbers ? i : `'${'ABCDEFGH'[i]}'`);
  const out = (row, write) => row.flatMap((cost, to) => (cost ? write(node(to), cost) : []));
  const byName = (write) => `{${costs.map((row, i) => `${node(i)}: ${write(row)}`)}}`;
  const [world, edges] = {
    dicts: [byName((row) => `{${out(row, (n, c) => `${n}: ${c}`)}}`), 'world[at].items()'],
    pairs: [byName((row) => `[${out(row, (n, c) => `(${n}, ${c})`)}]`), 'world[at]'],
    'cost first': [
      byName((row) => `[${out(row, (n, c) => `(${c}, ${n})`)}]`),
      '[(n, c) for c, n in world[at]]',
    ],
    numbers: [`[${costs.map((row) => `[${out(row, (n, c) => `(${n}, ${c})`)}]`)}]`, 'world[at]'],
    matrix: [JSON.stringify(costs), '[(n, c) for n, c in enumerate(world[at]) if c]'],
  }[form];
  const text = `world = ${world}
start, goal = ${node(below(size))}, ${node(below(size))}
name = str
def edges(at):
    return ${edges}`;
  return { text, costs, names: costs.map((_, i) => String(node(i)).replaceAll("'", '')) };
}

const marksEarly = (take) => `todo, seen = [start], {start: 0}
while todo:
    u = todo.${take}
    print(name(u))
    if u == goal: break
    for v, _ in edges(u):
        if v not in seen:
            seen[v] = seen[u] + 1
            todo.append(v)`;

const keepsPaths = (take) => `todo, done = [[start]], set()
while todo:
    path = todo.${take}
    if path[-1] in done: continue
    done.add(path[-1])
    print(name(path[-1]))
    if path[-1] == goal: break
    todo += [path + [v] for v, _ in edges(path[-1])]`;

const usesHeap = (key) => `import heapq
heap, best, done = [(0, start)], {start: 0}, set()
while heap:
    u = heapq.heappop(heap)[1]
    if u in done: continue
    done.add(u)
    print(name(u))
    if u == goal: break
    for v, c in edges(u):
        if best[u] + c < best.get(v, 999):
            best[v] = best[u] + c
            heapq.heappush(heap, (${key}, v))`;

const RINGS = `ring, seen = [start], {start}
while ring:
    outer = []
    for u in ring:
        print(name(u))
        for v, _ in edges(u):
            if v not in seen:
                seen.add(v)
                outer.append(v)
    ring = outer`;

const RECURSION = `def go(u, seen):
    seen.add(u)
    print(name(u))
    return u == goal or any(v not in seen and go(v, seen) for v, _ in edges(u))
go(start, set())`;

const SCAN = `best, waiting, done = {start: 0}, [start], []
while waiting:
    u = waiting[0]
    for other in waiting:
        if best[other] < best[u]:
            u = other
    print(name(u))
    if u == goal: break
    for v, c in edges(u):
        if v not in best: waiting.append(v)
        best[v] = min(best.get(v, 999), best[u] + c)
    waiting.remove(u)`;

const SEARCHES = [
  ['bfs', marksEarly('pop(0)')],
  ['bfs', keepsPaths('pop(0)')],
  ['bfs', RINGS],
  ['stack-search', marksEarly('pop()')],
  ['stack-search', keepsPaths('pop()')],
  ['dfs', RECURSION],
  ['dijkstra', usesHeap('best[v]')],
];

export function writeSearch(seed) {
  const random = new Random(seed);
  const below = (count) => random.below(count);
  const pick = (items) => random.pick(items);
  const board = seed % 2 ? maze(pick, below) : graph(pick, below);
  const own = board.walls ? ['astar', usesHeap('best[v] + h(v)')] : ['dijkstra', SCAN];
  const [method, search] = pick([...SEARCHES, own]);
  return { ...board, method, source: `${board.text}\n${search}\n` };
}
