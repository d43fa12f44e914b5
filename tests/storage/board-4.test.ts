import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { transcript } from '../../src/index.ts';
import { fenceOptions } from '../../src/site/lessons/fences.ts';
import { readScenario } from '../../src/storage/fence.ts';
import { readHash, writeHash } from '../../src/storage/link.ts';
import { START } from '../../src/storage/scenario.ts';
import { writeFence } from '../../src/storage/write-fence.ts';
import { RunSet } from '../../src/timeline/run-set.ts';
import { makeTimeline } from '../../src/timeline/timeline.ts';

const stepsOf = ({ board, configs }) =>
  configs.map(({ solver, options }) => transcript(solver.search(board, options)));

// The release that wrote version 3 wrote this link at its last step, with restart for both BFS and DFS.
const old = JSON.parse(readFileSync('tests/storage/fixtures/link-1-board-3-restart.json', 'utf8'));

test('a link of version 3 keeps its steps, so its BFS does not restart', () => {
  const snapshot = readHash(old.link);
  const steps = old.steps.map((text) => text.split('\n').slice(0, -1));
  for (const each of [snapshot, readHash(writeHash(snapshot))])
    expect(stepsOf(each).map((text) => text.split('\n').slice(0, -1))).toEqual(steps);
});

test('a link to the end of a run with no goal opens there', () => {
  const snapshot = readHash(old.link);
  const timeline = makeTimeline(new RunSet(snapshot).lanes(), snapshot.grain);
  expect(timeline.stopAt(snapshot.place)).toBe(timeline.lastStop);
});

const TREE = 'start A\nno goal\nA -> B\nA -> C';
const APART = 'start A\nno goal\nA - B 2\nC - D 1';
const NEGATIVE = 'start A\ngoal B\nA -> B -1';

test.each([
  [{ graph: APART, solver: 'bfs', restart: 'true' }, 'nodes'],
  [{ graph: APART, solver: 'bfs,dfs,dfs', convention: 'clrs', restart: 'true/true/false' }, 'list'],
  [{ graph: APART, solver: 'bfs,dfs', convention: 'clrs' }, 'matrix'],
  [{ graph: APART, solver: 'prim,kruskal,components,bridges', order: 'reverse-listed' }],
  [{ graph: APART, solver: 'cycle,bipartite', convention: 'sedgewick', order: 'alphabetical' }],
  [{ graph: TREE, solver: 'preorder,inorder,postorder,level-order' }],
  [{ graph: TREE, solver: 'kahn,topological,kosaraju' }],
  [{ graph: NEGATIVE, solver: 'dijkstra,astar,bellman-ford', allowNegative: 'true' }],
  [{ graph: NEGATIVE, solver: 'bfs,bfs', convention: 'aima', goalTest: 'add/take' }],
  [{ maze: 'S.G', solver: 'micromouse' }],
  [{ maze: '', carver: 'kruskal' }],
])('%j survives a link and a fence', (text, panel?) => {
  const snapshot = { ...readScenario(text), grain: 'cell', place: START, panel };
  const linked = readHash(writeHash(snapshot));
  const [, kind, meta, board] = /^```(\w+) (.*)\n([^]*)```\n$/.exec(writeFence(linked, undefined));
  const { show, ...attributes } = fenceOptions(meta, 1);
  expect(show).toBe(panel);
  for (const copy of [linked, readScenario({ ...attributes, [kind]: board })])
    expect([stepsOf(copy), copy.carving]).toEqual([stepsOf(snapshot), snapshot.carving]);
});
