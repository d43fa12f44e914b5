// Random graphs, and an oracle that reads their list of moves and shares no code with the solvers.
import fc from 'fast-check';

const NAMES = [...'MBXAQDKZ'];

/** The least cost from the sources to each node, by relaxing every move until nothing changes. */
export function bellmanFord(moves, sources) {
  const costs = new Map(sources.map((source) => [source, 0]));
  for (let changed = true; changed;) {
    changed = false;
    for (const { from, to, cost } of moves) {
      if (!(costs.get(from) + cost < (costs.get(to) ?? Infinity) - 1e-9)) continue;
      costs.set(to, costs.get(from) + cost);
      changed = true;
    }
  }
  return costs;
}

export function leastCost({ moves, start, goals }) {
  const costs = bellmanFord(moves, [start]);
  return Math.min(...goals.map((goal) => costs.get(goal) ?? Infinity));
}

/** With loops, free edges and one-way edges. Its estimates are admissible, and seldom consistent. */
export const graphs = fc
  .noBias(
    fc.record({
      size: fc.integer({ min: 1, max: NAMES.length }),
      edges: fc.array(
        fc.tuple(fc.nat(99), fc.nat(99), fc.constantFrom(0, 0.1, 0.2, 1, 1, 2, 3, 9), fc.boolean()),
        { maxLength: 24, size: 'max' },
      ),
      ends: fc.array(fc.nat(99), { minLength: 1, maxLength: 3 }),
      shares: fc.array(fc.constantFrom(0, 0.5, 1), { minLength: 8, maxLength: 8 }),
    }),
  )
  .map(({ size, edges, ends, shares }) => {
    const names = NAMES.slice(0, size);
    const [start, ...goals] = ends.map((end) => names[end % size]);
    const [moves, lines] = [[], []];
    for (const [one, other, cost, isOneWay] of edges) {
      const [from, to] = [names[one % size], names[other % size]];
      const added = [{ from, to, cost }];
      if (!isOneWay && from !== to) added.push({ from: to, to: from, cost });
      if (moves.some((old) => added.some((move) => old.from === move.from && old.to === move.to)))
        continue;
      moves.push(...added);
      lines.push(`${from} ${isOneWay ? '->' : '-'} ${to} ${cost}`);
    }
    const reversed = moves.map(({ from, to, cost }) => ({ from: to, to: from, cost }));
    const toGoal = bellmanFord(reversed, goals);
    const text = [
      `start ${start}`,
      ...(goals.length > 0 ? goals.map((goal) => `goal ${goal}`) : ['no goal']),
      ...lines,
      ...names.map((name, i) => `${name} estimate=${(toGoal.get(name) ?? 20) * shares[i]}`),
    ].join('\n');
    return { text, names, moves, start, goals };
  });

export const CHEAP_DETOUR = 'start S\ngoal G\nS -> G 10\nS -> A 2\nA -> B 2\nB -> G 2';

export const INCONSISTENT = `
  start S
  goal G
  S -> A 1
  S -> B 1
  A -> C 1
  B -> C 3
  C -> G 4
  A estimate=5
  B estimate=1
  C estimate=1`;

export const movesOf = (graph) =>
  graph.nodes
    .flatMap((from) =>
      graph
        .neighbours(from)
        .map((to) => `${graph.name(from)}>${graph.name(to)}:${graph.cost(from, to)}`),
    )
    .sort();
