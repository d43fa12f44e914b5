import { expect, test } from 'vitest';
import { rulesFor } from '../../src/assessment/worksheets/rules.ts';
import { pseudocodeOf } from '../../src/solvers/explain.ts';
import { adjacentTo, entryAt } from '../../src/timeline/adjacency.ts';
import { describeNode } from '../../src/timeline/node-labels.ts';
import { noteOn } from '../../src/timeline/scene/graph/captions.ts';
import { legendOf } from '../../src/timeline/scene/legend.ts';
import { looksAt } from '../../src/timeline/scene/step-facts.ts';
import { parseMaze } from '../../src/index.ts';
import { laneOf } from '../support/narrated.ts';
import { lanesOn, toldBy } from '../support/told.ts';
import { english } from '../support/words.ts';

const on = (solver, start, edges, more?) =>
  lanesOn(`start ${start}\nno goal\n${edges.replaceAll(/,\s+/g, '\n')}`, { solver, ...more })[0];
const fillsAt = (lane, step, names) =>
  [...names].map((name) => looksAt(lane, step)(lane.board.node(name)).fill);

test('of seven sets, those that an edge joins differ in colour, and each keeps its colour', () => {
  const lane = on(
    'kruskal',
    'A',
    `A - B 1, C - D 2, E - F 3, G - H 4, I - J 5, K - L 6, M - N 7, B - M 8, B - C 9`,
  );
  const fills = fillsAt(lane, 7, 'ACEGIKM');
  expect(new Set(fills).size).toBe(6);
  expect(fills[6]).not.toBe(fills[0]);
  expect(fillsAt(lane, 6, 'ACEGIK')).toEqual(fills.slice(0, 6));
});

test('a new set takes a colour that a merge has set free', () => {
  const lane = on(
    'kruskal',
    'A',
    'A - B 1, C - D 2, B - C 3, E - F 4, G - H 5, I - J 6, K - L 7, M - N 8',
  );
  expect(new Set(fillsAt(lane, 8, 'AEGIKM')).size).toBe(6);
});

test('regions of a maze that touch differ in colour', () => {
  const rows = ['S#.#.#.#.#.', '###########', '.#.#.#.#.#G'];
  const lane = laneOf('components', parseMaze(rows.join('\n')));
  const fill = (x, y) => looksAt(lane, lane.lastStep)(y * 11 + x).fill;
  for (let x = 0; x < 11; x += 2) expect(fill(x, 0)).not.toBe(fill(x, 2));
});

test.each(['kruskal', 'components', 'kosaraju'])('%s writes no number like a cost', (solver) => {
  const noteFor = (edges) => {
    const lane = on(solver, 'A', edges);
    return noteOn(lane, lane.board.start, lane.lastStep);
  };
  expect([noteFor('A - B 2'), noteFor('A - B')]).toEqual(['#1', '1']);
});

// From Sedgewick and Wayne, Algorithms, 4th edition, section 4.2.
const TINY_DG =
  `4 2, 2 3, 3 2, 6 0, 0 1, 2 0, 11 12, 12 9, 9 10, 9 11, 7 9, 10 12, 11 4, 4 3, 3 5, 6 8,
  8 6, 5 4, 0 5, 6 4, 6 9, 7 6`.replace(/(\d) (\d)/g, '$1 -> $2');

test("under Sedgewick's convention, Kosaraju searches the reversed graph first", () => {
  const lane = on('kosaraju', '0', TINY_DG, { convention: 'sedgewick' });
  const { run, board, outcome } = lane;
  const sorted = (nodes) => nodes.map(board.name).sort((a, b) => a - b);
  expect(outcome.groups!.map((nodes) => sorted(nodes).join(' '))).toEqual([
    ...['1', '0 2 3 4 5', '9 10 11 12', '6 8', '7'],
  ]);

  const turn = lane.firstStepWhere((step) => run.eventAt(step) === 'reverse')!;
  for (let step = 0; step < lane.lastStep; step++) {
    expect(run.isReversedAt(step)).toBe(step < turn);
    if (!['skip', 'pass'].includes(run.eventAt(step))) continue;
    const [row, column] = entryAt(lane, step)!;
    expect(adjacentTo(lane, row, step < turn)).toContain(column);
  }
  const [first, ...rest] = toldBy(lane, 'line').filter((text) => /revers/i.test(text));
  expect([first, rest]).toEqual([expect.stringMatching(/^Reverse every edge\. The first/), []]);
  expect(english(pseudocodeOf(lane, board).get('reverse'))).toBe(
    'restore the direction of every edge',
  );
});

// Figure 23.1 of Cormen and others, Introduction to Algorithms, 3rd edition.
const WEIGHTED = `a - b 4, a - h 8, b - c 8, b - h 11, c - d 7, c - f 4, c - i 2, d - e 9, d - f 14, e - f 10,
  f - g 2, g - h 1, g - i 6, h - i 7`;

test.each([
  ...['prim', 'kruskal', 'bridges', 'bellman-ford'].map((solver) => [solver, 'a', WEIGHTED]),
  ['bellman-ford', 'a', 'a -> b 11, b -> c 5, c -> d -9, d -> b 1'],
  ['bridges', 'a', 'a - b, b - c, c - a, c - d, d - e, e - f, f - d, f - g'],
  ['kosaraju', '0', TINY_DG],
  ...['topological', 'kahn'].map((solver) => [solver, 'a', WEIGHTED.replaceAll('-', '->')]),
])('%s tells each visit in a few lines', (solver, start, edges) => {
  expect(toldBy(on(solver, start, edges)).filter(({ length }) => length > 145)).toEqual([]);
});

test.each(['bridges', 'prim', 'bipartite', 'cycle'])('the legend of %s has no capitals', (id) => {
  const labels = legendOf([on(id, 'A', 'A - B, B - C, C - A, C - D')]).map(({ label }) => label);
  expect(labels.map((label) => english(label)).filter((text) => /^[A-Z]/.test(text))).toEqual([]);
});

test("a cell's label gives the micromouse's number plainly", () => {
  const lane = laneOf('micromouse', parseMaze('S..G'));
  expect(english(describeNode(lane, 1, 1))).toBe('first visited after 1 move, now numbered 2');
});

test("a worksheet's method says which of Kosaraju's passes is reversed", () => {
  const rulesUnder = (convention) =>
    english(rulesFor(on('kosaraju', 'A', 'A -> B', { convention })));
  expect(rulesUnder('sedgewick')).toMatch(
    /First pass: reverse.*Second pass: restore the direction of every edge/,
  );
  expect(rulesUnder('clrs')).toMatch(/First pass: push.*Second pass: reverse/);
});
