import { bfs, parseMaze, record } from '../../src/index.ts';
import { branchesOf } from '../../src/timeline/search-tree.ts';
import { timesOf } from '../support/layers.ts';

/** Questions about one lane of a player, asked and answered in cell names. */
export function ask({ board, lanes, settings }, index = 0) {
  const lane = lanes[index];
  const after = (beat) => lane.stateAt(lane.stepShownFor(beat));
  const last = after(Infinity);
  const nodes = Array.from({ length: board.size }, (_, node) => node);
  const visits = Array.from({ length: lane.outcome.expanded }, (_, i) => lane.visitedIn(i + 1));
  return {
    ...lane.outcome,
    last: last.toJSON(),
    peak: lane.run.frontier?.peak.size,
    open: nodes.filter((node) => board.terrain?.(node) > 0).length,
    route: lane.outcome.path.map(board.name),
    goals: board.goals.map(board.name),
    visit: (n) => board.name(visits[n - 1]),
    after: (n) => after(n).toJSON(),
    line: (n, offset) => lane.stateAt(lane.firstStepOf(n) + offset).toJSON(),
    neighbours: (name) => board.neighbours(board.node(name)).map(board.name),
    number: (name) => last.distance(board.node(name)),
    score: (name, visit) => lane.run.frontier.scoreAt(board.node(name), after(visit).index),
    times: (name) => timesOf(lane, name),
    deepest: () => Math.max(...branchesOf(lane).map(({ depth }) => depth)),
    numbered: (n) => nodes.filter((node) => last.distance(node) === n).map(board.name),
    farthest: (n) => Math.max(...visits.slice(0, n).map((node) => last.distance(node))),
    shortest: (goal?) => record(bfs(parseMaze(settings.maze, { goal }))).outcome.moves,
  };
}

export const numeral = (count) => count.toLocaleString('en');

/** How many changes a challenge allows, in words. */
export const allowance = ({ settings }) => ['one', 'two', 'three'][settings.most - 1];

/** The number in a challenge's condition. */
export const target = ({ settings }) => Number(/\d+/.exec(settings.challenge)[0]);
