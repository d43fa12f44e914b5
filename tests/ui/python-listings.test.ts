import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { loadPyodide } from 'pyodide';
import { describe, expect, test } from 'vitest';
import { parseGraph, parseMaze } from '../../src/index.ts';
import { SOLVERS } from '../../src/solvers/find-solver.ts';
import { resolveOptions } from '../../src/solvers/options.ts';
import { readScenario } from '../../src/storage/fence.ts';
import { RunSet } from '../../src/timeline/run-set.ts';
import { pythonListingOf } from '../../src/ui/listing/python-listing.ts';
import { pythonProgramOf } from '../../src/ui/listing/python-program.ts';
import { followsPython } from '../../src/ui/player/code-tabs.ts';
import { Hexes } from '../../src/worlds/hex/hexes.ts';
import { Puzzle } from '../../src/worlds/puzzle/puzzle.ts';
import { boards, options, seeded } from '../support/boards.ts';
import { graphs, INCONSISTENT } from '../support/graphs.ts';

const IDS = readdirSync('src/solvers').flatMap((name) => /^(.*)\.py$/.exec(name)?.[1] ?? []);

/** Runs a program, and gives the node at each of its goal tests, the lines that it ran, and its path. */
const observe = (await loadPyodide()).runPython(`
import json, sys

def observe(source):
    text, visits, lines, printed = source.split("\\n"), [], [], []
    def trace(frame, event, _):
        if frame.f_code.co_filename != "program":
            return None
        if event == "line":
            lines.append(frame.f_lineno - 1)
            if text[lines[-1]].strip() in ("if node == goal:", "if node in goals:"):
                visits.append(frame.f_locals["node"])
        return trace
    sys.settrace(trace)
    try:
        exec(compile(source, "program", "exec"), {"print": printed.append})
    finally:
        sys.settrace(None)
    return json.dumps({"visits": visits, "lines": lines, "path": printed[0]})
observe`);

function laneOf(board, id, given = {}) {
  const solver = SOLVERS.find((each) => each.id === id);
  return new RunSet({ board, configs: [{ solver, options: resolveOptions(given) }] }).lanes()[0];
}

function expectSameSearch(lane) {
  const { board, run, outcome } = lane;
  const nameOf = (node) =>
    Array.isArray(node) ? board.name(node[0] * board.width + node[1]) : node;
  const { visits, lines, path } = JSON.parse(observe(pythonProgramOf(lane).source));
  const expected = Array.from({ length: lane.visitCount }, (_, i) => lane.visitedIn(i + 1));
  expect(visits.map(nameOf)).toEqual(expected.map(board.name));
  expect(path?.map(nameOf)).toEqual(
    outcome.result === 'found' ? outcome.path.map(board.name) : undefined,
  );

  // Python runs the lit lines in the order that they are lit. The last pop and the ending share one.
  const { lineOf, isRecursive } = pythonListingOf(lane);
  const last = isRecursive && outcome.result === 'unreachable' ? run.now - 1 : run.now;
  for (let step = 0, at = 0; step < last; step++) {
    at = lines.indexOf(lineOf.get(run.eventAt(step)), at) + 1;
    if (at === 0) expect.fail(`step ${step}, ${run.eventAt(step)}, lights a line that did not run`);
  }
}

const roughen = (text) => text.replace(/\./g, (floor, i) => '...3..7.2..'[i % 11] ?? floor);
const mazes = fc
  .tuple(boards, fc.boolean(), fc.nat(3))
  .map(([{ text, ...ends }, isRough, roll]) =>
    parseMaze(isRough ? roughen(text) : text, { ...ends, diagonal: roll === 0 }),
  );
const anyGraphs = fc
  .tuple(graphs, fc.nat(3), fc.nat(999))
  .map(([{ text }, roll, seed]) =>
    parseGraph(
      roll === 0
        ? text
        : text
            .replace(/ 0\.[12]$/gm, ' 0.5')
            .replace(/(?<=estimate=).*/g, (_, i) => String((i * seed) % 13)),
    ),
  );
const THIN = '+---+---+---+\n| S     |   |\n+   +   +   +\n|   |     G |\n+---+---+---+';
const WATER = 'type octile\nheight 2\nwidth 3\nmap\n.W.\n...';

describe.each(IDS)('%s.py', (id) => {
  test.each([
    ['mazes', mazes, fc.constant({})],
    ['graphs', anyGraphs, fc.record({ order: fc.constantFrom('reverse', 'listed') })],
  ])('visits as the generator does on %s, wherever it is offered', (_, worlds, orders) => {
    const USUAL = { convention: 'none', mark: 'add', goalTest: 'take', ties: 'oldest' };
    const cases = fc.sample(fc.tuple(worlds, options, orders), seeded(120));
    const lanes = cases.map(([board, random, order], i) => {
      const usual = i % 4 > 0 && { ...USUAL, reopen: true, restart: false };
      const estimate = board.links ? 'auto' : random.estimate;
      const restart = random.restart && board.goals.length === 0;
      return laneOf(board, id, { ...random, restart, estimate, ...order, ...usual });
    });
    const offered = lanes.filter(followsPython);
    expect(offered.length).toBeGreaterThan(50);
    offered.forEach(expectSameSearch);
  });

  test.each([
    ['an inconsistent heuristic', parseGraph(INCONSISTENT), false],
    [
      'awkward names',
      readScenario({ graph: 'start 1\ngoal Köln\n1 - "a\\b"\n"a\\b" - Köln' }).board,
      false,
    ],
    ['a start that is the goal', parseMaze('S.G', { start: 'A1', goal: 'A1' }), false],
    ['thin walls', parseMaze(THIN), true],
    ['water', parseMaze(WATER, { start: 'A1', goal: 'C1' }), true],
  ])('does so with %s, and says if the board is redrawn', (_, board, isRedrawn) => {
    expectSameSearch(laneOf(board, id));
    expect(pythonProgramOf(laneOf(board, id)).isRedrawn).toBe(isRedrawn);
  });
});

test('hexes are written as a graph, with every cell on the edge as a goal', () => {
  const lane = laneOf(new Hexes(7, 7, 24, [23, 17, 3]), 'bfs');
  expectSameSearch(lane);
  expect(pythonProgramOf(lane).isRedrawn).toBe(true);
});

test('a board that cannot be written or run is refused', () => {
  const corridor = (length) => parseMaze(`S${'.'.repeat(length)}G`);
  const field = (side, first) => parseMaze(first + `\n${'.'.repeat(side)}`.repeat(side));
  expect(pythonProgramOf(laneOf(new Puzzle([1, 2, 0, 3]), 'bfs')).refusal).toBe('puzzle');
  expect(pythonProgramOf(laneOf(field(60, `S${'.'.repeat(58)}G`), 'bfs')).refusal).toBe('tooLarge');
  expect(pythonProgramOf(laneOf(field(445, `SG${'.'.repeat(443)}`), 'bfs')).refusal).toBe(
    'tooLarge',
  );
  expect(pythonProgramOf(laneOf(corridor(1000), 'dfs')).refusal).toBe('tooLarge');
  expectSameSearch(laneOf(corridor(890), 'dfs'));
});

test('the tab is left out where Python would visit in another order', () => {
  const maze = parseMaze('S..\n..G');
  const diagonal = parseMaze('S..\n..G', { diagonal: true });
  const tenths = parseGraph('start S\ngoal G\nS - A 0.1\nA - G 0.2\nS - G 0.3');
  const offers = (...request) => followsPython(laneOf(...request));
  expect(offers(maze, 'astar', { weight: 1.5, estimate: 'euclidean' })).toBe(true);
  expect(offers(maze, 'dijkstra', { ties: 'nearest' })).toBe(true);
  expect(offers(diagonal, 'bfs')).toBe(true);
  expect(offers(tenths, 'dfs')).toBe(true);

  expect(offers(maze, 'tremaux')).toBe(false);
  expect(offers(maze, 'bfs', { mark: 'take' })).toBe(false);
  expect(offers(maze, 'astar', { ties: 'nearest' })).toBe(false);
  expect(offers(maze, 'astar', { weight: 1.2 })).toBe(false);
  expect(offers(maze, 'astar', { estimate: 'octile' })).toBe(false);
  expect(offers(diagonal, 'dijkstra')).toBe(false);
  expect(offers(tenths, 'dijkstra')).toBe(false);
});
