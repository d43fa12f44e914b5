import type { Node } from '../core/problem.ts';
import { amount, capitalised, counted } from '../core/words.ts';
import { cautionsFor } from '../solvers/config.ts';
import { WALL } from '../worlds/maze/cells.ts';
import type { World } from '../worlds/world.ts';
import type { Lane } from './lane.ts';
import {
  followsCourse,
  optionVaries,
  phraseFor,
  SHOWN_OPTIONS,
  solverName,
  uses,
  valueInForce,
} from './rules.ts';

const NOUNS = { maze: 'cell', hexes: 'cell', graph: 'node', puzzle: 'board' };

/** Our own words speak of a maze's cells, and its S and G. Never give this a user's text. */
export function worded(text: string, { kind }: World): string {
  if (kind === 'maze') return text;
  return (
    kind === 'hexes'
      ? text.replace('is the goal', 'is on the edge').replace('to the goal', 'to the edge')
      : text
  )
    .replace(/\bcell/g, NOUNS[kind])
    .replace(/\bCell/g, capitalised(NOUNS[kind]))
    .replace(/\bS\b/g, 'start')
    .replace(/\bG\b/g, 'goal');
}

/** The options that a reader must know to tell this lane's run from another. */
export function variant(lane: Lane, lanes: readonly Lane[]): string {
  const words = uses(lane, 'hand') ? [`${lane.options.hand} hand`] : [];
  for (const option of SHOWN_OPTIONS) {
    if (option === 'hand' || !uses(lane, option) || !optionVaries(option, lanes)) continue;
    // A course's name stands for all that it sets.
    if (optionVaries('convention', lanes) && followsCourse(lane, option)) continue;
    words.push(phraseFor(lane, option).replace(/^neighbours /, ''));
  }
  return words.join('; ');
}

/** As few words as tell a lane from the others. */
export function shortLabel(lane: Lane, lanes: readonly Lane[]): string {
  const { solver, options } = lane;
  const name = solverName(lane, lanes);
  const twins = lanes.filter((other) => other.solver === solver);
  if (twins.length === 1) return name;

  const differsIn = (trait: (each: Lane) => string): boolean =>
    new Set(twins.map(trait)).size === twins.length;
  const prefix = twins.length < lanes.length ? `${name} ` : '';
  const option = SHOWN_OPTIONS.find(
    (each) => each !== 'order' && uses(lane, each) && differsIn((twin) => valueInForce(twin, each)),
  );
  if (option === 'hand') return `${options.hand} hand`;
  if (option) return prefix + phraseFor(lane, option);
  if (lane.board.kind === 'maze' && differsIn((twin) => twin.options.order[0]))
    return `${prefix}${options.order[0]} first`;
  return `${name} ${twins.indexOf(lane) + 1}`;
}

/** The lanes' warnings. One that does not hold for every run of its solver says which it is for. */
export function cautionsOn(lanes: readonly Lane[]): string[] {
  const byLane = lanes.map((lane) => cautionsFor(lane, lane.board));
  const all = [...new Set(byLane.flat())];
  // One that only adds to another speaks for both.
  const longest = all.filter((one) => !all.some((other) => other !== one && other.startsWith(one)));
  return longest.map((caution) => {
    const warned = lanes.filter((_, i) => byLane[i].includes(caution));
    const hasExceptions = lanes.some(
      (lane) => !warned.includes(lane) && warned.some(({ solver }) => solver === lane.solver),
    );
    const labels = warned.map((lane) => shortLabel(lane, lanes));
    return hasExceptions ? `${caution} This is for ${labels.join(' and ')}.` : caution;
  });
}

export function titleOf(lanes: readonly Lane[]): string {
  if (lanes.length === 1) return lanes[0].title;
  return lanes.map((lane) => shortLabel(lane, lanes)).join(' vs ');
}

/** What a lane knows of a node at a step, in a few words. A quiz is told nothing of later steps. */
export function describeNode(lane: Lane, node: Node, step: number, isQuiz = false): string {
  const { run, board } = lane;
  const status = run.statusAt(node, step);
  if (run.edges?.role === 'passage' && board.kind === 'maze') {
    if (board.terrain(node) === WALL) return 'a passage';
    return {
      unseen: 'not in the maze yet',
      waiting: 'waiting',
      active: `on the ${run.frontier!.label}`,
      visited: 'in the maze',
    }[status];
  }
  if (status === 'unseen') {
    if (run.routes) return 'not marked';
    if (run.deepenings) return 'not seen in this round';
    return !isQuiz && lane.isWhole && run.statusAt(node, lane.lastStep) === 'unseen'
      ? 'never seen in this run'
      : 'not seen yet';
  }
  const where = { waiting: 'waiting', active: 'on the stack', visited: 'visited' }[status];
  if (!run.hasDistances) return where;
  const score = run.scoreAt(node, step);
  if (score) {
    const [g, h, f] = [score.cost, score.estimate, score.key].map((value) => amount(value));
    return `${where}, ${{ g: `g = ${g}`, h: `g = ${g}, h = ${h}`, f: `g = ${g}, h = ${h}, f = ${f}` }[lane.solver.ranks!]}`;
  }
  const moves = counted(run.distanceAt(node, step)!, 'move');
  if (run.kind === 'walker') return `first visited after ${moves}`;
  if (lane.solver.isOwn || run.frontier!.takes === 'newest')
    return `${where}, ${moves} along this route`;
  return `${where}, ${moves} ${worded(lane.isInBackwardWave(node, step) ? 'to G' : 'from S', board)}`;
}
