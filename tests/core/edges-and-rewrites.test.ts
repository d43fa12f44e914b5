import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EdgeList } from '../../src/core/containers/edge-list.ts';
import { EdgeQueue } from '../../src/core/containers/edge-queue.ts';
import { EdgeTable } from '../../src/core/containers/edge-table.ts';
import { Table } from '../../src/core/containers/table.ts';
import { addCosts } from '../../src/core/costs.ts';
import { Run } from '../../src/core/run.ts';
import * as library from '../../src/index.ts';
import { recurse } from '../../src/solvers/common/recursion.ts';
import { seeded } from '../support/boards.ts';

const { bellmanFord, bridges, components, cycle, kruskal, parseGraph, record, visits } = library;
const edge = fc.tuple(fc.nat(1), fc.nat(1));

test.each([true, false])('an edge table reads as a map does, with isOneWay %s', (isOneWay) => {
  // Several of these edges share a bucket.
  const nodes = [0, 1, 2, 3, 4, 256, 512];
  const node = fc.constantFrom(...nodes);
  const keyOf = (from, to) => String(isOneWay || from < to ? [from, to] : [to, from]);
  fc.assert(
    fc.property(
      fc.array(fc.tuple(node, node, fc.nat(9)), { size: 'max', maxLength: 30 }),
      (all) => {
        const table = new EdgeTable(new Run({ link: () => ({ isOneWay }) }));
        for (const write of all) table.set(...write);
        const model = new Map(all.map(([from, to, value]) => [keyOf(from, to), value]));
        expect(table.sizeAt(0)).toBe(model.size);
        for (const from of nodes)
          expect(nodes.map((to) => table.get(from, to))).toEqual(
            nodes.map((to) => model.get(keyOf(from, to))),
          );
      },
    ),
    seeded(),
  );
});

test('an edge queue reads at every past step as a copy made then, though its batches repeat', () => {
  const actions = fc.array(fc.option(fc.array(edge, { maxLength: 3 }), { freq: 2 }), {
    maxLength: 40,
    size: 'max',
  });
  fc.assert(
    fc.property(actions, (all) => {
      const run = new Run({});
      const [queue, list] = [new EdgeQueue(run), new EdgeList(run)];
      const [waiting, taken, copies] = [[], [], []];
      for (const batch of all) {
        if (batch) {
          queue.addAll(batch);
          waiting.push(...batch);
        } else if (waiting.length > 0) {
          list.push(queue.take());
          taken.push(waiting.shift());
        } else expect(() => queue.take()).toThrow(RangeError);
        expect(queue.isEmpty()).toBe(waiting.length === 0);
        copies.push([
          [...waiting],
          waiting.slice(1, 3),
          waiting.length,
          [...taken],
          taken.slice(1, 3),
        ]);
        run.now++;
      }
      const read = (_, step) => [
        ...[queue.edgesAt(step), queue.edgesAt(step, 1, 3), queue.sizeAt(step)],
        ...[list.edgesAt(step), list.edgesAt(step, 1, 3)],
      ];
      expect(copies.map(read)).toEqual(copies);
    }),
    seeded(60),
  );
});

test('a table reads at every past step as a copy made then, however often it is rewritten', () => {
  const write = fc.tuple(fc.nat(2), fc.constantFrom(0, 1, 2, -1, 0.5, Infinity, 'a'));
  const steps = fc.array(fc.array(write, { maxLength: 3 }), { maxLength: 90, size: 'max' });
  fc.assert(
    fc.property(steps, (all) => {
      const clock = { now: 0 };
      const [table, model] = [new Table(clock), Array(3).fill(undefined)];
      const copies = all.map((writes) => {
        for (const [node, value] of writes) table.set(node, (model[node] = value));
        clock.now++;
        return [...model];
      });
      expect(copies.map((copy, step) => copy.map((_, node) => table.at(node, step)))).toEqual(
        copies,
      );
    }),
    seeded(60),
  );
});

test('decimals of up to 13 digits add exactly', () => {
  const units = fc.integer({ min: -1e13, max: 1e13 });
  fc.assert(
    fc.property(units, units, fc.integer({ min: 0, max: 13 }), (one, other, decimals) => {
      const decimal = (whole) => Number(`${whole}e-${decimals}`);
      return Object.is(addCosts(decimal(one), decimal(other)), decimal(one + other));
    }),
    seeded(3000),
  );
  expect([addCosts(Infinity, -0.1), addCosts(1, Math.SQRT2)]).toEqual([Infinity, 1 + Math.SQRT2]);
});

test('a recursion far deeper than the call stack gives each caller its result', () => {
  function* sumTo(n) {
    yield;
    return n === 0 ? 0 : n + (yield sumTo(n - 1));
  }
  const calls = recurse(sumTo(50_000));
  let [pauses, next] = [0, calls.next()];
  for (; !next.done; next = calls.next()) pauses++;
  expect([pauses, next.value]).toEqual([50_001, 25_000 * 50_001]);
});

const NUMBERED = parseGraph('start 30\nno goal\n30 - 20 2\n20 - 10 1\n10 - 30 5\n10 - 7 4');

test("edges, groups, cycles and cut vertices are given in a graph's own numbers", () => {
  const edges = [
    [10, 20],
    [20, 30],
    [7, 10],
  ];
  const trace = record(kruskal(NUMBERED));
  expect(trace.at(0).edges).toEqual([...edges, [10, 30]]);
  expect(trace.outcome).toMatchObject({ edges, cost: 7 });
  expect(record(bridges(NUMBERED)).outcome).toMatchObject({ edges: [[10, 7]], nodes: [10] });
  expect(record(components(NUMBERED)).outcome.groups).toEqual([[30, 10, 20, 7]]);
  expect(record(cycle(NUMBERED)).outcome).toMatchObject({ cycle: [30, 10, 20], cost: 8 });
});

test('a visit of Bellman-Ford is an edge that improves a node', () => {
  const told = (state) => `${state.node}>${state.neighbour}=${state.distance(state.neighbour)}`;
  expect(visits(bellmanFord(NUMBERED)).map(told).join(' ')).toBe(
    '30>10=5 30>20=2 10>7=9 20>10=3 10>7=7',
  );
});
