// A traced program must do what it does under Node.
import { readFileSync } from 'node:fs';
import { inspect as nodeInspect } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inspect } from '../../../src/programs/javascript/node/inspect.ts';
import { traced, untraced } from './traced.ts';

const PROGRAMS = readFileSync('tests/programs/javascript/programs.txt', 'utf8')
  .split(/^## /m)
  .slice(1)
  .map((text) => text.split(/\n(.*)/s, 2));

test.each(PROGRAMS)('%s', async (_, source) => {
  const { output, ending, of } = await traced(source);
  expect(output).toBe(untraced(source));
  expect(ending.kind).toBe('finished');
  if (!source.includes('process.exit')) expect(of('return')).toHaveLength(of('call').length);
});

test('values print as in Node', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(fc.nat(2000), fc.string(), fc.constantFrom(null, true, undefined, Infinity, 0.5)),
      fc.array(tie('value'), { maxLength: 9 }),
      fc.array(fc.oneof(fc.nat(200), fc.nat(9)), { maxLength: 110, size: 'max' }),
      fc.array(fc.string({ maxLength: 8 }), { maxLength: 30, size: 'max' }),
      fc.dictionary(fc.stringMatching(/^[a-c1 ]{1,6}$/), tie('value'), { maxKeys: 6 }),
      fc.array(tie('value'), { maxLength: 5 }).map((items) => new Set(items)),
      fc.array(fc.tuple(fc.nat(9), tie('value')), { maxLength: 5 }).map((items) => new Map(items)),
    ),
  }));
  fc.assert(
    fc.property(value, fc.constantFrom(2, Infinity), (each, depth) => {
      expect(inspect(each, depth)).toBe(nodeInspect(each, { depth }));
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('TypeScript runs without its types, and keeps its lines', async () => {
  const { output, ending } = await traced(
    `import type { Graph } from './graph';
    interface Cell {
      row: number;
    }
    enum Kind { Wall, Open }
    class Queue<T> {
      private items: T[] = [];
      constructor(public readonly name: string) {}
      add(item: T): number { return this.items.push(item); }
    }
    const queue = new Queue<Cell>('q');
    console.log(queue.add({ row: Kind.Open } as Cell), queue);
    (queue as any).take!();`,
    { language: 'typescript' },
  );
  expect(output).toBe("1 Queue { items: [ { row: 1 } ], name: 'q' }\n");
  expect(ending).toMatchObject({ name: 'TypeError', line: 13 });
});

test('each job starts afresh, and its random numbers repeat', async () => {
  const [{ push }, { random }] = [Array.prototype, Math];
  const source = `console.log(typeof leaked, [].mine, Math.max(1, 2), Math.random());
    leaked = Array.prototype.mine = 1;
    Math.max = Math.min;`;
  const { output } = await traced(source);
  expect(output).toMatch(/^undefined undefined 2 0\.\d+\n$/);
  expect((await traced(source)).output).toBe(output);
  expect([Array.prototype.push, Math.random]).toEqual([push, random]);
});
