import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../../src/index.ts';

test("the README's example is the test beside this one, to the letter", () => {
  const example = readFileSync('tests/readme/example.test.ts', 'utf8');
  expect(readFileSync('README.md', 'utf8')).toContain('```ts\n' + example + '```');
});

test('the library exports what it promises and nothing more', () => {
  expect(Object.keys(library).sort()).toEqual([
    'allPaths',
    'astar',
    'bfs',
    'bidirectional',
    'defineSolver',
    'dfs',
    'dijkstra',
    'greedy',
    'idaStar',
    'iddfs',
    'lee',
    'parseGraph',
    'parseMaze',
    'parsePuzzle',
    'randomMaze',
    'record',
    'stackSearch',
    'startRun',
    'transcript',
    'tremaux',
    'visits',
    'wallFollower',
  ]);
});
