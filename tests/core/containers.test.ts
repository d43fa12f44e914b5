import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Heap } from '../../src/core/containers/heap.ts';
import { Pile } from '../../src/core/containers/pile.ts';
import { Queue } from '../../src/core/containers/queue.ts';
import { Stack } from '../../src/core/containers/stack.ts';
import { Table } from '../../src/core/containers/table.ts';
import { seeded } from '../support/boards.ts';

const NODES = [0, 1, 2, 3, 40];
const node = fc.constantFrom(...NODES);

test.each([
  { make: (clock) => new Queue(clock, 'queue'), put: 'add', get: 'take', modelPut: 'push' },
  { make: (clock) => new Pile(clock, 'stack'), put: 'add', get: 'take', modelPut: 'unshift' },
  { make: (clock) => new Stack(clock), put: 'push', get: 'pop', modelPut: 'unshift' },
])(
  'with $put and $get, every past step reads as a copy made then',
  ({ make, put, get, modelPut }) => {
    fc.assert(
      fc.property(fc.array(node, { maxLength: 80, size: 'max' }), (actions) => {
        const clock = { now: 0 };
        const container = make(clock);
        const model = [];
        const copies = actions.map((each) => {
          if (model.includes(each)) expect(container[get]()).toBe(model.shift());
          else {
            model[modelPut](each);
            container[put](each);
          }
          clock.now++;
          return [...model];
        });
        copies.forEach((copy, step) => {
          expect(container.nodesAt(step)).toEqual(copy);
          expect(container.nodesAt(step, 1, 3)).toEqual(copy.slice(1, 3));
          expect(container.sizeAt(step)).toBe(copy.length);
          const was = (n) => (copies.slice(0, step).flat().includes(n) ? 'left' : 'never');
          expect(NODES.map((n) => container.placeAt(n, step))).toEqual(
            NODES.map((n) => (copy.includes(n) ? 'inside' : was(n))),
          );
        });
        expect(container.peak.size).toBe(Math.max(0, ...copies.map((copy) => copy.length)));
      }),
      seeded(60),
    );
  },
);

test('a table remembers every value that it ever held', () => {
  fc.assert(
    fc.property(
      fc.array(fc.array(fc.tuple(node, fc.nat(9)), { maxLength: 3 }), { maxLength: 40 }),
      (steps) => {
        const clock = { now: 0 };
        const table = new Table(clock);
        const model = new Map();
        const copies = steps.map((writes) => {
          for (const [key, value] of writes) {
            table.set(key, value);
            model.set(key, value);
          }
          clock.now++;
          return NODES.map((key) => model.get(key));
        });
        expect(copies.map((_, step) => NODES.map((key) => table.at(key, step)))).toEqual(copies);
      },
    ),
    seeded(),
  );
});

test('a heap gives the lowest key, oldest first among equals, now and at every past step', () => {
  const action = fc.option(fc.tuple(fc.nat(12), fc.constantFrom(0, 0.5, 1, 2, 7)), { freq: 3 });
  fc.assert(
    fc.property(fc.array(action, { maxLength: 80, size: 'max' }), (actions) => {
      const clock = { now: 0 };
      const heap = new Heap(clock);
      let model = [];
      const copies = actions.map((each) => {
        if (each && each[1] < (heap.scoreAt(each[0])?.key ?? Infinity)) {
          heap.replace(each[0], { key: each[1], cost: 0, estimate: 0 });
          model = [...model.filter(([n]) => n !== each[0]), each].sort((a, b) => a[1] - b[1]);
        } else if (model.length > 0) expect(heap.take()).toBe(model.shift()[0]);
        clock.now++;
        return [...model];
      });
      copies.forEach((copy, step) => {
        expect(heap.nodesAt(step).map((n) => [n, heap.scoreAt(n, step).key])).toEqual(copy);
        expect(heap.sizeAt(step)).toBe(copy.length);
      });
    }),
    seeded(),
  );
});
