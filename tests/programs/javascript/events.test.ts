import { describe, expect, test } from 'vitest';
import { traced } from './traced.ts';

const brief = (events) =>
  events.map((event) =>
    event
      .map((part) => JSON.stringify(part))
      .join(' ')
      .replaceAll('"', ''),
  );
const eventsOf = async (source, more) => brief((await traced(source, more)).events).join('; ');
const callsOf = async (source) => (await traced(source)).of('call').map(([, name]) => name);
const call = (name, ...args) => ({ names: [name], args });

describe('events', () => {
  test('a search reports its lines, changes and reads in order', async () => {
    expect(
      await eventsOf(`const graph = { A: ['B'], B: [] }, queue = ['A'];
        while (queue.length) {
          const node = queue.shift();
          for (const next of graph[node])
            queue.push(next);
        }`),
    ).toBe(
      'call  1; line 1; new 1 object Object [A,[2],B,[3]]; new 2 list Array [B]; new 3 list Array []; ' +
        'set 0 graph [1]; new 4 list Array [A]; set 0 queue [4]; ' +
        'line 2; line 3; splice 4 0 1 []; set 0 node A; line 4; read [1] A; set 0 next B; ' +
        'line 5; splice 4 0 0 [B]; line 4; unset 0 node; unset 0 next; ' +
        'line 2; line 3; splice 4 0 1 []; set 0 node B; line 4; read [1] B; unset 0 node; ' +
        'line 2; return null',
    );
  });

  test('a change comes before the call that follows it, and an inner function sets an outer variable', async () => {
    expect(
      await eventsOf(`let count = 0, list = [1, 2, 3, 4];
        const f = (x) =>
          count += x;
        list[0] = f(list.pop());`),
    ).toContain(
      'line 4; splice 1 3 1 []; call f 2; set 1 x 4; line 3; set 0 count 4; return 4; splice 1 0 1 [4]',
    );
  });

  test('a swap is one change, and a shift of equal items is at the front', async () => {
    const { of } = await traced(
      'const a = [1, 1, 2, 3, 4];\n[a[2], a[3]] = [a[3], a[2]];\na.shift();',
    );
    expect(brief(of('splice'))).toEqual(['splice 1 2 2 [3,2]', 'splice 1 0 1 []']);
  });

  test('a variable that was hidden by another comes back', async () => {
    expect(await eventsOf('let x = 1;\n{ let x = 2; }\nx;')).toContain(
      'set 0 x 2; set 0 x 1; line 3',
    );
  });

  test('a loop reports its line on each round, and not after a break', async () => {
    const { lines } = await traced(`for (let i = 0; ; i++) {
      if (i === 0) continue;
      break;
    }
    let n = 2; do {
      n--;
    } while (n);`);
    expect(lines).toEqual([1, 2, 1, 2, 3, 5, 6, 7, 6, 7]);
  });

  test('reads are of indexes, of get, and of fields that hold objects', async () => {
    const { of } = await traced(`const maze = ['S.'], map = new Map(), node = { cost: 1, next: [] };
      maze[0][1], maze[0]?.charAt(0), maze[-1], maze.length, map.get('A'), node.cost, node.next, node[0];`);
    expect(brief(of('read')).join('; ')).toBe(
      'read [1] 0; read S. 1; read [1] 0; read S. 0; read [2] A; read [3] next; read [3] 0',
    );
  });

  test('a short callback has a frame only if it calls a function of the program', async () => {
    expect(await callsOf('[2, 1].sort((a, b) => a - b).map((x) => x * 2);')).toEqual(['']);
    expect(await callsOf('function f() {}\n[0, 1].some((x) => x && f());')).toEqual([
      '',
      '<anonymous>',
      'f',
    ]);
    expect(await callsOf('[0].forEach((x) => { x; });')).toEqual(['', '<anonymous>']);
  });

  test('a generator leaves at each yield, and comes back with its variables', async () => {
    expect(await eventsOf('function* g(x) {\nyield x;\n}\n[...g(1)];')).toContain(
      'call g 1; set 1 x 1; line 2; return 1; call g 1; set 1 x 1; line 2; return {text:undefined}',
    );
  });
});

describe('calls', () => {
  test('only the last is traced, with the globals that the others left', async () => {
    const source = `let runs = 0;
      if (require.main === module) throw 1;
      const bfs = (graph) => {
        if (runs++ === 0) throw 2;
        return graph.A;
      };`;
    const graph = { map: [['A', { tuple: [1] }]] };
    const calls = [call('bfs'), { names: ['search', 'bfs'], args: [graph] }];
    expect(await eventsOf(source, { calls })).toBe(
      'set -1 runs 1; set -1 bfs {text:[Function: bfs],isCode:true}; call bfs 3; ' +
        'new 1 object Object [A,[2]]; new 2 list Array [1]; set 0 graph [1]; ' +
        'line 4; set -1 runs 2; line 5; read [1] A; return [2]',
    );
  });

  test.each([
    'function bfs() { return 7 }',
    'export function bfs() { return 7 }',
    'export default function bfs() { return 7 }',
    'export default () => 7',
    'const f = () => 7; export { f as bfs }',
    'exports.bfs = () => 7',
    'module.exports = { bfs() { return 7 } }',
    'module.exports = function () { return 7 }',
    'bfs = async () => 7',
  ])('finds the function in: %s', async (source) => {
    const { events, ending } = await traced(source, { calls: [call('bfs')] });
    expect([events.at(-1), ending]).toEqual([['return', 7], { kind: 'finished' }]);
  });

  test('a missing function is named', async () => {
    const { ending } = await traced('let bfs = 1; function dfs() {}', { calls: [call('bfs')] });
    expect(ending).toEqual({ kind: 'missingFunction', name: 'bfs' });
  });
});

describe('endings', () => {
  const error = (name, message, line) => ({ kind: 'error', name, message, line });
  const limit = (name, line) => ({ kind: 'limit', limit: name, line });

  test.each([
    ['let a;\nlet b = ;', error('SyntaxError', 'Unexpected token', 2)],
    ['export let a;\n\n}', error('SyntaxError', 'Unexpected token', 3)],
    ['const f = () => [\n1,\nnope,\n];\nf();', error('ReferenceError', 'nope is not defined', 3)],
    ['try { throw 1 } catch {}\ntry {\nthrow 1;\n} finally {\n0;\n}', error('Uncaught', '1', 3)],
    ['async function f() {\nawait 0;\nthrow new Error("x");\n}\nf();', error('Error', 'x', 3)],
    ['setTimeout(() => {\nnull.x;\n});', error('TypeError', expect.stringContaining('null'), 2)],
    ['await 0;\nthrow new RangeError("x");', error('RangeError', 'x', 2)],
    ['\nrequire("lodash");', { kind: 'missingPackage', name: 'lodash', line: 2 }],
    ['\nimport Heap from "heap";', { kind: 'missingPackage', name: 'heap', line: 2 }],
    ['try {\nprompt();\n} catch {}', { kind: 'input', line: 2 }],
    ['const rl = require("readline");\nrl.createInterface({});', { kind: 'input', line: 2 }],
    ['require("fs").readFileSync(0, "utf8");', { kind: 'input', line: 1 }],
    ['process.stdin.on("data", () => {});', { kind: 'input', line: 1 }],
    ['for (;;);', limit('lines', 1)],
    ['for (;;) try { for (;;); } catch {} finally { continue }', limit('lines', 1)],
    ['Array(1e5).fill(0).map((x) => x);', limit('lines', 1)],
    ['(async function f() { for (;;) await (async () => {})().catch(f) })()', limit('lines', 1)],
    ['setInterval(Math.abs);', limit('lines', 1)],
    ['function f() { try { f() } catch { f() } }\nf();', limit('recursion', 1)],
    [
      'function f() { try { g() } catch { g() } } const g = () => f();\nf();',
      limit('recursion', 1),
    ],
    ['for (;;) try { console.log("x".repeat(999)) } catch {}', limit('output', 1)],
    ['try { new Array(1e9).fill(0) } catch {}', limit('memory', 1)],
    ['const a = new Array(1e9);', limit('memory', 1)],
    ['const a = [];\na[1e9] = 1;', limit('memory', 2)],
    ['Array.from({ length: 1e9 });', limit('memory', 1)],
    ['[...Array(1e9).keys()];', limit('memory', 1)],
    ['new Float64Array(1e8);', limit('memory', 1)],
    ['"x".repeat(4e8);', limit('memory', 1)],
    ['let a = [1];\nfor (;;) a = [...a, ...a];', limit('memory', 2)],
    ['let s = "x";\nfor (;;) try { s += s } catch {}', limit('memory', 2)],
    [`//${'é'.repeat(100_000)}`, limit('source')],
  ])('%#', async (source, ending) => {
    expect((await traced(source, { maxLines: 50_000 })).ending).toEqual(ending);
  });

  test('a syntax error in TypeScript has its line', async () => {
    const { ending } = await traced('let a: number;\nlet b: = 1;', { language: 'typescript' });
    expect(ending).toMatchObject({ name: 'SyntaxError', line: 2 });
  });

  test('lines that are not traced count too, and a limit in an earlier call ends the job', async () => {
    const calls = [call('f', true), call('f', false)];
    const { ending } = await traced('function f(x) { while (x); }', { calls, maxLines: 100 });
    expect(ending).toEqual(limit('lines', 1));
  });

  test.each(['new Array(1e7)', 'big.slice()', 'big.concat()', '[...big]', 'text.toUpperCase()'])(
    'memory counts where nothing is traced too: %s',
    async (copy) => {
      const source = `const big = Array(1e6).fill(0), text = 'x'.repeat(1e7);\nfor (;;) ${copy};`;
      const { ending } = await traced(source, { calls: [call('f')], maxLines: 100 });
      expect(ending).toEqual(limit('memory', 2));
    },
  );

  test('the line that failed keeps the changes that it made', async () => {
    const { events } = await traced('const a = [];\na.push(1), nope;');
    expect(events.at(-1)).toEqual(['splice', 1, 0, 0, [1]]);
  });
});
