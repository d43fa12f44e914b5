// Predict and worksheets say only what is true of an author's solver.
import { expect, test } from 'vitest';
import { feedbackOn } from '../../src/assessment/feedback.ts';
import { questionAfter } from '../../src/assessment/question.ts';
import { exercises } from '../../src/assessment/worksheets/exercises.ts';
import { runToEnd } from '../../src/core/record.ts';
import { bfs, defineSolver, parseGraph } from '../../src/index.ts';
import { ENGLISH } from '../../src/locales/format.ts';
import { resolveOptions } from '../../src/solvers/options.ts';
import { compose } from '../../src/ui/worksheet/sheet-set.ts';
import { kahn } from '../support/kahn.js';

const DAG = parseGraph('start A\ngoal D\nA -> C\nA -> D\nB -> C\nA -> E\nC -> F\nE -> F');
const options = resolveOptions({});

function feedback({ solver }, board, visits, guess) {
  const run = runToEnd(solver.search(board));
  const { text } = feedbackOn(questionAfter({ run, options, solver }, visits), board.node(guess));
  return ENGLISH.textOf(text, board.name);
}

function sheetsFor({ solver }, board, count = 1) {
  const [configs, found] = [[{ solver, options }], []];
  for (const exercise of exercises({ board, configs }, 1))
    if (exercise && found.push(exercise) === count) break;
  return compose(found, configs, { naming: 'spreadsheet', hasQrOnSheet: false }).sheets;
}

/** It takes the node with the most edges first, and has neither a rule nor a method. */
function busiestFirst(end) {
  function* search(graph, run) {
    const queue = run.priorityQueue();
    for (const node of graph.nodes) queue.add(node, -graph.neighbours(node).length);
    yield run.step('start', graph.start);
    while (!queue.isEmpty()) yield run.step('take', queue.take());
    return end(graph);
  }
  const pseudocode = { loop: 'while a node waits:', take: '  take the busiest' };
  return defineSolver({ id: 'busiest', search, needs: ['nodes'], pseudocode });
}

test.each([
  ['D', 'D is in the queue, but another node joined before it.'],
  ['E', 'E joined last, so a stack would pick it.'],
  ['F', 'F is not in the frontier, because the search has not discovered it yet.'],
  ['A', 'A has been visited already.'],
])(
  "feedback on %s gives Kahn's rule, and speaks of neither moves nor the goal",
  (guess, reason) => {
    expect(feedback(kahn, DAG, 1, guess)).toBe(
      `Wrong. ${reason} Kahn takes the node whose in-degree reached 0 first.`,
    );
  },
);

test('a priority that the solver does not explain is not called g', () => {
  expect(
    feedback(
      busiestFirst(() => ({ order: [] })),
      DAG,
      1,
      'D',
    ),
  ).toBe(
    'Wrong. D has the priority 0, but another waiting node has a lower one. This search takes the node with the lowest priority.',
  );
});

test("Kahn's worksheet has its method, its layers' columns and its order, and no link", () => {
  const [{ task, paragraphs, traces, link }] = sheetsFor(kahn, DAG);
  const [{ headings, rows, ending }] = traces;
  expect(task).toBe('Trace the algorithm on this graph.');
  expect(paragraphs).toEqual([{ label: '', text: expect.stringContaining(kahn.solver.method) }]);
  expect(paragraphs[0].text).not.toMatch(/goal|start/);
  expect(headings).toEqual(['Step', 'Node taken', 'Queue (front first)', 'in-degree', 'Output']);
  expect(rows[1]).toEqual(['1', 'A', 'B, D, E', 'C=1, D=0, E=0', 'A']);
  expect([ending, link]).toEqual(['Order: A, B, D, E, C, F.', undefined]);
});

test.each([
  [{ groups: [[0, 1], [2]] }, 'Groups: (A, B), (C).'],
  [
    {
      edges: [
        [0, 1],
        [1, 2],
      ],
    },
    'Edges: A–B, B–C.',
  ],
  [{ cycle: [0, 1, 2] }, 'Cycle: A, B, C.'],
])(
  'a sheet gives the pseudocode where there is no method, and its key ends with %j',
  (result, ending) => {
    const [sheet] = sheetsFor(
      busiestFirst(() => result),
      parseGraph('start A\nno goal\nA - B\nB - C\nC - A'),
    );
    expect(sheet.paragraphs.at(-1).text).toBe('while a node waits:\n  take the busiest');
    expect(sheet.traces[0].ending).toBe(ending);
  },
);

test('a variant is skipped if the solver throws on it, or gives a result of another size', () => {
  const solver = busiestFirst((graph) => {
    const order = graph.neighbours(graph.start);
    if (order.length === 0) throw new Error('a sink');
    return { order };
  });
  const sheets = sheetsFor(solver, DAG, 6);
  expect(sheets.map(({ board }) => board.neighbours(board.start).length)).toEqual(Array(6).fill(3));
});

test.each(['rule', 'method', 'atGoal'])('a %s that cannot be shown is refused at once', (field) => {
  const define = (text) => () => defineSolver({ id: 'mine', *search() {}, [field]: text });
  expect(define('Take from {')).toThrow(`the sentence for "${field}" is not in ICU syntax`);
  expect(define('Take from {queue}.')).toThrow('no sentence value "queue"');
});

test('BFS has feedback and variants on a graph with a negative cost', () => {
  const graph = parseGraph(
    'start S\ngoal G\nS -> A 5\nS -> B -2\nA -> G 1\nB -> G 1\nA estimate=1',
  );
  expect(feedback(bfs, graph, 1, 'B')).toContain('Wrong. B is just as near the start');
  const sheets = sheetsFor(bfs, graph, 3);
  expect(sheets.map(({ board }) => board.links[1].cost < 0)).toEqual([true, true, true]);
});
