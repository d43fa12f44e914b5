import fc from 'fast-check';
import { expect, test } from 'vitest';
import { astar, dijkstra, greedy, parseGraph, record, transcript } from '../../src/index.ts';
import { lineAt } from '../../src/solvers/explain.ts';
import { cautionsOn } from '../../src/timeline/labels.ts';
import { sharedRules, uses } from '../../src/timeline/option-labels.ts';
import { seeded } from '../support/boards.ts';
import { INCONSISTENT } from '../support/graphs.ts';
import { lanesOn, toldBy } from '../support/told.ts';
import { codeOf, inEnglish } from '../support/words.ts';

const EDGES = 'S -> A 2\nS -> B 3\nB -> A -2\nA -> G 2';
const TRAP = `start S\ngoal G\n${EDGES}`;
const anyway = (graph, solver, more?) =>
  lanesOn(graph, { solver, allowNegative: 'true', ...more })[0];

test.each(['dijkstra', 'astar'])('%s runs anyway, and says that it is wrong', (solver) => {
  const lane = anyway(TRAP, solver);
  const told = toldBy(lane, 'line');
  expect(told).toContain(
    'This path to A costs 1, less than 2. But a visited node is never reopened, so skip it.',
  );
  expect(told.at(-1)).toMatch(/costs 4\. That answer is wrong: Bellman-Ford finds .* costs 3\.$/);
  expect(inEnglish(cautionsOn([lane])).join()).toMatch(/may be wrong\. Bellman-Ford/);
  expect(inEnglish(sharedRules([lane]))).toContain('runs on negative costs, never reopens');
  expect(uses(lane, 'reopen')).toBe(false);

  const skip = lane.firstStepWhere((step) => lane.run.eventAt(step) === 'skip');
  const line = codeOf(lane, lane.board)[lineAt(lane.solver, lane.moment(skip))];
  expect(line.trim()).toBe('if it is already visited: skip it');
});

test('with no goal, it names a node whose cost is wrong', () => {
  expect(toldBy(anyway(`start S\nno goal\n${EDGES}`, 'dijkstra')).at(-1)).toMatch(
    /A has g = 2, but Bellman-Ford finds a path to it that costs 1\.$/,
  );
});

test('only Dijkstra and A* take the option', () => {
  expect(() => greedy(parseGraph(TRAP), { allowNegative: true })).toThrow('Bellman-Ford');
  expect(() => dijkstra(parseGraph(TRAP))).toThrow('set the option allowNegative');
});

test('with no negative cost, it is not shown and changes nothing', () => {
  const graph = parseGraph(INCONSISTENT);
  expect(transcript(astar(graph, { allowNegative: true }))).toBe(transcript(astar(graph)));
  expect(uses(anyway(INCONSISTENT, 'astar'), 'allowNegative')).toBe(false);
});

test("it ends on a negative cycle in a programmer's own problem", () => {
  const problem = {
    ...{ start: 0, isGoal: () => false, name: String, node: Number },
    ...{ neighbours: (node) => [1 - node], cost: () => -1 },
  };
  expect(record(dijkstra(problem, { allowNegative: true })).outcome.expanded).toBe(2);
});

const SIZE = 5;
const node = fc.nat(SIZE - 1);
const arrows = fc.uniqueArray(fc.tuple(node, node, fc.integer({ min: -3, max: 6 })), {
  selector: ([from, to]) => `${from} ${to}`,
  minLength: 4,
  maxLength: 10,
});

/** By Floyd-Warshall. It is -Infinity if a negative cycle lies on the way. */
function leastCost(edges, goal) {
  const all = [...Array(SIZE).keys()];
  const d = all.map((i) => all.map((j) => (i === j ? 0 : Infinity)));
  for (const [from, to, cost] of edges) d[from][to] = Math.min(d[from][to], cost);
  for (const k of all)
    for (const i of all) for (const j of all) d[i][j] = Math.min(d[i][j], d[i][k] + d[k][j]);
  return all.some((k) => d[k][k] < 0 && d[0][k] + d[k][goal] < Infinity) ? -Infinity : d[0][goal];
}

test('it visits no node twice, claims no least cost, and judges its answer truly', () => {
  const variants = fc.tuple(fc.constantFrom('dijkstra', 'astar'), fc.constantFrom('add', 'take'));
  fc.assert(
    fc.property(arrows, variants, (edges, [solver, mark]) => {
      fc.pre(edges.some(([, , cost]) => cost < 0));
      const lines = edges.map(([from, to, cost]) => `n${from} -> n${to} ${cost}`);
      const text = ['node n0', 'node n4', 'n0 estimate=1', 'start n0', 'goal n4', ...lines];
      const lane = anyway(text.join('\n'), solver, { mark });
      const least = leastCost(edges, 4);
      expect(lane.differentNodesBy(lane.lastStep)).toBe(lane.visitCount);
      expect(lane.outcome.result).toBe(least === Infinity ? 'unreachable' : 'found');
      if (least === Infinity) return;

      const end = toldBy(lane).at(-1);
      expect(end).not.toContain('which is optimal');
      if (least === -Infinity) expect(end).toContain('negative cycle');
      else if (least < lane.outcome.cost) expect(end).toContain(`a path that costs ${least}.`);
      else expect(end).toContain('the same cost');
    }),
    seeded(200),
  );
});
