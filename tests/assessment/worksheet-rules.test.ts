// What a sheet tells a student must lead to its key.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readScenario } from '../../src/storage/fence.ts';
import { exercises } from '../../src/assessment/worksheets/exercises.ts';
import { findSolver, SOLVERS } from '../../src/solvers/find-solver.ts';
import { unmetNeed } from '../../src/solvers/needs.ts';
import { compose } from '../../src/ui/worksheet/sheet-set.ts';
import { seeded } from '../support/boards.ts';
import { frontierByHand, mazeModel, roughMazes } from '../support/by-hand.ts';

const SETTINGS = { naming: 'spreadsheet', hasQrOnSheet: false };
const TWO_PARTS = 'start A\nno goal\nA - B\nD - C';

function sheetFor(settings) {
  const scenario = readScenario(settings);
  const [sheet] = compose([exercises(scenario, 1).next().value], scenario.configs, SETTINGS).sheets;
  return { ...sheet, rules: sheet.paragraphs.map(({ text }) => text).join(' ') };
}

const withoutGoal = SOLVERS.filter(
  (solver) => !unmetNeed(solver.needs, readScenario({ graph: TWO_PARTS }).board),
);

test.each(withoutGoal.map(({ id }) => id))(
  'with no goal, the rules of %s speak of none',
  (solver) => {
    const { rules } = sheetFor({ graph: TWO_PARTS, solver });
    expect(rules).not.toContain('goal');
    // One that ignores the goal ends when it has been through the whole graph.
    if (!findSolver(solver).ignores)
      expect(rules).toMatch(/Stop when|Stop after|begin again, unless|Stop if none was cut off/);
  },
);

test.each(SOLVERS.filter(({ ignores }) => !ignores).map(({ id }) => id))(
  'with a goal, the rules of %s say where to stop',
  (solver) => {
    expect(sheetFor({ maze: 'S.G', solver }).rules).toMatch(
      /(Stop|Pop|Do not stop) [^.]*(goal|other search)/,
    );
  },
);

test('a search that begins again is told the order of its roots, and one beside it is not', () => {
  const { paragraphs, traces } = sheetFor({
    graph: TWO_PARTS,
    solver: 'bfs,dfs',
    restart: 'false/true',
    order: 'listed',
  });
  const textFor = (name) => paragraphs.find(({ label }) => label === name).text;
  expect(textFor('DFS')).toContain('push the first undiscovered node of A, B, D, C.');
  expect(textFor('BFS')).toContain('Stop when no node is waiting.');
  expect(traces.map(({ rows }) => rows.map((row) => row[1]).join(''))).toEqual(['AB', 'ABDC']);
});

test('three diagonal moves and two straight ones cost 6.24, by the sheet as in the key', () => {
  const { rules, traces } = sheetFor({
    maze: 'S.....\n......\n......\n.....G',
    diagonal: 'true',
    solver: 'astar',
  });
  expect(traces[0].ending).toContain('cost 6.24');
  expect(rules).not.toMatch(/[01]\.41/);
  expect(rules).toContain('round only what you write down: to 2 decimals.');
});

test('a student who uses the numbers on a sheet with diagonals gets its key', () => {
  const solvers = { dijkstra: 'g', greedy: 'h', astar: 'f' };
  fc.assert(
    fc.property(roughMazes, fc.constantFrom(...Object.keys(solvers)), ({ rows }, solver) => {
      const { rules, traces } = sheetFor({ maze: rows.join('\n'), diagonal: 'true', solver });
      const ways = /in the order ([^.]*)\./.exec(rules)[1].split(', ');
      const root2 = Number(/\b1\.41\d*/.exec(rules)?.[0] ?? Math.SQRT2);
      const decimals = Number(/to (\d) decimals/.exec(rules)?.[1] ?? 9);
      const model = mazeModel(rows, ways, root2);
      const { visits } = frontierByHand(model, {
        takes: solvers[solver],
        mark: 'add',
        reopen: rules.includes('put it back'),
        h: (name) => model.distance(name, 'octile'),
      });
      const written = visits.map(({ name, waiting }, i) => [
        String(i + 1),
        name,
        waiting.map((entry) => `${entry.name} (${Number(entry.key.toFixed(decimals))})`).join(', '),
      ]);
      const key = traces[0].rows.slice(1);
      expect(key).toEqual(written.slice(0, Math.max(key.length, 1)));
    }),
    seeded(60),
  );
});

test('numbers that the graph rounds are given in full', () => {
  const graph = 'start S\ngoal G\nS -> A 1.004\nA - G 2\nS at=0,0\nA at=1,0\nG at=2,1';
  expect(sheetFor({ graph, solver: 'astar', estimate: 'euclidean' }).rules).toContain(
    'Use these: S→A costs 1.004, h(S) = 2.236068, h(A) = 1.414214.',
  );
  expect(sheetFor({ graph: TWO_PARTS, solver: 'astar' }).rules).not.toContain('round');
});

test('a walker is not told to try diagonals', () => {
  const { rules } = sheetFor({ maze: 'S.\n.G', diagonal: 'true', solver: 'tremaux' });
  expect(rules).toContain('no diagonal moves. Try neighbours in the order up, right, down, left.');
});

test('the wave from the goal is told to go against the arrows', () => {
  const { rules } = sheetFor({ graph: 'start S\ngoal G\nS -> A\nA -> G', solver: 'bidirectional' });
  expect(rules).toContain('follows each arrow backwards');
});
