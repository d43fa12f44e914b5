import { printDiffOrStringify as diff } from '@vitest/utils/diff';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readHash } from '../../src/storage/link.ts';
import {
  astar,
  bfs,
  dfs,
  dijkstra,
  lee,
  parseGraph,
  parseMaze,
  parsePuzzle,
  randomMaze,
  record,
  stackSearch,
  visits,
  wallFollower,
} from '../../src/index.ts';
import { SOLVERS } from '../../src/solvers/find-solver.ts';
import { unmetNeed } from '../../src/solvers/needs.ts';
import { RunSet } from '../../src/timeline/run-set.ts';
import { makeTimeline } from '../../src/timeline/timeline.ts';
import '../../src/vitest/index.ts';
import { boards, fewestMovesIn, options, seeded } from '../support/boards.ts';
import { studentBfs, studentDfs } from '../support/students.ts';

const maze = parseMaze('S...\n..#G\n....');

function failureOf(check) {
  try {
    check();
  } catch (error) {
    return error.message;
  }
  throw new Error('it passed');
}
const following = (mine, expected = visits(bfs(maze))) =>
  failureOf(() => expect(mine).toFollow(expected));

describe('visits', () => {
  test("keeps a wavefront's last state of each visit, and a stack's first", () => {
    const small = parseMaze('S.#\n..G');
    expect(visits(bfs(small)).map(({ index }) => index)).toEqual([3, 6, 9, 13, 14]);
    expect(visits(dfs(small)).map(({ event }) => event)).toEqual(['start', 'push', 'push', 'push']);
    expect(visits(lee(small)).at(-1).event).toBe('add');
  });

  test.each(SOLVERS)('has one state for each visit of $id', (solver) => {
    const check = (problem, rules) => {
      const trace = record(solver.search(problem, { ...rules, countGoal: true }), {
        maxSteps: 500,
      });
      expect(visits(trace)).toHaveLength(trace.outcome.expanded);
    };
    if (unmetNeed(solver.needs, maze)) {
      const trees = ['-', '->'].map((to) => parseGraph(`A ${to} B\nA ${to} C\nB ${to} D`));
      return check(
        trees.find((tree) => !unmetNeed(solver.needs, tree)),
        {},
      );
    }
    fc.assert(
      fc.property(boards, options, (board, rules) => check(parseMaze(board.text, board), rules)),
      seeded(20),
    );
  });
});

describe('toFollow', () => {
  test('a right BFS and a right DFS pass on any board', () => {
    fc.assert(
      fc.property(boards, (board) => {
        const random = parseMaze(board.text, board);
        expect(studentBfs(random)).toFollow(visits(bfs(random)));
        expect(studentDfs(random)).toFollow(visits(dfs(random)));
      }),
      seeded(),
    );
  });

  test('it takes names, sets, fewer fields, more fields, and whole states', () => {
    const small = parseMaze('S.G');
    expect([
      { node: 'A1', frontier: new Set(['B1']), seen: 2 },
      { node: 1 },
      { frontier: [] },
    ]).toFollow(visits(bfs(small)));
    expect(astar(maze)).toFollow(astar(maze));
    expect(bfs(maze)).not.toFollow(bfs(maze, { order: ['left', 'down', 'right', 'up'] }));
    const piles = visits(stackSearch(maze)).map(({ node, frontier }) => ({
      node,
      stack: frontier.reverse(),
    }));
    expect(piles).toFollow(visits(stackSearch(maze)));
  });

  test('a failure gives the step, the mistake, both boards and a link to that step', () => {
    const [account, hash] = following(studentBfs(maze, 'pops')).split('playground.html');
    expect(account).toMatchInlineSnapshot(`
      "Step 2 differs in its node.
        yours:    node A2, frontier [B1, B2, A3]
        expected: node B1, frontier [A2, C1, B2]

      Likely mistake: taking the newest cell, as a stack would. BFS takes the cell that joined its queue first.

        yours        expected
          A B C D      A B C D
        1 x o . .    1 x @ o .
        2 @ o # G    2 o o # G
        3 o . . .    3 . . . .
      @ current   o waiting   x visited

      To watch this step, open this page of any Mazewalk site:
      "
    `);
    const snapshot = readHash(hash);
    const [lane] = new RunSet(snapshot).lanes();
    const timeline = makeTimeline([lane], snapshot.grain);
    const shown = lane.stateAt(timeline.stepAt(timeline.stopAt(snapshot.place), lane));
    expect(shown).toEqual(visits(bfs(maze))[1]);
  });

  test.each([
    ['yields early', 'Step 1 differs in its frontier', 'you yield before adding the neighbours'],
    ['peeks', 'Step 1', 'you read A1 from the frontier without taking it out'],
    ['unshifts', 'Step 1', 'you add new cells at the front'],
    ['reverses', 'Step 1', 'try the neighbours in reverse'],
    ['start unmarked', 'Step 2', 'you add the start, A1, again'],
    ['marks late', 'Step 3', 'you add B2 while it is already waiting'],
    ['returns early', 'ends after 8 steps', 'you stop before yielding the goal'],
    ['stops on sight', 'ends after 7 steps', 'you stop when the goal, D2, is added'],
    ['tests late', 'Step 9', "you add the goal's neighbours"],
    ['never stops', 'Step 9', "you add the goal's neighbours"],
  ])('a BFS that %s', (flaw, step, mistake) => {
    const message = following(studentBfs(maze, flaw));
    expect(message).toContain(step);
    expect(message).toContain(mistake);
  });

  test.each([
    ['yields early', 'you yield before pushing A1'],
    ['reverses', 'trying the neighbours in another order'],
    ['never pops', 'you do not pop B1 at a dead end'],
  ])('a DFS that %s', (flaw, mistake) => {
    const forked = parseMaze('S.\n.#\nG#');
    expect(following(studentDfs(forked, flaw), visits(dfs(forked)))).toContain(mistake);
  });

  test('other solvers and boards get the diagnosis that Predict gives', () => {
    const fork = parseMaze('#S#\n...\n#G#');
    expect(
      following(visits(wallFollower(fork, { hand: 'left' })), visits(wallFollower(fork))),
    ).toContain('following the wall with the other hand');
    const graph = parseGraph('start S\ngoal G\nS - A 1\nS - B 2\nA - G 9\nB - G 1\nA estimate=5');
    expect(following([{ node: 'S' }, { node: 'A' }], visits(astar(graph)))).toMatch(
      /without the heuristic[^]*Visited before this step: S/,
    );
    const puzzle = parsePuzzle('1 2 3\n4 _ 6\n7 5 8');
    expect(following(studentBfs(puzzle, 'pops'), visits(bfs(puzzle)))).toContain(
      ' _  4  6     4  2  6',
    );
  });

  test.each([
    [
      { frontier: ['C', 'D', 'C'] },
      "Keeping copies is right too: compare with the option { mark: 'take' }",
    ],
    [
      { frontier: ['D', 'C'], priorities: [6, 10] },
      'you give C the priority 10, where it should be 3. Lower it',
    ],
    [
      { frontier: ['C', 'D'], priorities: [3, 5] },
      'It is the cost of the whole path from the start',
    ],
    [{ frontier: ['D', 'C'] }, 'Does C move up when a cheaper path to it is found?'],
    [{ distance: -5 }, 'expected: node B, distance 1'],
    [{}, 'you take D before C, whose priority was lowered by a cheaper path'],
  ])('a Dijkstra whose second visit has %j', (fields, words) => {
    const graph = parseGraph('start A\ngoal D\nA - B 1\nA - C 10\nB - C 2\nB - D 5');
    const mine = [{ node: 'A' }, { node: 'B', ...fields }, { node: 'D' }];
    expect(following(mine, visits(dijkstra(graph)))).toContain(words);
  });

  test('a DFS that enters a cell again is told so, and one that forgets yield* too', () => {
    const forked = parseMaze('S.\n.#\nG#');
    const nodes = (names) => names.split(' ').map((node) => ({ node }));
    expect(following(nodes('A1 B1 B1'), visits(dfs(forked)))).toContain(
      'a cell that has been visited',
    );
    expect(following(nodes('A1'), visits(dfs(forked)))).toContain('needs yield*');
  });

  test('an endless generator fails, and is closed', () => {
    let isClosed = false;
    function* endless() {
      try {
        yield* studentBfs(maze);
        while (true) yield { node: maze.start };
      } finally {
        isClosed = true;
      }
    }
    expect(following(endless())).toMatch(/goes on to a step 10[^]*you do not stop at the goal, D2/);
    expect(isClosed).toBe(true);
  });

  test.each([
    [[], 'it yields nothing'],
    [studentBfs, 'Call it'],
    [undefined, 'declared with function*'],
    [(async function* () {})(), 'must not be async'],
    [[0], 'a state is an object'],
    [[{}], 'a state needs a node'],
    [[{ node: 0, queue: [1, 4] }], 'call the field "frontier", not "queue"'],
    [[{ node: 0, fronteir: [] }], 'not "fronteir"'],
    [[{ node: 0, neighbor: 1 }], 'call the field "neighbour", not "neighbor"'],
    [[{ node: undefined, frontier: [] }], 'node is undefined'],
    [[{ node: 0, frontier: [-1] }], 'an item of frontier is -1'],
    [[{ node: 'Z9' }], 'outside the board'],
    [[{ node: 0, stack: [0] }], 'you yield a stack, and this solver has a frontier'],
    [[...studentBfs(maze, 'shares')], 'you yield the same array each time'],
  ])('bad states, case %#', (mine, words) => {
    expect(following(mine)).toContain(words);
  });

  test('states that are not visits, or are used up, are pointed out', () => {
    expect(following(studentBfs(maze), bfs(maze))).toContain('Compare with visits(...)');
    expect(following(studentDfs(maze), dfs(maze))).toContain('Compare with visits(...)');
    expect(() => expect([]).not.toFollow([])).toThrow('no states');
  });

  test('on a large board it draws only the part in question', () => {
    const large = randomMaze(1, { width: 301, height: 301, carver: 'backtracker' });
    const lines = following([...studentBfs(large)].slice(0, 5000), visits(bfs(large))).split('\n');
    expect(lines.length).toBeLessThan(35);
    expect(lines.at(-1)).toContain('too large for a link');
  });
});

describe('toBeShortestPathIn', () => {
  test("it passes DFS's path just when an oracle finds none shorter", () => {
    fc.assert(
      fc.property(boards, (board) => {
        const random = parseMaze(board.text, board);
        const { path, moves } = record(dfs(random)).outcome;
        const isShortest = path.length === 0 || moves === fewestMovesIn(board);
        (isShortest ? expect(path) : expect(path).not).toBeShortestPathIn(random);
      }),
      seeded(),
    );
  });

  test.each([
    ['A1 B1 B2 C2 D2', 'Move 3, from B2 to C2, is not allowed: C2 is a wall.'],
    ['A1 B1 D1 D2', 'Move 2, from B1 to D1, is not allowed: no single move leads there.'],
    [
      'A1 A2 A3 B3 C3 D3 D2',
      'The path has 6 moves, but a shortest path has 4: A1, B1, C1, D1, D2.',
    ],
    ['D2 D1 C1 B1 A1', 'It runs backwards'],
    ['A1 B1', 'ends at B1, which is not a goal'],
    ['', 'The path is empty, but there is a path of 4 moves'],
  ])('%s', (names, words) => {
    expect(failureOf(() => expect(names.match(/\w+/g) ?? []).toBeShortestPathIn(maze))).toContain(
      words,
    );
  });
});

test('states and mazes read well in snapshots, and in the diff of toEqual', () => {
  expect({
    maze: randomMaze(7, { width: 5, height: 3 }),
    states: visits(bfs(maze)).slice(0, 2),
  }).toMatchInlineSnapshot(`
    {
      "maze": Maze
        S#...
        .....
        ...#G,
      "states": [
        at A1: add A2 | queue: B1 A2,
        at B1: skip A1 | queue: A2 C1 B2,
      ],
    }
  `);
  const [first, second] = visits(bfs(maze));
  expect(diff(second, first).replace(/\p{Cc}\[\d+m/gu, '')).toMatch(
    /- +"node": "A1",[^]*\+ +"node": "B1"/,
  );
  expect(first).not.toEqual(second);
});

describe('randomMaze', () => {
  test('a carved one has a path, whatever the seed', () => {
    fc.assert(
      fc.property(
        fc.integer(),
        fc.constantFrom('backtracker', 'prim', 'wilson'),
        (seed, carver) => {
          expect(record(bfs(randomMaze(seed, { carver }))).outcome.result).toBe('found');
        },
      ),
      seeded(30),
    );
  });

  test.each([
    [[{ seed: 1 }], 'the seed must be a whole number'],
    [[1, { width: 5000 }], 'width must be a whole number from 1 to 2,048'],
    [[1, { walls: 3 }], 'no option "walls"'],
    [[1, { carver: 'prim', density: 3 }], 'with a carver has no option "density"'],
  ])('refuses %j', (given, words) => {
    expect(() => randomMaze(...given)).toThrow(words);
  });
});
