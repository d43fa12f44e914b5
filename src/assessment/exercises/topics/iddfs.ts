// A path with the fewest edges, by iterative deepening.
import { msg } from '../../../locales/checks.ts';
import { faultInAnswer, type Fault } from '../answer.ts';
import { Model } from '../model.ts';
import { byIdentity } from '../one-line-mistakes.ts';
import type { GraphBoard } from '../plain-board.ts';
import { behindNone } from '../result-mistakes.ts';
import { touchesOf } from '../touches.ts';
import { linesIn } from '../trial.ts';
import { pathArgument } from '../values.ts';
import { everyGraph, graphsIn, randomGraph, seeded } from './boards.ts';
import { edgesOf, nodesOf, repeatedIn } from './graphs.ts';
import type { TopicCheck } from './topic.ts';

const SMALL = [
  'S>A A>G',
  'S>A S>B B>G',
  'S>A A>B B>G S>G',
  // A limit that skips a depth lets the longer way be found first.
  'S>A A>G S>G',
  'S>A A>B B>G S>C C>G',
  'S-A A-B B-G',
  // A search that comes to B by the longer way must be free to come to it again.
  'S>A A>B S>B B>C C>G',
  'S>A A>A A>B B>S B>C C>G',
  'S-A A-G S-B B-C C-G',
  'S>A',
];
/** They are tiny, since a search with a depth limit need not avoid cycles, and then tries every walk. */
const WITHOUT_PATH = ['S>A G>A G>S', 'S-A A-B B-S G'];
/** Of the three paths on which the work is counted. */
const STEP = 8;

function chain(length: number): GraphBoard {
  const names = ['S', ...Array.from({ length: length - 1 }, (_, i) => `N${i + 1}`), 'G'];
  const graph = Object.fromEntries(names.map((name, i) => [name, names.slice(i + 1, i + 2)]));
  return { graph, start: 'S', goal: 'G' };
}

const CHAINS = [1, 2, 3].map((steps) => chain(steps * STEP));

/** Its names are in the order of levels, so no loop over all its nodes follows a branch. */
const [FORK] = graphsIn(['S>A S>B A>C B>D C>E D>F E>H F>J J>G']);
const BRANCHES = ['A C E', 'B D F'];

const depthOf = (board: GraphBoard): number => new Model(board).bestPath.length - 1;

/** No node but the ends can be reached in two ways, so marks make no difference. */
const hasOnePath = (board: GraphBoard): boolean =>
  !repeatedIn(edgesOf(board).flatMap(([, to]) => (to === board.goal ? [] : to)));

/** The answer is judged as that of BFS is, so all that is kept of it is its fault. */
export const iddfs: TopicCheck<GraphBoard, Fault | undefined> = {
  boards: () => [
    ...graphsIn(SMALL),
    ...everyGraph('SABG', 'S>A S>B A>B B>A A>G B>G').filter((board) => depthOf(board) > 0),
    ...seeded((names, random, i) =>
      randomGraph(names, random, { kind: 'directed', hasTree: true, edges: 2 + (i >> 1) }),
    ),
    ...CHAINS,
    FORK,
    ...graphsIn(WITHOUT_PATH),
  ],
  allows: (board) => nodesOf(board).length < 5 || depthOf(board) >= 0,
  showsSearch: true,
  read: ({ trial }) => faultInAnswer(trial, 'bfs'),
  flawIn: (fault) => fault?.sentences[0],
  wanted(board) {
    const model = new Model(board);
    return pathArgument(model.bestPath, model);
  },
  mistakes: {
    // It misses only the goals that are deepest: beyond some fixed limit, or for the size of the graph.
    'limit-too-low': (results) =>
      [depthOf, (board: GraphBoard) => depthOf(board) - nodesOf(board).length].some((depth) => {
        const found = results.filter(({ isRight, board }) => isRight && depthOf(board) > 1);
        const deepest = Math.max(...found.map(({ board }) => depth(board)));
        return (
          found.length > 0 &&
          results.every(
            ({ answer, board }) => !answer || (answer.kind === 'none' && depth(board) > deepest),
          )
        );
      }),
    'marks-kept': (results) =>
      results.some(({ answer }) => answer?.kind === 'notBest') &&
      results.every(({ answer, board }) => !answer || !hasOnePath(board)),
  },
  causeIn(trial, program, results) {
    if (trial.execution.ending.kind === 'limit') {
      const findsAll = results.filter(({ isRight, board }) => isRight && CHAINS.includes(board));
      const hasNoPath = trial.model.bestPath.length === 0;
      return hasNoPath && findsAll.length > 0 ? { mistake: 'never-giving-up' } : undefined;
    }
    const { kind, mistake } = faultInAnswer(trial, 'bfs')!;
    if (mistake) return { mistake };
    return kind === 'none' ? (byIdentity(trial, program) ?? behindNone(trial)) : undefined;
  },
  // On a path, one search does equal work for each further edge. Deepening does more and more: at
  // least a line for each node of each round, which makes the second difference STEP squared.
  method: {
    boards: CHAINS,
    example: chain(3),
    mistake: 'no-deepening',
    flaw: msg('check.noDeepening'),
    isMissing(trials) {
      const [short, middle, long] = trials.map(({ execution }) => linesIn(execution));
      return long - middle - (middle - short) < STEP ** 2 / 2;
    },
    // A BFS that goes over its nodes again at each level also does more and more, but follows no branch.
    isShownBy(trial) {
      if (trial.model.board !== FORK) return false;
      const names = touchesOf(trial).expansions.map(({ node }) => trial.model.name(node));
      const order = names.filter((name, i) => name !== names[i - 1]).join(' ');
      return BRANCHES.every((branch) => order.includes(branch));
    },
  },
};
