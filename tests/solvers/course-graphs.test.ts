import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ENGLISH } from '../../src/locales/format.ts';
import { readBoard } from '../../src/storage/board-file.ts';
import { readScenario } from '../../src/storage/fence.ts';
import { readHash, writeHash } from '../../src/storage/link.ts';
import {
  astar,
  bfs,
  dijkstra,
  parseGraph,
  record,
  stackSearch,
  transcript,
  visits,
} from '../../src/index.ts';
import { SOLVERS } from '../../src/solvers/find-solver.ts';
import { unmetNeed } from '../../src/solvers/needs.ts';
import { RunSet } from '../../src/timeline/run-set.ts';
import { sharedRules } from '../../src/timeline/option-labels.ts';
import { seeded } from '../support/boards.ts';
import { graphs, INCONSISTENT } from '../support/graphs.ts';

const LISTED = 'start A\ngoal G\nA -> Z\nA -> M\nZ -> G\nM -> P\nP -> G';
const cs188 = { convention: 'cs188' };
const fixture = (name) => readFileSync(`tests/storage/fixtures/${name}`, 'utf8');
const pathOf = (solver, text, options) => {
  const graph = parseGraph(text);
  return record(solver(graph, options)).outcome.path.map(graph.name).join('');
};
const stepsOf = ({ board, configs }) =>
  configs.map(({ solver, options }) => transcript(solver.search(board, options)));

/** The course's graph search: a closed set, and every successor pushed in the order listed. */
function courseSearch({ moves, start, goals }, priority) {
  const fringe = [{ path: [start], cost: 0, count: 0 }];
  const closed = [];
  for (let count = 1; fringe.length > 0;) {
    fringe.sort((one, other) => priority(one) - priority(other) || one.count - other.count);
    const { path, cost } = fringe.shift();
    const node = path.at(-1);
    if (goals.includes(node)) return { path, closed };
    if (closed.includes(node)) continue;
    closed.push(node);
    for (const move of moves.filter(({ from }) => from === node))
      fringe.push({ path: [...path, move.to], cost: cost + move.cost, count: count++ });
  }
  return { path: [], closed };
}

describe('on a graph, cs188', () => {
  test('takes neighbours as they are listed, unless it is given an order', () => {
    expect(pathOf(stackSearch, LISTED, cs188)).toBe('AMPG');
    expect(pathOf(stackSearch, LISTED, { ...cs188, order: 'alphabetical' })).toBe('AZG');
    expect(pathOf(stackSearch, LISTED, { convention: 'cs50' })).toBe('AZG');
  });

  test('keeps a closed set in A*, unless it is told to reopen', () => {
    expect(pathOf(astar, INCONSISTENT, cs188)).toBe('SBCG');
    expect(pathOf(astar, INCONSISTENT, { ...cs188, reopen: true })).toBe('SACG');
  });

  test("expands the nodes that the course's search does, and finds its path", () => {
    fc.assert(
      fc.property(graphs, (drawn) => {
        const graph = parseGraph(drawn.text);
        const rounded = (cost) => Number(cost.toFixed(9));
        const h = ({ path }) => graph.estimate(graph.node(path.at(-1)));
        for (const [solver, priority] of [
          [bfs, () => 0],
          [stackSearch, ({ count }) => -count],
          [dijkstra, ({ cost }) => rounded(cost)],
          [astar, (entry) => rounded(entry.cost + h(entry))],
        ]) {
          const trace = record(solver(graph, cs188));
          const taken = visits(trace).map(({ node }) => graph.name(node));
          expect({
            path: trace.outcome.path.map(graph.name),
            closed: taken.slice(0, trace.outcome.expanded),
          }).toEqual(courseSearch(drawn, priority));
        }
      }),
      seeded(150),
    );
  });

  test.each(SOLVERS.filter((solver) => !unmetNeed(solver.needs, parseGraph(LISTED))))(
    'gives $id the same steps in the library, a fence and a link',
    (solver) => {
      const graph = parseGraph(LISTED);
      const steps = [transcript(solver.search(graph, { ...cs188, order: 'listed' }))];
      const scenario = readScenario({ graph: LISTED, solver: solver.id, ...cs188 });
      const link = writeHash({ ...scenario, grain: 'cell', place: { beat: 0, offset: 0 } });
      expect([transcript(solver.search(graph, cs188))]).toEqual(steps);
      expect(stepsOf(scenario)).toEqual(steps);
      expect(stepsOf(readHash(link))).toEqual(steps);
    },
  );

  test('is named in the line of rules with all that it sets', () => {
    const line = (options) =>
      sharedRules(
        new RunSet(readScenario({ graph: INCONSISTENT, solver: 'astar', ...options })).lanes(),
      )
        .map((rule) => ENGLISH.textOf(rule))
        .join(' · ');
    expect(line(cs188)).toMatch(/^CS188 · neighbours as listed · .* · never reopens · /);
    expect(line({ ...cs188, order: 'alphabetical' })).toMatch(
      /^CS188, changed · neighbours A to Z/,
    );
  });
});

describe('what was stored under cs188 keeps its steps', () => {
  // Each link was written by the release that wrote version 3, beside the steps that it then took.
  const stored = JSON.parse(fixture('link-1-board-3-cs188.json'));

  test.each(stored)('a link to $title', ({ link, steps }) => {
    const snapshot = readHash(link);
    expect(stepsOf(snapshot)).toEqual(steps);
    expect(stepsOf(readHash(writeHash(snapshot)))).toEqual(steps);
  });

  test('a board of version 4', () => {
    const { board, configs } = readBoard(fixture('board-4-cs188.json'));
    const paths = configs.map(({ solver, options }) =>
      record(solver.search(board, options)).outcome.path.map(board.name).join(''),
    );
    expect(paths).toEqual(['SBCG', 'SACG', 'SACG', 'SBCG']);
  });
});
