// What a wall follower may return.
import type { Node } from '../../core/problem.ts';
import { msg } from '../../locales/checks.ts';
import type { PathFlaw } from '../path-flaws.ts';
import { MOVES, type Model } from './model.ts';

/** Quarter turns clockwise, in the order that the right hand and the left hand try them. */
const HANDS = [
  [1, 0, 3, 2],
  [3, 0, 1, 2],
];

/** It ends at the goal, or else where it would begin to repeat itself. */
function walkOf(model: Model, turns: readonly number[], facing: number): Node[] {
  const walk = [model.start];
  const seen = new Set<string>();
  for (let node = model.start; !model.isGoal(node) && !seen.has(`${node} ${facing}`);) {
    seen.add(`${node} ${facing}`);
    const ways = turns.map((turn) => (facing + turn) % 4);
    const way = ways.find((each) => model.step(node, MOVES[each]) !== undefined);
    if (way === undefined) break;
    facing = way;
    walk.push((node = model.step(node, MOVES[way])!));
  }
  return walk;
}

/** With either hand, and facing any way at first. */
export function walksOn(model: Model): Node[][] {
  return HANDS.flatMap((turns) => MOVES.map((_, facing) => walkOf(model, turns, facing)));
}

/** Where a walk that reaches the goal parts from the right one that it follows for longest. */
export function flawInWalk(walk: readonly Node[], model: Model): PathFlaw | undefined {
  const partings = walksOn(model).map((right) => {
    const place = right.findIndex((node, i) => node !== walk[i]);
    return { right, move: place < 0 ? right.length : place };
  });
  const [{ right, move }] = partings.sort((one, other) => other.move - one.move);
  if (move === walk.length) return undefined;
  const [before, from, to, wanted] = [walk[move - 2], walk[move - 1], walk[move], right[move]];
  if (wanted === undefined) return { sentence: msg('check.walksOn'), at: from };
  const [here, next, better] = [from, to, wanted].map(model.name);
  const sentence = msg('check.leavesWall', { move, from: here, to: next, wanted: better });
  if (move < 2) return { sentence, at: from };
  const isAhead = to - from === from - before;
  const mistake = to === before ? 'turning-back' : isAhead ? 'straight' : 'wrong-turn';
  return { sentence, at: from, mistake };
}
