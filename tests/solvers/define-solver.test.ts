import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  astar,
  bfs,
  defineSolver,
  dijkstra,
  greedy,
  idaStar,
  parseGraph,
  parseMaze,
  parsePuzzle,
  record,
  transcript,
  visits,
} from '../../src/index.ts';
import { resolveOptions } from '../../src/solvers/options.ts';
import { ownSolver } from '../../src/solvers/own/plain-solver.ts';
import { narrate } from '../../src/timeline/narration.ts';
import { describeNode } from '../../src/timeline/node-labels.ts';
import { RunSet } from '../../src/timeline/run-set.ts';
import { makeTimeline } from '../../src/timeline/timeline.ts';
import { traceColumns, traceRow } from '../../src/timeline/trace-table.ts';
import { boards, options, seeded } from '../support/boards.ts';
import { kahn } from '../support/kahn.js';
import { readGraph } from '../support/read.ts';
import { codeOf, english } from '../support/words.ts';

const DAG = 'start A\nno goal\nA -> C\nB -> C\nC -> D\nB -> D';

function laneOf(given, text) {
  const configs = [{ solver: ownSolver(given), options: resolveOptions({}) }];
  return new RunSet({ board: readGraph(text).graph, configs }).lanes()[0];
}

function sentences(lane, grain) {
  const timeline = makeTimeline([lane], grain);
  return Array.from({ length: timeline.lastStop + 1 }, (_, stop) => {
    const { sentence, liveLine } = narrate(lane, timeline, stop);
    return `${liveLine}: ${english(sentence, lane.board.name)}`;
  });
}

describe("Kahn's algorithm, defined outside the source", () => {
  const lane = laneOf(kahn, DAG);

  test('gives its states and its order in the library', () => {
    expect(transcript(kahn(parseGraph(DAG))).split('\n')).toEqual([
      'start A | queue: A B',
      'take A | queue: B',
      'lower C | queue: B',
      'take B | queue:',
      'add C | queue: C',
      'lower D | queue: C',
      'take C | queue:',
      'add D | queue: D',
      'take D | queue:',
      'done D | order: A B C D',
    ]);
    expect(visits(kahn(parseGraph(DAG))).map(({ index }) => index)).toEqual([2, 5, 7, 8]);
  });

  test("gives its order in the graph's own numbers", () => {
    const last = record(kahn(parseGraph('start 7\nno goal\n7 -> 2\n40 -> 7'))).at(-1);
    expect(last.outcome).toMatchObject({ result: 'done', order: [40, 7, 2], path: [] });
    expect(last.toJSON().outcome.order).toEqual(['40', '7', '2']);
  });

  test('labels every node with its in-degree, and lists its output, at each step', () => {
    const [label, output] = [lane.layer('label'), lane.layer('strip')];
    const at = (step) => [...'ABCD'].map((name) => label.at(lane.board.node(name), step)).join('');
    expect([0, 2, 4, 5, 7].map(at)).toEqual(['0022', '0012', '0002', '0001', '0000']);
    expect([0, 1, 4, 9].map((step) => output.itemsAt(step).map(lane.board.name).join(''))).toEqual([
      '',
      'A',
      'AB',
      'ABCD',
    ]);
    expect(english(describeNode(lane, lane.board.node('D'), 5))).toBe('not seen yet, in-degree 1');
  });

  test('explains each step in its own words, beside its own pseudocode', () => {
    expect(sentences(lane, 'line').slice(0, 5)).toEqual([
      'start: Count the edges into each node. Those with none join the queue.',
      'take: Take A. It is number 1 in the output.',
      'lower: C still has 1 edge into it.',
      'take: Take B. It is number 2 in the output.',
      'add: C has no edge into it now, so it joins the queue.',
    ]);
    expect(sentences(lane, 'cell').slice(2)).toEqual([
      'take: Take B. It is number 2 in the output. C has no edge into it now, so it joins the queue. D still has 1 edge into it.',
      'take: Take C. It is number 3 in the output. D has no edge into it now, so it joins the queue.',
      'take: Take D. It is number 4 in the output.',
      'done: The order is A, B, C, D.',
    ]);
    expect(codeOf(lane, lane.board).take).toBe('  dequeue a node and output it');
  });

  test('has a column in the table for each layer', () => {
    const row = (visit) =>
      traceRow(lane, visit, Infinity, lane.board.name, 9).map((cell) => english(cell));
    expect([traceColumns(lane).map(({ heading }) => english(heading)), row(0), row(2)]).toEqual([
      ['Step', 'Node taken', 'Queue (front first)', 'in-degree', 'Output'],
      ['0', '', 'A, B', 'A=0, C=2, B=0, D=2', ''],
      ['2', 'B', 'C', 'C=0, D=1', 'A, B'],
    ]);
  });

  test('refuses a puzzle by name', () => {
    expect(() => kahn(parsePuzzle('1 2 3/4 5 6/7 _ 8'))).toThrow(
      'kahn needs a list of all the nodes',
    );
  });
});

test("an author's copy of BFS gets every option that it lists", () => {
  const mine = defineSolver({
    id: 'mine',
    options: ['order', 'mark', 'goalTest', 'countGoal'],
    *search(problem, run) {
      const queue = run.queue();
      queue.add(problem.start);
      yield run.step('start', problem.start);
      while (!queue.isEmpty()) {
        const node = queue.take();
        yield run.step('take', node);
        if (problem.isGoal(node)) return run.pathTo(node);
        for (const next of problem.neighbours(node)) {
          const isNew = !queue.hasSeen(next);
          if (isNew) queue.add(next);
          yield run.step(isNew ? 'add' : 'skip', node, next);
        }
      }
    },
  });
  fc.assert(
    fc.property(boards, options, (board, chosen) => {
      const maze = parseMaze(board.text, board);
      expect(JSON.stringify([...mine(maze, chosen)])).toBe(JSON.stringify([...bfs(maze, chosen)]));
    }),
    seeded(60),
  );
});

const ending = (end, rest = {}) =>
  defineSolver({
    id: 'mine',
    *search(graph, run) {
      run.queue();
      yield run.step('start', graph.start);
      return end(graph.node.bind(graph), run);
    },
    ...rest,
  });

test.each([
  [
    (n) => ({ groups: [[n('A'), n('B')], [n('C')]] }),
    'groups: [A B] [C]',
    'The result is 2 groups.',
  ],
  [(n) => ({ edges: [[n('A'), n('C')]] }), 'edges: A-C', 'The result is 1 edge.'],
  [(n) => ({ cycle: [n('B'), n('C'), n('D')] }), 'cycle: B C D', 'The cycle is B, C, D.'],
])('an outcome need not be a path: %#', (end, fields, sentence) => {
  expect(transcript(ending(end)(parseGraph(DAG))).split('\n')[1]).toBe(`done A | ${fields}`);
  expect(sentences(laneOf(ending(end), DAG), 'line').at(-1)).toBe(`done: ${sentence}`);
});

test.each([
  ['no search', () => defineSolver({ id: 'mine' }), /needs an object with an id, and a generator/],
  ['a misspelt field', () => ending(() => {}, { layer: {} }), /no field "layer"/],
  [
    'an unknown role',
    () => ending(() => {}, { layers: { a: { role: 'text', title: 'A' } } }),
    /no layer role "text"/,
  ],
  [
    'a layer with no container',
    () => ending(() => {}, { layers: { a: { role: 'strip', title: 'A' } } }),
    /must call run\.list\('a'\)/,
  ],
  ['an array as its ending', () => ending(() => [0]), /must return run\.pathTo/],
  [
    'names in its outcome',
    () => ending(() => ({ order: ['A'] })),
    /order must be an array of nodes/,
  ],
  [
    'a name in a step',
    () => ending((_, run) => run.step('take', 'A')),
    /expected a node.* but got "A"/,
  ],
  ['a name in a list', () => ending((_, run) => run.list('a').push('A')), /but got "A"/],
  ['a name in a table', () => ending((_, run) => run.table('a').set('A', 1)), /but got "A"/],
  ['a name in its queue', () => ending((_, run) => run.queue().add('A')), /but got "A"/],
  ['NaN in a table', () => ending((_, run) => run.table('a').set(0, NaN)), /not NaN/],
  [
    'a misspelt value',
    () => ending(() => {}, { events: { take: 'Take {nod}.' } }),
    /no sentence value "nod"/,
  ],
  [
    'a stray brace',
    () => ending(() => {}, { events: { take: 'Take {node.' } }),
    /"take" is not in ICU syntax/,
  ],
  ['two frontiers', () => ending((_, run) => run.stack()), /one frontier/],
  [
    'a function that is no generator',
    () => defineSolver({ id: 'mine', search() {} }),
    /function\*/,
  ],
])('a solver with %s is refused with the cause', (_, make, message) => {
  expect(() => record(make()(parseGraph(DAG)))).toThrow(message);
});

test('a sentence that a function makes may use values, and may hold any name', () => {
  const said = (start, text) =>
    sentences(
      laneOf(
        ending(() => {}, { events: { start } }),
        text,
      ),
      'line',
    )[0];
  expect(said(() => 'Begin at {node}.', DAG)).toBe('start: Begin at A.');
  expect(
    said(({ problem }) => `At ${problem.name(0)}.`, 'start "<b {x"\nno goal\n"<b {x" -> B'),
  ).toBe('start: At <b {x.');
});

test('a negative cost is refused by the solvers that need none, and by no other', () => {
  const graph = parseGraph('start A\ngoal C\nA -> B -2.5\nB -> C 1');
  expect(record(bfs(graph)).outcome).toMatchObject({ moves: 2, cost: -1.5 });
  for (const solver of [dijkstra, greedy, astar, idaStar])
    expect(() => record(solver(graph))).toThrow(
      `${solver.solver.id} needs costs that are not negative`,
    );
});

test('the priorities of plain states are shown, and follow each change', () => {
  const lane = laneOf(
    () => [
      { node: 'A', frontier: ['B', 'C'], priorities: [1.5, Infinity] },
      { node: 'B', frontier: ['C'], priorities: [4] },
    ],
    DAG,
  );
  const keyOfC = (step) => lane.layer('priority').scoreAt(lane.board.node('C'), step).key;
  expect([lane.stateAt(3).priorities, keyOfC(3), keyOfC(5)]).toEqual([
    [1.5, Infinity],
    Infinity,
    4,
  ]);
  expect(english(traceRow(lane, 1, Infinity, lane.board.name, 9)[2])).toBe('B (1.5), C (∞)');
});

test.each([
  ['lowers its entry', ['G'], [3]],
  ['keeps a copy', ['G', 'G'], [3, 9]],
])('a plain Dijkstra that %s is shown the cheaper path', (_, frontier, priorities) => {
  const lane = laneOf(
    () => [
      { node: 'S', frontier: ['A', 'G'], priorities: [1, 9] },
      { node: 'A', frontier, priorities },
      { node: 'G', frontier: frontier.slice(1), priorities: priorities.slice(1) },
    ],
    'start S\ngoal G\nS -> A 1\nS -> G 9\nA -> G 2',
  );
  expect([lane.outcome.path.map(lane.board.name).join(''), lane.outcome.cost]).toEqual(['SAG', 3]);
  expect(sentences(lane, 'cell')[2]).toMatch(
    /Take A\. Add nothing\. It gives a cheaper path to G\.$/,
  );
});

test('a missing value reads as none, and a rule may use no value of a step', () => {
  const solver = ending(() => {}, { events: { start: 'Join {node} to {parent}.' } });
  expect(sentences(laneOf(solver, 'start A\ngoal B\nA -> B'), 'line')).toEqual([
    'start: Join A to none.',
    'unreachable: The search has finished, and returns no path.',
  ]);
  expect(() => ending(() => {}, { rule: 'Take {node}.' })).toThrow('no sentence value "node"');
});

test('a run gives up at exactly its limit, even among spare copies', () => {
  const maze = parseMaze('S...\n....\n....\n...G');
  for (let maxSteps = 1; maxSteps < record(bfs(maze, { mark: 'take' })).length; maxSteps++)
    expect(record(bfs(maze, { mark: 'take' }), { maxSteps }).length).toBe(maxSteps + 1);
});
