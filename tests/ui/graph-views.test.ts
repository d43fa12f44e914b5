import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readScenario } from '../../src/storage/fence.ts';
import { asCsv, asMarkdown } from '../../src/storage/table.ts';
import { parseGraph } from '../../src/index.ts';
import { RunSet } from '../../src/timeline/run-set.ts';
import { sharedRules } from '../../src/timeline/option-labels.ts';
import { branchesOf, statusOf } from '../../src/timeline/search-tree.ts';
import { traceColumns, traceRow } from '../../src/timeline/trace-table.ts';
import { positionsOf } from '../../src/worlds/graph/graph-layout.ts';
import { seeded } from '../support/boards.ts';
import { timesOf } from '../support/layers.ts';
import { english, inEnglish } from '../support/words.ts';
import { CHEAP_DETOUR, graphs } from '../support/graphs.ts';

const lanesOf = (settings) => new RunSet(readScenario(settings)).lanes();

/** Times and kinds of edge by the textbook's recursion, with its white, grey and black nodes. */
function recursion({ moves, start }) {
  const [times, kinds] = [new Map(), new Map()];
  let clock = 0;
  function visit(node) {
    const own = { discovered: ++clock, finished: undefined };
    times.set(node, own);
    for (const next of moves
      .filter(({ from }) => from === node)
      .map(({ to }) => to)
      .sort()) {
      const other = times.get(next);
      if (!other) kinds.set(node + next, 'tree');
      else if (!other.finished) kinds.set(node + next, 'back');
      else kinds.set(node + next, other.discovered > own.discovered ? 'forward' : 'cross');
      if (!other) visit(next);
    }
    own.finished = ++clock;
  }
  visit(start);
  return { times, kinds };
}

test('the times and kinds of edge are those of recursive DFS', () => {
  fc.assert(
    fc.property(graphs, (model) => {
      const graph = model.text.replace(/^(no )?goal.*$/gm, '') + '\nno goal';
      const [lane] = lanesOf({ graph, solver: 'dfs' });
      const { board, lastStep } = lane;
      const { times, kinds } = recursion(model);
      for (const name of model.names) expect(timesOf(lane, name)).toEqual(times.get(name) ?? {});
      for (const link of board.links) {
        const [from, to] = [link.from, link.to].map(board.name);
        const met = [...kinds.keys()].find(
          (move) => move === from + to || (!link.isOneWay && move === to + from),
        );
        expect(lane.layer('edgeLabel').at(link.from, link.to, lastStep)).toBe(kinds.get(met));
      }
    }),
    seeded(300),
  );
});

test('with restart, DFS covers the whole graph as a forest', () => {
  const graph = 'start u\nno goal\nu->v\nu->x\nv->y\nw->y\nw->z\nx->v\ny->x\nz->z';
  const [lane] = lanesOf({ graph, solver: 'dfs', restart: 'true' });
  const { board, lastStep } = lane;
  const times = (name) => Object.values(timesOf(lane, name)).join('/');
  expect([...'uvwxyz'].map(times).join(' ')).toBe('1/8 2/7 9/12 4/5 3/6 10/11');
  expect(
    board.links.map((link) => lane.layer('edgeLabel').at(link.from, link.to, lastStep)).join(' '),
  ).toBe('tree forward tree cross tree back tree back');
});

test('no time or kind is known before its step', () => {
  const [lane] = lanesOf({
    graph: 'start A\nno goal\nA -> B\nB -> A',
    solver: 'dfs',
  });
  const known = (step) =>
    [...Object.values(timesOf(lane, 'B', step)), lane.layer('edgeLabel').at(1, 0, step)].join();
  expect([0, 1, 2, 3].map(known)).toEqual([',,', '2,,', '2,,back', '2,3,back']);
});

test('the tree is wide for BFS and deep for DFS', () => {
  const depths = lanesOf({
    maze: 'S..\n...\n..G',
    solver: 'bfs,dfs',
    order: 'left,up,down,right',
  }).map((lane) =>
    branchesOf(lane)
      .map(({ depth }) => depth)
      .join(''),
  );
  expect(depths).toEqual(['011222334', '012345678']);
});

test('a cheaper route grows a new branch, and the old one is struck out', () => {
  const [lane] = lanesOf({ graph: CHEAP_DETOUR, solver: 'dijkstra' });
  const goals = branchesOf(lane).filter(({ node }) => lane.board.isGoal(node));
  const at = (step) =>
    goals.map((branch) => `${lane.board.name(branch.parent.node)} ${statusOf(lane, branch, step)}`);
  expect([at(6), at(7), at(8)]).toEqual([
    ['S waiting', 'B unseen'],
    ['S dropped', 'B waiting'],
    ['S dropped', 'B visited'],
  ]);
});

test('the trace table has a row for each visit', () => {
  const [lane] = lanesOf({ graph: CHEAP_DETOUR, solver: 'dijkstra' });
  const rows = [0, 1, 2, 3, 4].map((visit) =>
    inEnglish(traceRow(lane, visit, Infinity, lane.board.name, 9)),
  );
  expect(asMarkdown([traceColumns(lane).map(({ heading }) => english(heading)), ...rows])).toBe(
    `| Step | Node taken | Frontier (g) |
| --- | --- | --- |
| 0 |  | S (0) |
| 1 | S | A (2), G (10) |
| 2 | A | B (4), G (10) |
| 3 | B | G (6) |
| 4 | G |  |
`,
  );
});

test('names stay text in Markdown and CSV', () => {
  const rows = [['=1+1', '<b>|*', 'a, "b"']];
  expect(asMarkdown(rows).split('\n')[0]).toBe('| =1+1 | \\<b\\>\\|\\* | a, "b" |');
  expect(asCsv(rows)).toBe('\'=1+1,<b>|*,"a, ""b"""\r\n');
});

test('the line of conventions says what is in force', () => {
  const line = (settings) =>
    inEnglish(sharedRules(lanesOf({ maze: 'S.G', ...settings }))).join(' · ');
  expect(line({ solver: 'astar', convention: 'cs188' })).toBe(
    'CS188 · neighbours up, down, right, left · marked when taken · goal tested when taken · ties: oldest first · h: Manhattan · never reopens · goal not counted',
  );
  expect(line({ convention: 'cs50', mark: 'take' })).toMatch(/^CS50, changed · /);
});

test('the automatic layout is repeatable, and keeps nodes apart', () => {
  fc.assert(
    fc.property(graphs, ({ text }) => {
      const places = positionsOf(parseGraph(text));
      expect(positionsOf(parseGraph(text))).toEqual(places);
      const gaps = places.flatMap((a, i) =>
        places.slice(i + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
      );
      for (const gap of gaps) expect(gap / Math.max(...gaps)).toBeGreaterThan(0.08);
    }),
    seeded(),
  );
});

test('the layout leaves given positions alone', () => {
  const graph = parseGraph(`${CHEAP_DETOUR}\nS at=5,7\nG at=300,7`);
  expect(['S', 'G'].map((name) => positionsOf(graph)[graph.node(name)])).toEqual([
    { x: 5, y: 7 },
    { x: 300, y: 7 },
  ]);
});
