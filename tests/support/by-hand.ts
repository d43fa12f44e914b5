// Searches as a student works them on paper: on names and plain lists, with no code from src.
import fc from 'fast-check';

const OFFSETS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
export const CLOCKWISE = { up: 'right', right: 'down', down: 'left', left: 'up' };
export const isLess = (one, other) => one < other - 1e-9;

const nameOf = (x, y) => String.fromCharCode(65 + x) + (y + 1);
const pointOf = (name) => [name.charCodeAt(0) - 65, Number(name.slice(1)) - 1];

/** Mazes with walls, costs and one or two goals, as rows of text. */
export const roughMazes = fc
  .noBias(
    fc.record({
      width: fc.integer({ min: 2, max: 5 }),
      height: fc.integer({ min: 2, max: 4 }),
      symbols: fc.constantFrom('.', '....#', '...#239', '..25'),
      rolls: fc.array(fc.nat(999), { minLength: 20, maxLength: 20 }),
      ends: fc.array(fc.nat(999), { minLength: 2, maxLength: 3 }),
      diagonal: fc.constantFrom(false, false, true),
    }),
  )
  .map(({ width, height, symbols, rolls, ends: [start, ...goals], diagonal }) => {
    const size = width * height;
    const cells = rolls.slice(0, size).map((roll) => symbols[roll % symbols.length]);
    for (const goal of goals) cells[(start + 1 + (goal % (size - 1))) % size] = 'G';
    cells[start % size] = 'S';
    const rows = Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width));
    return { rows: rows.map((row) => row.join('')), diagonal };
  });

/** `ways` lists the moves in the order tried, such as `up` or `up-right`. */
export function mazeModel(rows, ways, root2 = Math.SQRT2) {
  const names = rows.flatMap((row, y) => [...row].map((_, x) => nameOf(x, y)));
  const symbol = (name) => rows[pointOf(name)[1]][pointOf(name)[0]];
  const goals = names.filter((name) => symbol(name) === 'G');

  function step(name, way) {
    const [first, second] = way.split('-');
    if (second) return step(name, first) && step(name, second) && step(step(name, first), second);
    const [x, y] = pointOf(name).map((value, axis) => value + OFFSETS[way][axis]);
    return (rows[y]?.[x] ?? '#') === '#' ? undefined : nameOf(x, y);
  }
  const apart = (one, other) => pointOf(one).map((value, i) => Math.abs(value - pointOf(other)[i]));
  const metrics = {
    manhattan: ([x, y]) => x + y,
    euclidean: ([x, y]) => Math.hypot(x, y),
    octile: ([x, y]) => Math.max(x, y) + (root2 - 1) * Math.min(x, y),
    zero: () => 0,
  };
  const next = (name) => ways.flatMap((way) => step(name, way) ?? []);
  return {
    names,
    goals,
    start: names.find((name) => symbol(name) === 'S'),
    isWall: (name) => symbol(name) === '#',
    step,
    next,
    previous: next,
    cost: (from, to) => (Number(symbol(to)) || 1) * (apart(from, to).includes(0) ? 1 : root2),
    distance: (name, kind) => Math.min(...goals.map((goal) => metrics[kind](apart(name, goal)))),
  };
}

/** `moves` are in the order listed, and `order` is `alphabetical`, `reverse` or `listed`. */
export function graphModel({ names, moves, start, goals }, order) {
  function inOrder(list) {
    if (order === 'listed') return list;
    return order === 'reverse' ? list.toSorted().reverse() : list.toSorted();
  }
  return {
    names: inOrder(names),
    start,
    goals,
    isWall: () => false,
    next: (name) => inOrder(moves.filter(({ from }) => from === name).map(({ to }) => to)),
    previous: (name) => inOrder(moves.filter(({ to }) => to === name).map(({ from }) => from)),
    cost: (one, other) => moves.find(({ from, to }) => from === one && to === other).cost,
  };
}

/**
 * A search with one frontier. `takes` is `front`, `top`, `g`, `h` or `f`. Each visit lists the
 * entries that wait after it, next first, and every entry that has ever joined.
 */
export function frontierByHand(model, { takes, mark, goalTest, ties, reopen, h = () => 0 }) {
  const [joined, visits, visited, lowestG] = [[], [], new Set(), new Map()];
  let waiting = [];
  const inOrder = (one, other) =>
    (isLess(one.key, other.key) ? -1 : Number(isLess(other.key, one.key))) ||
    (ties === 'newest' && other.age - one.age) ||
    (ties === 'nearest' && (isLess(one.h, other.h) ? -1 : Number(isLess(other.h, one.h)))) ||
    (ties === 'name' && one.name.localeCompare(other.name)) ||
    one.age - other.age;

  function add(path, g) {
    const [name, age] = [path.at(-1), joined.length];
    const key = { front: age, top: -age, g, h: h(name), f: g + h(name) }[takes];
    joined.push({ name, path, g, h: h(name), key, age });
    waiting = [...waiting, joined.at(-1)].sort(inOrder);
    lowestG.set(name, Math.min(g, lowestG.get(name) ?? Infinity));
  }

  add([model.start], 0);
  let path = goalTest === 'add' && model.goals.includes(model.start) ? [model.start] : undefined;
  while (!path && waiting.length > 0) {
    const entry = waiting[0];
    waiting = waiting.slice(1);
    if (visited.has(entry.name)) continue;
    visited.add(entry.name);
    if (model.goals.includes(entry.name)) path = entry.path;
    for (const name of model.next(entry.name)) {
      if (path) break;
      const g = entry.g + model.cost(entry.name, name);
      const isBetter = ['g', 'f'].includes(takes) && isLess(g, lowestG.get(name) ?? -1);
      if (isBetter && reopen) visited.delete(name);
      if (visited.has(name) || (mark === 'add' && lowestG.has(name) && !isBetter)) continue;
      if (mark === 'add') waiting = waiting.filter((other) => other.name !== name);
      add([...entry.path, name], g);
      if (goalTest === 'add' && model.goals.includes(name)) path = [...entry.path, name];
    }
    visits.push({ name: entry.name, waiting, joined: [...joined], visited: new Set(visited) });
  }
  return { visits, path };
}

/** The fewest moves from any of `sources` to each node that they reach. */
export function movesFrom(sources, next) {
  const moves = new Map(sources.map((name) => [name, 0]));
  for (const [name, count] of moves)
    for (const other of next(name)) if (!moves.has(other)) moves.set(other, count + 1);
  return moves;
}
