// The tests that "Write and test your own solver" gives a student to run in Your code.
import { readFileSync } from 'node:fs';
import { loadPyodide } from 'pyodide';
import { describe, expect, test } from 'vitest';
import { fencedIn } from '../support/fenced.ts';

const LESSON = 'lessons/your-own-solver.md';
const text = readFileSync(LESSON, 'utf8');
const python = await loadPyodide();

test('the lesson prints no solution to its exercise, or to that of `mazewalk init`', () => {
  expect(text).not.toMatch(/function\*? (myBfs|fewestFlights)|def (bfs|fewest_flights)/);
  expect(text).not.toMatch(/^```python.* solver=/m);
});

describe.each(['test_examples', 'test_random'])('%s in Python', (name) => {
  const right = readFileSync('src/solvers/bfs.py', 'utf8');
  const run = (search) =>
    python.runPython([search, ...fencedIn(LESSON, 'python'), `${name}(bfs)`].join('\n'));

  test('passes BFS', () => {
    expect(() => run(right)).not.toThrow();
  });

  test.each([
    ['pops', 'popleft()', 'pop()'],
    ['returns its path backwards', 'path[::-1]', 'path'],
    ['returns [] for no path', 'return None', 'return []'],
  ])('fails a BFS that %s', (_, from, to) => {
    expect(() => run(right.replace(from, to))).toThrow('AssertionError');
  });
});

describe.each(['testExamples', 'testRandom'])('%s in JavaScript', (name) => {
  const right = `
    function search(graph, start, goal) {
      const [paths, seen] = [[[start]], new Set([start])];
      while (paths.length > 0) {
        const path = paths.shift();
        if (path.at(-1) === goal) return path;
        for (const next of graph[path.at(-1)].filter((each) => !seen.has(each))) {
          seen.add(next);
          paths.push([...path, next]);
        }
      }
      return null;
    }`;
  const tests = fencedIn(LESSON, 'js folded=.*');
  const run = (search) => new Function([search, ...tests, `${name}(search)`].join('\n'))();

  test('passes BFS', () => {
    expect(() => run(right)).not.toThrow();
  });

  test.each([
    ['pops', 'shift()', 'pop()'],
    ['returns its path backwards', 'return path', 'return path.reverse()'],
    ['returns [] for no path', 'return null', 'return []'],
  ])('fails a BFS that %s', (_, from, to) => {
    expect(() => run(right.replace(from, to))).toThrow(/^(\d+|two paths|no path)$/);
  });
});
