import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt, InputError } from '../../src/core/input-error.ts';
import { importBoard } from '../../src/importers/index.ts';
import { seededSample } from '../support/boards.ts';
import { TABLE_WRITERS, TEXT_WRITERS } from '../support/graph-writers.ts';
import { movesOf } from '../support/graphs.ts';
import { MARKED_WRITERS } from '../support/marked-writers.ts';

const NAMES = {
  letters: [...'ABCDEFGHI'],
  words: ['Arad', 'Zürich', 'Sibiu', '北京', 'Cluj', 'Iasi', 'Oradea', 'Москва', 'Bern'],
  'from 0': [...'012345678'],
  'from 1': [...'123456789'],
  sparse: ['10', '207', '31', '4000', '55', '68', '712', '83', '99'],
};

/** No pair is joined twice, and every node has an edge, since most formats cannot list one without. */
const graphsNamed = (kinds = Object.keys(NAMES), costs = fc.integer({ min: 1, max: 40 })) =>
  fc
    .record({
      names: fc
        .tuple(fc.constantFrom(...kinds), fc.integer({ min: 4, max: 9 }))
        .map(([kind, size]) => NAMES[kind].slice(0, size)),
      rolls: fc.array(fc.tuple(fc.nat(99), fc.nat(99), costs, fc.boolean()), {
        minLength: 9,
        maxLength: 16,
      }),
      isDirected: fc.boolean(),
      isWeighted: fc.boolean(),
    })
    .map(({ names, rolls, isDirected, isWeighted }) => {
      const edges = new Map();
      rolls.forEach(([one, other, cost, isBack], i) => {
        const ends =
          i + 1 < names.length
            ? [one % (i + 1), i + 1]
            : [one % names.length, other % names.length];
        const [from, to] = isBack ? ends.toReversed() : ends;
        const key = String(isDirected ? [from, to] : ends.toSorted());
        if (from !== to) edges.set(key, { from, to, cost: isWeighted ? cost : 1 });
      });
      return { names, edges: [...edges.values()], isDirected, isWeighted };
    });

const trueMoves = ({ names, edges, isDirected }) =>
  edges
    .flatMap(({ from, to, cost }) =>
      [[from, to], ...(isDirected ? [] : [[to, from]])].map(
        ([a, b]) => `${names[a]}>${names[b]}:${cost}`,
      ),
    )
    .sort();

/** The file opens as the graph, or asks a question, of whose answers one opens it as the graph. */
function expectSameOrQuestion(text, graph) {
  const wanted = trueMoves(graph);
  const hasReversedPair = wanted.some((move) =>
    wanted.some((other) => other.startsWith(move.replace(/(.*)>(.*):.*/, '$2>$1:'))),
  );
  // Named edges with no reversed pair run both ways, unless the user says otherwise.
  const settings =
    graph.isDirected && !hasReversedPair && !/^\d/.test(graph.names[0])
      ? { direction: 'one-way' }
      : {};
  const result = attempt(() => importBoard(text, settings));
  if (result instanceof InputError && !result.readings) throw result;
  const boards = result.readings?.map(
    ({ choice }) => importBoard(text, { ...settings, ...choice }).board,
  ) ?? [result.board];
  expect(boards.filter(({ kind }) => kind === 'graph').map(movesOf)).toContainEqual(wanted);
}

const savings = fc.record({
  title: fc.constantFrom([], ['Week 3'], ['Roads of the north', '']),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r', '\n\n', ' \n'),
  mark: fc.constantFrom('', '\uFEFF'),
});
const saved = (text, { title, lineEnd, mark }) =>
  mark + [...title, ...text.split('\n'), ''].join(lineEnd);

test.each(Object.entries(TABLE_WRITERS))(
  '%s, with any separator, title and line end',
  (_, { write, names }) => {
    const separators = fc.constantFrom(' ', '  ', '\t', ',', ', ', ';');
    fc.assert(
      fc.property(graphsNamed(names), separators, savings, (graph, separator, saving) => {
        const text = write(graph)
          .map((row) => row.join(separator))
          .join('\n');
        expectSameOrQuestion(saved(text, saving), graph);
      }),
      seededSample(450),
    );
  },
);

test.each(Object.entries(TEXT_WRITERS))(
  '%s, with any title and line end',
  (_, { write, names }) => {
    fc.assert(
      fc.property(graphsNamed(names), savings, (graph, saving) =>
        expectSameOrQuestion(saved(write(graph), saving), graph),
      ),
      seededSample(300),
    );
  },
);

test.each(Object.entries(MARKED_WRITERS))('%s, with any line end', (id, write) => {
  fc.assert(
    fc.property(graphsNamed(id === 'dimacs' ? ['from 1'] : undefined), savings, (graph, saving) =>
      expectSameOrQuestion(saved(write(graph), { ...saving, title: [] }), graph),
    ),
    seededSample(150),
  );
});

const joinedBy = (write) => (graph, separator) =>
  write(graph)
    .map((row) => row.join(separator))
    .join('\n');
const ALL_WRITERS = [
  ...Object.entries(TABLE_WRITERS).map(([id, { write, names }]) => [id, joinedBy(write), names]),
  ...Object.entries(TEXT_WRITERS).map(([id, { write, names }]) => [id, write, names]),
  ...Object.entries(MARKED_WRITERS).map(([id, write]) => [
    id,
    write,
    id === 'dimacs' ? ['from 1'] : undefined,
  ]),
];

test.each(ALL_WRITERS)('%s, with negative costs', (id, write, names) => {
  const isMatrix = /matrix|array/.test(id);
  // This matrix writes -1 for no edge, so it cannot have that cost.
  const costs = fc.constantFrom(-12, -2.5, -2, id === 'a matrix with names' ? -3 : -1, 1, 3, 7);
  fc.assert(
    fc.property(
      graphsNamed(names, costs),
      fc.constantFrom(' ', '\t', ',', ';'),
      (given, separator) => {
        const graph = { ...given, isWeighted: true };
        const text = write(graph, separator);
        const moves = trueMoves(graph);
        const isComplete = moves.length === graph.names.length * (graph.names.length - 1);
        // With no other sign for no edge, a matrix means that by -1.
        fc.pre(given.isWeighted && !(isMatrix && isComplete));
        const hasNegativeCost = graph.edges.some(({ cost }) => cost < 0);
        if (isMatrix && hasNegativeCost && /-1\b/.test(text))
          expect(() => importBoard(text, { as: 'graph' })).toThrow('-1 may be a negative cost');
        else expectSameOrQuestion(text, graph);
      },
    ),
    seededSample(40),
  );
});

test.each([
  'A-B COST\nB-C 4',
  'A -> B: COST\nB -> C: 4',
  'A -> B, COST\nB -> C, 4',
  'A -(COST)-> B\nB -(4)-> C',
  'A: B,COST C,4\nB: C,1',
  'A: B COST, C 4\nB: C 1',
  "A B {'weight': COST}\nB C {'weight': 4}",
  "graph = {'A': {'B': COST}, 'B': {'A': 4}}",
])('%j keeps the sign of its cost, as a hyphen or a minus sign', (form) => {
  for (const cost of ['-15', '−15'])
    expect(movesOf(importBoard(form.replace('COST', cost)).board)).toContain('A>B:-15');
});

test.each([
  ['A,B,"-1,500"\nB,C,4', '-1500'],
  ['1: 2, -15\n2: 1, 3', 'may be a node or a cost'],
])('%j is refused, since its negative number is unclear', (text, cause) => {
  expect(() => importBoard(text)).toThrow(cause);
});
