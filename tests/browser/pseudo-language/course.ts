// A course with every kind of fence, solver, carver and world, whose own text is in the pseudo-language.
import { CARVERS } from '../../../src/carvers/registry.ts';
import { findSolver, SOLVERS } from '../../../src/solvers/find-solver.ts';
import { unmetNeed } from '../../../src/solvers/needs.ts';
import { readBoardIn } from '../../../src/storage/fence.ts';
import { pseudo } from './catalogue.ts';

const TEXT = pseudo('Text');
export const MAZE = 'S.3\n.#.\n..G';
export const GRAPH = 'start S\ngoal G\nS - A 1\nS - B 4\nA - B 1\nB -> G 2\nA estimate=9';
export const PUZZLE = '1 2 3\n4 _ 6\n7 5 8';
const TREE = 'start S\nno goal\nS -> A\nS -> B';
const TRIANGLE = 'start S\nno goal\nS - A 1\nS - B 3\nA - B 2';
const LARGE = Array(60).fill('.'.repeat(100)).join('\n');

const fence = (head, ...lines) => ['```' + head, ...lines, '```'].join('\n');
const lesson = (settings, ...blocks) =>
  [`---\ntitle: ${TEXT}\n${settings}\n---`, ...blocks, ''].join('\n\n');

/** On the first of these boards that suits it. */
function solverFence(id) {
  const [kind, text] = [
    ['maze', MAZE],
    ['graph', TREE],
    ['graph', TRIANGLE],
  ].find(([kind, text]) => !unmetNeed(findSolver(id).needs, readBoardIn({ [kind]: text })));
  return fence(`${kind} solver=${id} by=line`, text);
}

const group = (slugs) => `title: ${TEXT}, description: ${TEXT}, lessons: [${slugs}]`;

export const COURSE = {
  'course.yaml': [
    `parts: [{ ${group('solvers, worlds')} }]`,
    `tracks: [{ id: short, ${group('worlds, tasks')} }]`,
  ].join('\n'),
  'glossary.md': lesson(`menu: ${TEXT}\nterms:\n  ${TEXT}: ${TEXT}`, fence('glossary')),
  'notes.md': lesson(
    `menu: ${TEXT}`,
    `[${TEXT}](term:)`,
    fence(`python solver=bfs folded=${TEXT}`),
  ),
  'solvers.md': lesson('order: 1', ...SOLVERS.map(({ id }) => solverFence(id))),
  'worlds.md': lesson(
    'order: 2',
    fence('maze solver=bfs,dfs,wall-follower', 'S.#\n.#G'),
    fence('maze solver=bfs,bfs mark=add/take by=wave', MAZE),
    fence('maze solver=astar start=A1 goal=3,3', LARGE),
    fence('graph solver=astar,dijkstra', GRAPH),
    fence('graph solver=dfs by=line', 'start S\nno goal\nS -> A\nA -> S\nB -> A'),
    ...['nodes', 'list', 'matrix'].map((panel) =>
      fence(`graph solver=bfs convention=clrs show=${panel}`, TRIANGLE),
    ),
    fence('graph solver=prim,kruskal', TRIANGLE),
    fence('hexes solver=bfs', '. . .', ' . C .', '. . .'),
    fence('puzzle solver=astar,ida-star', PUZZLE),
    ...CARVERS.map(({ id }) => fence(`maze carver=${id} size=3x2 seed=1 by=line`)),
    fence('growth sides=8,12'),
  ),
  'tasks.md': lesson(
    `order: 3\nminutes: 5\nsummary: ${TEXT}\naims:\n  - ${TEXT}`,
    `[${TEXT}](step:predict/1) \`A1\``,
    fence('maze id=predict solver=bfs at=1 predict=2', MAZE),
    fence(
      `maze id=challenge solver=bfs,dfs title=${TEXT} hint=${TEXT} challenge="dfs.moves = bfs.moves" most=2 answer=B1+B2`,
      'S...\n....\nG...',
    ),
    fence('check', TEXT, '- [ ] 1', `  ${TEXT}`, '- [x] 2', `  ${TEXT}`),
    fence('exercise name=bfs'),
  ),
  'own.md': lesson(
    'order: 4',
    `<script>
  function* search(maze) {
    yield { node: maze.start, frontier: [...maze.neighbours(maze.start)] };
  }
</script>`,
    `<Player maze="S.G" solver={{ title: '${TEXT}', search }} />`,
  ),
};
