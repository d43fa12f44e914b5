import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Heap } from '../../src/core/containers/heap.ts';
import { Integers } from '../../src/core/containers/integers.ts';
import { StackFrontier } from '../../src/core/containers/stack-frontier.ts';
import { Queue } from '../../src/core/containers/queue.ts';
import { CallStack } from '../../src/core/containers/call-stack.ts';
import { Run } from '../../src/core/run.ts';
import { Steps } from '../../src/core/containers/steps.ts';
import { Table } from '../../src/core/containers/table.ts';
import { seeded } from '../support/boards.ts';

const newRun = () => new Run({ cost: () => 1 });
const NODES = [0, 1, 2, 3, 40];
const node = fc.constantFrom(...NODES);

test.each([
  { make: (clock) => new Queue(clock, 'queue'), put: 'add', get: 'take', modelPut: 'push' },
  {
    make: (clock) => new StackFrontier(clock, 'stack'),
    put: 'add',
    get: 'take',
    modelPut: 'unshift',
  },
  { make: (clock) => new CallStack(clock, 'stack'), put: 'push', get: 'pop', modelPut: 'unshift' },
])(
  'with $put and $get, every past step reads as a copy made then',
  ({ make, put, get, modelPut }) => {
    fc.assert(
      fc.property(fc.array(node, { maxLength: 80, size: 'max' }), (actions) => {
        const clock = newRun();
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
        const inside = put === 'push' ? 'active' : 'waiting';
        copies.forEach((copy, step) => {
          expect(container.nodesAt(step)).toEqual(copy);
          expect(container.nodesAt(step, 1, 3)).toEqual(copy.slice(1, 3));
          expect(container.sizeAt(step)).toBe(copy.length);
          const was = (n) => (copies.slice(0, step).flat().includes(n) ? 'visited' : 'unseen');
          expect(NODES.map((n) => container.statusAt(n, step))).toEqual(
            NODES.map((n) => (copy.includes(n) ? inside : was(n))),
          );
        });
        expect(container.peak.size).toBe(Math.max(0, ...copies.map((copy) => copy.length)));
      }),
      seeded(60),
    );
  },
);

test.each([{ Kind: Queue }, { Kind: StackFrontier }])(
  'in a $Kind.name, an entry is one move beyond the one last taken',
  ({ Kind }) => {
    fc.assert(
      fc.property(fc.array(fc.boolean(), { maxLength: 80, size: 'max' }), (adds) => {
        const line = new Kind(newRun(), 'line');
        const depths = [];
        let depth = 0;
        for (const isAdd of adds) {
          if (isAdd || line.size === 0) line.add(depths.push(depth) - 1);
          else depth = depths[line.take()] + 1;
        }
        expect(depths.map((_, entry) => line.distanceOf(entry))).toEqual(depths);
      }),
      seeded(60),
    );
  },
);

test('a table remembers every value that it ever held, exactly', () => {
  const value = fc.constantFrom(
    0,
    1,
    9,
    2.5,
    -1,
    -0.1,
    2 ** 31,
    1e300,
    Infinity,
    -Infinity,
    'red',
    '',
  );
  fc.assert(
    fc.property(
      fc.array(fc.array(fc.tuple(node, value), { maxLength: 3 }), { maxLength: 40 }),
      (steps) => {
        const clock = newRun();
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
  const action = fc.option(fc.tuple(fc.nat(12), fc.constantFrom(0, 0.5, 1, 2, 7, 129, -127)), {
    freq: 3,
  });
  fc.assert(
    fc.property(fc.array(action, { maxLength: 80, size: 'max' }), (actions) => {
      const clock = newRun();
      const heap = new Heap(clock, 'frontier');
      let model = [];
      const copies = actions.map((each) => {
        if (each && each[1] < (heap.scoreAt(each[0], clock.now)?.key ?? Infinity)) {
          heap.lower(...each);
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

test('integers read as a sparse array does, across many pages', () => {
  const write = fc.tuple(
    fc.option(fc.nat(100_000)),
    fc.integer(),
    fc.constantFrom(1, 1, 20, 17_000),
  );
  fc.assert(
    fc.property(fc.array(write, { maxLength: 8 }), (writes) => {
      const [integers, model] = [new Integers(), []];
      for (const [index, value, times] of writes) {
        if (index !== null) integers.set(index, (model[index] = value));
        else for (let i = 0; i < times; i++) integers.push(model[model.push(value ^ i) - 1]);
      }
      const read = integers.slice(0, integers.length + 1);
      expect(read.length).toBe(model.length + 1);
      expect(read.findIndex((value, i) => value !== (model[i] ?? 0))).toBe(-1);
    }),
    seeded(40),
  );
});

test('steps read back as they were written, however large the nodes', () => {
  const any = fc.constantFrom(0, 1, 2, 2 ** 25 - 1, 2 ** 25, 2 ** 31);
  const step = fc.tuple(
    fc.constantFrom('take', 'add', 'skip', 'pop', 'carved'),
    any,
    fc.option(any, { nil: undefined }),
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (written) => {
      const steps = new Steps();
      for (const each of written) steps.push(...each);
      expect(
        written.map((_, i) => [steps.eventAt(i), steps.nodeAt(i), steps.neighbourAt(i)]),
      ).toEqual(written);
    }),
    seeded(),
  );
});

test('a heap gives the same past in whatever order its steps are read', () => {
  const actions = fc.array(fc.option(fc.tuple(fc.nat(30), fc.nat(9)), { freq: 3 }), {
    minLength: 1,
    maxLength: 80,
    size: 'max',
  });
  fc.assert(
    fc.property(actions, fc.array(fc.nat(), { size: 'max', maxLength: 30 }), (all, reads) => {
      const clock = newRun();
      const heap = new Heap(clock, 'frontier');
      let model = [];
      const copies = all.map((action) => {
        if (action) {
          heap.add(...action);
          model = [...model, action].sort((one, other) => one[1] - other[1]);
        } else if (model.length > 0) expect(heap.take()).toBe(model.shift()[0]);
        clock.now++;
        return model.map(([each]) => each);
      });
      for (const step of reads.map((read) => read % all.length))
        expect(heap.nodesAt(step)).toEqual(copies[step]);
    }),
    seeded(),
  );
});
