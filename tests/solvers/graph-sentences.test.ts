// What the graph algorithms say, word for word, on boards that are small enough to check by hand.
import { describe, expect, test } from 'vitest';
import { parseGraph, parseMaze } from '../../src/index.ts';
import { laneOf, narrated } from '../support/narrated.ts';

const graph = (lines, goal = 'no goal') =>
  parseGraph(['start A', goal, ...lines.split(', ')].join('\n'));
const said = (id, board, grain = 'cell') =>
  narrated(laneOf(id, typeof board === 'string' ? graph(board) : board), grain).map(
    ({ text }) => text,
  );

describe('the ending', () => {
  test.each([
    ['preorder', 'A - B, A - C, B - D', 'The preorder is A, B, D, C.'],
    ['inorder', 'A - B, A - C, B - D', 'The inorder is D, B, A, C.'],
    ['postorder', 'A - B, A - C, B - D', 'The postorder is D, B, C, A.'],
    ['level-order', 'A - B, A - C, B - D', 'The level order is A, B, C, D.'],
    ['components', 'A - B, C - D, node E', 'There are 3 components.'],
    ['components', 'node A', 'There is 1 component, so the graph is connected.'],
    ['cycle', 'A - B, A - C', 'The search found no back edge, so the graph has no cycle.'],
    ['cycle', 'A -> B, B -> A', 'The graph has a cycle of 2 edges: A → B → A.'],
    ['cycle', 'A - B, B - B', 'The graph has a cycle of 1 edge: B → B.'],
    [
      'bipartite',
      'node A',
      'The graph is bipartite: no edge joins two nodes of the same colour. Colour 1 has 1 node, and colour 2 has none.',
    ],
    [
      'bipartite',
      'A - B, B - C, C - A',
      'The graph is not bipartite. The cycle A → B → C → A has 3 edges, and two colours cannot alternate around an odd cycle.',
    ],
    [
      'topological',
      'A -> B, C -> B',
      'The finish order, reversed, is a topological order: C, A, B.',
    ],
    [
      'topological',
      'A -> B, B -> C, C -> B',
      'There is no topological order, because the graph has a cycle: B → C → B.',
    ],
    [
      'kahn',
      'A -> B, B -> C, C -> B, C -> D',
      'There is no topological order. 3 nodes never reach in-degree 0, and the graph has a cycle: B → C → B.',
    ],
    ['kosaraju', 'A -> B, B -> A, B -> C', 'There are 2 strong components.'],
    ['bridges', 'A - B', 'The graph has 1 bridge and no cut vertices.'],
    [
      'bellman-ford',
      'A -> B -2, C -> A 1',
      'Round 2 changed nothing, so the distances are final. 1 node cannot be reached from the start.',
    ],
    [
      'bellman-ford',
      'A - B -2',
      'There is a negative cycle: B → A → B costs -4. Each trip around it lowers the cost, so there is no cheapest walk to it. It follows one two-way edge in both directions.',
    ],
    ['prim', 'node A', 'The minimum spanning tree has no edges and costs 0.'],
    [
      'kruskal',
      'A - B 0.1, B - C 0.2, A - C 1',
      'The minimum spanning tree has 2 edges and costs 0.3.',
    ],
    [
      'prim',
      'A - B 2, C - D 3, node E',
      'The graph is not connected. Its minimum spanning forest has 3 trees and 2 edges, and costs 5.',
    ],
  ])('of %s on %s', (id, lines, ending) => expect(said(id, lines).at(-1)).toBe(ending));

  test('of Bellman-Ford tells a goal out of reach from two opposite arrows of negative cost', () => {
    expect(said('bellman-ford', graph('B -> A 1', 'goal B')).at(-1)).toBe(
      'Round 1 changed nothing, so the distances are final. There is no path to the goal: its distance is still ∞.',
    );
    expect(said('bellman-ford', 'A -> B -2, B -> A 1').at(-1)).not.toContain('two-way');
  });

  test('leaves out the middle of a long order', () => {
    const names = [...'ABCDEFGHIJKLM'];
    const chain = names.slice(1).map((name, i) => `${names[i]} - ${name}`);
    expect(said('preorder', chain.join(', ')).at(-1)).toBe('The preorder is A, B, C, …, L, M.');
  });

  test('speaks of cells in a maze', () => {
    expect(said('bipartite', parseMaze('S.G')).at(-1)).toBe(
      'The maze is bipartite: no edge joins two cells of the same colour. Colour 1 has 2 cells, and colour 2 has 1.',
    );
  });
});

describe('a visit tells of the steps that are folded into it', () => {
  test('the calls of a traversal', () => {
    expect(said('postorder', 'A - B, A - C, B - D').slice(1, 4)).toEqual([
      'Go down from A through B to D. D is a leaf, so visit it now. It is number 1 in the order.',
      'Go back to B. The subtree below B is done, so visit B. It is number 2 in the order.',
      'Go back to A. Go down from A to C. C is a leaf, so visit it now. It is number 3 in the order.',
    ]);
  });

  test('a restart, once', () => {
    expect(said('components', 'node A, B - C')[2]).toBe(
      'The queue is empty, but B has no number. Begin component 2 there. Take B from the front of the queue. Its new neighbour C joins component 2.',
    );
  });

  test('the reversal, once', () => {
    expect(said('kosaraju', 'A -> B')[3]).toBe(
      'Every node has finished. Reverse every edge for the second pass. Of the nodes with no component, A finished last. It begins strong component 1.',
    );
  });

  test('a back edge, a bridge and a cut vertex', () => {
    expect(said('bridges', 'A - B, B - C, C - A, C - D').slice(1, 3)).toEqual([
      'D finishes with low link 4. That is more than the discovery time of C, so C–D is a bridge. C is a cut vertex.',
      'C finishes with low link 1. So the low link of B falls to 1.',
    ]);
  });

  test('a new round', () => {
    expect(said('bellman-ford', 'A -> B 4, A -> C 5, C -> B -3, B -> D 1').slice(4, 6)).toEqual([
      'The edge from C to B gives 5 - 3 = 2. That is less than 4, so it is the new distance of B.',
      'Begin round 2. The next 2 edges change nothing. The edge from B to D gives 2 + 1 = 3. That is less than 5, so it is the new distance of D.',
    ]);
  });

  test('a rejected edge', () => {
    expect(said('kruskal', 'A - B 1, A - C 1, B - C 2, C - D 3')[3]).toBe(
      'Reject B–C, which would close a cycle. Keep C–D, which costs 3, and merge the sets of its ends into set 1.',
    );
  });

  test('a new flood', () => {
    expect(said('micromouse', parseMaze('S.#G\n.##.\n....'))[1]).toBe(
      'The mouse moves from A1, numbered 3, to B1, numbered 2. It sees 2 new walls. No open neighbour has a number below 2, so the mouse runs flood fill again. Now B1 has the number 8.',
    );
  });
});

test('costs that differ are never written alike', () => {
  expect(said('prim', 'A - B 1.004, A - C 1, C - B 1.001', 'line')).toContain(
    'The edge from C to B costs 1.001, so the key of B falls from 1.004 to 1.001.',
  );
});

test('Prim shows the cost of an edge as a key, and every edge that leaves the tree', () => {
  const board = graph('A - B 4, A - C 5, B - C 2, B - D 7');
  const lane = laneOf('prim', board);
  const step = lane.stepShownFor(2);
  const keys = [...'ABCD'].map((name) => lane.layer('label').at(board.node(name), step));
  const cut = lane.layer('candidateEdges').edgesAt(step);
  expect(keys).toEqual([undefined, undefined, 2, 7]);
  expect(cut.map((edge) => edge.map(board.name).join(''))).toEqual(['AC', 'BC', 'BD']);
});

test('a back edge and the finish numbers are shown only once they are known', () => {
  const board = graph('A -> B, A -> C, C -> A');
  const lane = laneOf('topological', board);
  const [a, b, c] = [...'ABC'].map(board.node);
  const shown = Array.from({ length: lane.lastStep + 1 }, (_, step) => [
    lane.layer('label').at(b, step),
    lane.layer('edgeLabel').at(c, a, step),
    lane.layer('edgeLabel').at(a, c, step),
  ]);
  expect(shown.map((values) => values.join(''))).toEqual(['', '', '', '1', '1', '1back', '1back']);
});
