import { describe, expect, test } from 'vitest';
import { astar, bfs, dfs, dijkstra, parseGraph, record } from '../../src/index.ts';
import { withSolver } from '../../src/solvers/config.ts';
import { departures, resolveOptions } from '../../src/solvers/options.ts';
import { sharedRules } from '../../src/timeline/option-labels.ts';
import { lanesOn, toldBy } from '../support/told.ts';
import { inEnglish } from '../support/words.ts';

const graphOf = (...parts) => parts.join(', ').replaceAll(', ', '\n');
const declared = (names) => names.map((name) => `node ${name}`).join(', ');

/** A finished run, read by the names of its nodes. */
function ran(graph, attributes) {
  const [lane] = lanesOn(graph, attributes);
  const { board, run, outcome, lastStep } = lane;
  const names = (nodes) => nodes.map(board.name).join(' ');
  const sorted = board.nodesInOrder('alphabetical');
  const each = (read) => sorted.map((node) => `${board.name(node)}=${read(node)}`).join(' ');
  const layer = (name) => lane.layers.find((one) => one.name === name).data;
  return {
    lane,
    outcome,
    names,
    layer,
    visited: names(run.visits.slice(0, run.visits.length).map((step) => run.nodeAt(step))),
    distances: each((node) => run.distanceAt(node, lastStep)),
    parents: each((node) => names([run.parentAt(node, lastStep) ?? []].flat()) || 'nil'),
    times: () => each((node) => layer('times').at(node, lastStep)),
    groups: () => outcome.groups.map((group) => names(sorted.filter((n) => group.includes(n)))),
    edges: () => outcome.edges.map((edge) => edge.map(board.name).sort().join('')).join(' '),
  };
}

// The figures are those of Cormen, Leiserson, Rivest and Stein, Introduction to Algorithms, 3rd edition.
describe('clrs', () => {
  const clrs = { convention: 'clrs' };
  const FIGURE_22_3 = graphOf(
    'start s, no goal, s - w, s - r, r - v, w - t, w - x, t - x, t - u, x - u, x - y, u - y',
  );
  const FIGURE_22_4 = graphOf(
    'start u, no goal, u -> v, u -> x, v -> y, w -> y, w -> z, x -> v, y -> x, z -> z',
  );
  const FIGURE_23_1 = graphOf(
    'start a, no goal, a - b 4, b - c 8, a - h 8, b - h 11, c - d 7, c - f 4, c - i 2',
    'd - e 9, d - f 14, e - f 10, f - g 2, g - h 1, g - i 6, h - i 7',
  );

  test('BFS gives the d and π of figure 22.3', () => {
    const { distances, parents } = ran(FIGURE_22_3, { solver: 'bfs', ...clrs });
    expect(distances).toBe('r=1 s=0 t=2 u=3 v=2 w=1 x=2 y=3');
    expect(parents).toBe('r=s s=nil t=w u=t v=r w=s x=w y=x');
  });

  test('DFS restarts, and gives the times and the kinds of edge of figure 22.4', () => {
    const { lane, times, layer } = ran(FIGURE_22_4, { solver: 'dfs', ...clrs });
    expect(times()).toBe('u=1/8 v=2/7 w=9/12 x=4/5 y=3/6 z=10/11');
    const kindOf = (edge) => layer('edgeKinds').get(...[...edge].map(lane.board.node));
    expect(['xv', 'zz', 'ux', 'wy'].map(kindOf)).toEqual(['back', 'back', 'forward', 'cross']);
  });

  test('BFS does not restart', () => {
    expect(ran(FIGURE_22_4, { solver: 'bfs', ...clrs }).visited).toBe('u v x y');
  });

  test('the clothes of figure 22.7 come in its order, given its order of nodes and edges', () => {
    const clothes = graphOf(
      declared(['shirt', 'watch', 'undershorts', 'socks']),
      'start shirt, no goal, shirt -> tie, shirt -> belt, tie -> jacket, belt -> jacket',
      'undershorts -> pants, undershorts -> shoes, pants -> shoes, pants -> belt, socks -> shoes',
    );
    const { names, outcome } = ran(clothes, { solver: 'topological', order: 'listed', ...clrs });
    expect(names(outcome.order)).toBe('socks undershorts pants shoes watch shirt belt tie jacket');
  });

  test('Kosaraju finds the strong components of figure 22.9', () => {
    const graph = graphOf(
      'start c, no goal, a -> b, b -> c, b -> e, b -> f, c -> d, c -> g, d -> c, d -> h',
      'e -> a, e -> f, f -> g, g -> f, g -> h, h -> h',
    );
    const { groups } = ran(graph, { solver: 'kosaraju', ...clrs });
    expect(groups()).toEqual(['a b e', 'c d', 'f g', 'h']);
  });

  test('Kruskal accepts the edges of figure 23.4', () => {
    const { edges, outcome } = ran(FIGURE_23_1, { solver: 'kruskal', ...clrs });
    expect([edges(), outcome.cost]).toEqual(['gh ci fg ab cf cd ah de', 37]);
  });

  test('Prim grows the tree of figure 23.5, if the tie between c and h goes to c', () => {
    const { edges, outcome } = ran(FIGURE_23_1, { solver: 'prim', ties: 'name', ...clrs });
    expect([edges(), outcome.cost]).toEqual(['ab bc ci cf fg gh cd de', 37]);
  });

  test('Bellman-Ford gives the d and π of figure 24.4', () => {
    const graph = graphOf(
      'start s, no goal, t -> x 5, t -> y 8, t -> z -4, x -> t -2, y -> x -3, y -> z 9',
      'z -> x 7, z -> s 2, s -> t 6, s -> y 7',
    );
    const { distances, parents } = ran(graph, { solver: 'bellman-ford', ...clrs });
    expect(distances).toBe('s=0 t=2 x=4 y=7 z=-2');
    expect(parents).toBe('s=nil t=x x=y y=s z=t');
  });

  test('the sentences use the colours', () => {
    const told = (solver, grain) => toldBy(lanesOn(FIGURE_22_4, { solver, ...clrs })[0], grain);
    expect(told('dfs', 'line')).toEqual(
      expect.arrayContaining([
        'From u, the first white neighbour is v. Colour it grey and push it.',
        'Skip v: it is grey, so it is on the stack. So this is a back edge.',
        'Skip y: it is black, so it has finished. So this is a cross edge.',
        'The stack is empty, but w is still white. Colour it grey, and begin again there.',
      ]),
    );
    expect(told('bfs', 'cell')[1]).toMatch(
      /Its white neighbours v and x turn grey and join the queue\. Then u turns black\.$/,
    );
  });
});

// The answers are those that the programs of Sedgewick and Wayne, Algorithms, 4th edition, print.
describe('sedgewick', () => {
  const sedgewick = { convention: 'sedgewick' };
  const numbered = (edges, joint) =>
    graphOf('start 0, no goal', edges.replaceAll('-', ` ${joint} `));
  const TINY_CG = numbered('0-5, 2-4, 2-3, 1-2, 0-1, 3-4, 3-5, 0-2', '-');

  test('DFS on tinyCG goes from 0 to 2, and gives the edgeTo of DepthFirstPaths', () => {
    const { visited, parents } = ran(TINY_CG, { solver: 'dfs', ...sedgewick });
    expect([visited, parents]).toEqual(['0 2 1 3 5 4', '0=nil 1=2 2=0 3=2 4=3 5=3']);
  });

  test('BFS on tinyCG gives the edgeTo and distTo of BreadthFirstPaths', () => {
    const { parents, distances } = ran(TINY_CG, { solver: 'bfs', ...sedgewick });
    expect([parents, distances]).toEqual(['0=nil 1=0 2=0 3=2 4=2 5=0', '0=0 1=1 2=1 3=2 4=2 5=1']);
  });

  test('tinyG has the three components of CC', () => {
    const edges = '0-5, 4-3, 0-1, 9-12, 6-4, 5-4, 0-2, 11-12, 9-10, 0-6, 7-8, 9-11, 5-3';
    const { groups } = ran(numbered(edges, '-'), { solver: 'components', ...sedgewick });
    expect(groups()).toEqual(['0 1 2 3 4 5 6', '7 8', '9 10 11 12']);
  });

  test('tinyDAG has the three orders of DepthFirstOrder', () => {
    const dag = numbered(
      '2-3, 0-6, 0-1, 2-0, 11-12, 9-12, 9-10, 9-11, 3-5, 8-7, 5-4, 0-5, 6-4, 6-9, 7-6',
      '->',
    );
    const { names, visited, layer } = ran(dag, { solver: 'dfs', restart: 'true', ...sedgewick });
    expect(visited).toBe('0 5 4 1 6 9 11 12 10 2 3 7 8');
    expect(names(layer('finishOrder').toArray())).toBe('4 5 1 12 11 10 9 6 0 3 2 7 8');
    const { outcome } = ran(dag, { solver: 'topological', ...sedgewick });
    expect(names(outcome.order)).toBe('8 7 2 3 0 6 9 10 11 12 1 5 4');
  });
});

// Russell and Norvig, Artificial Intelligence: A Modern Approach, 4th edition: the roads west of Bucharest.
describe('aima', () => {
  const aima = { convention: 'aima' };
  const ROMANIA = graphOf(
    'start Arad, goal Bucharest, Arad - Zerind 75, Arad - Sibiu 140, Arad - Timisoara 118',
    'Zerind - Oradea 71, Oradea - Sibiu 151, Timisoara - Lugoj 111, Lugoj - Mehadia 70',
    'Mehadia - Drobeta 75, Drobeta - Craiova 120, Craiova - Rimnicu 146, Craiova - Pitesti 138',
    'Sibiu - Rimnicu 80, Sibiu - Fagaras 99, Rimnicu - Pitesti 97, Fagaras - Bucharest 211',
    'Pitesti - Bucharest 101',
    ...Object.entries({
      ...{ Arad: 366, Craiova: 160, Drobeta: 242, Fagaras: 176, Lugoj: 244, Mehadia: 241 },
      ...{ Oradea: 380, Pitesti: 100, Rimnicu: 193, Sibiu: 253, Timisoara: 329, Zerind: 374 },
    }).map(([city, h]) => `${city} estimate=${h}`),
  );

  test('BFS stops as it generates Bucharest from Fagaras', () => {
    const { visited, names, outcome } = ran(ROMANIA, { solver: 'bfs', ...aima });
    expect(visited).toBe('Arad Sibiu Timisoara Zerind Fagaras');
    expect(names(outcome.path)).toBe('Arad Sibiu Fagaras Bucharest');
  });

  test('uniform-cost search goes on after it generates Bucharest at 310, and finds 278', () => {
    const { outcome, lane } = ran(ROMANIA, { solver: 'dijkstra', start: 'Sibiu', ...aima });
    expect(outcome.cost).toBe(278);
    expect(toldBy(lane, 'line').join()).toContain(
      'through Pitesti costs 278, which is less than 310',
    );
  });

  test('A* takes the nodes of figure 3.18, with their f', () => {
    const graph = parseGraph(ROMANIA);
    const taken = [...astar(graph, aima)].flatMap((state, i, all) =>
      state.event === 'take' ? `${graph.name(state.node)} ${all[i - 1].priorities[0]}` : [],
    );
    expect(taken.join(', ')).toBe(
      'Arad 366, Sibiu 393, Rimnicu 413, Fagaras 415, Pitesti 417, Bucharest 418',
    );
  });

  test('the line of rules names each goal test, and no change', () => {
    const rules = (solver, more) =>
      inEnglish(sharedRules(lanesOn(ROMANIA, { solver, ...aima, ...more })));
    expect(rules('bfs')).toEqual(expect.arrayContaining(['AIMA', 'goal tested when added']));
    expect(rules('astar')).toEqual(expect.arrayContaining(['AIMA', 'goal tested when taken']));
    expect(rules('bfs', { goalTest: 'take' })[0]).toBe('AIMA, changed');
  });
});

describe("a convention's default for one solver", () => {
  const graph = parseGraph('start A\nno goal\nA -> B\nC -> A');

  test('applies in the library, and gives way to an option that is given', () => {
    const count = (options) => record(dfs(graph, options)).outcome.order.length;
    expect(count({ convention: 'clrs' })).toBe(3);
    expect(count({ convention: 'clrs', restart: false })).toBe(2);
  });

  test('is no departure, and is not handed on to another solver', () => {
    const options = resolveOptions({ convention: 'aima', mark: 'take' }, 'bfs');
    expect(departures(options, 'bfs')).toEqual({ convention: 'aima', mark: 'take' });
    const handed = withSolver({ solver: bfs.solver, options }, dijkstra.solver);
    expect(handed.options).toMatchObject({ convention: 'aima', mark: 'take', goalTest: 'take' });
    expect(withSolver(handed, bfs.solver).options).toEqual(options);
  });
});
