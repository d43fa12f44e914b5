import type { Entries } from '../../core/containers/entries.ts';
import type { Score } from '../../core/containers/frontier.ts';
import type { Direction } from '../../core/direction.ts';
import type { Node } from '../../core/problem.ts';
import { addition, amount, capitalised } from '../../core/words.ts';
import type { Ranking } from '../../solvers/solver.ts';
import { hasCells } from '../../worlds/world.ts';
import { longestNameOn } from '../preferences.svelte.ts';
import { worded } from '../../timeline/labels.ts';
import type { Lane } from '../../timeline/lane.ts';

const ARROW: Record<Direction, string> = { up: '↑', right: '→', down: '↓', left: '←' };

/** A longer frontier is not searched for the chip of a node that is pointed at. */
const MOST_SEARCHED = 400;
const MOST_LETTERS = 12;
const SCORES_SAMPLED = 400;

const letters = new WeakMap<Lane, number>();

/** The words around a strip of chips. */
export interface Tube {
  readonly title: string;
  readonly left: string;
  readonly right: string;
  /** The order of the chips, for a listener who cannot see the ends. */
  readonly order: string;
}

/** A node, or a gap that stands for so many hidden ones. */
interface Chip {
  readonly key: string;
  readonly node?: Node;
  readonly hidden: number;
  /** It will be the next to leave. */
  readonly isNext?: boolean;
  /** A spare copy of its node, which will be dropped when its turn comes. */
  readonly isSpare?: boolean;
  readonly score?: Score;
}

export function tubeOf(lane: Lane, step: number, line = lane.run.queues[0]): Tube {
  const { frontier, lines } = lane.run;
  const { ranks } = lane.solver;
  const state = lane.stateAt(step);
  const title = capitalised(worded((line ?? frontier)?.label ?? 'trail', lane.board));
  if (state.kind === 'walker') {
    const right =
      lane.board.kind === 'puzzle' ? 'now' : `heading ${state.heading} ${ARROW[state.heading]}`;
    return { title, left: 'earlier', right, order: 'oldest first' };
  }
  switch (frontier!.takes) {
    case 'lowest': {
      const right = { g: 'g: cost so far', h: 'h: estimate', f: 'g + h = f', none: 'highest' };
      const left = ranks ? `← lowest ${ranks}` : '← lowest: out';
      return { title, left, right: right[ranks ?? 'none'], order: 'lowest first' };
    }
    case 'newest':
      return { title, left: 'bottom', right: 'top: in, out ⇄', order: 'bottom first' };
    case 'oldest': {
      const ends = title === 'Queue' ? ['front: out', 'back: in'] : ['next', 'newest'];
      const [left, right] = lines.length > 1 ? ['', ''] : ends;
      return { title, left: `← ${left}`, right: `${right} ←`, order: 'front first' };
    }
  }
}

/** A score as the search worked it out: `4`, or for A* `4+3=7`. */
export function working({ key, cost, estimate }: Score, ranks: Ranking): string {
  return ranks === 'f' ? addition(cost, estimate).replaceAll(' ', '') : amount(key);
}

/** A width that suits any chip of the run, so that none shifts the others. */
export function lettersOf(lane: Lane, hasTokens: boolean): number {
  if (!letters.has(lane)) letters.set(lane, countLetters(lane, hasTokens));
  return letters.get(lane)!;
}

function countLetters({ board, run, solver, lastStep }: Lane, hasTokens: boolean): number {
  const name = Math.min(longestNameOn(board), MOST_LETTERS) * (hasCells(board) ? 1 : 0.84);
  let longest = Math.max(name, hasTokens ? 4 : 1.5);
  const stride = Math.ceil(lastStep / SCORES_SAMPLED) || 1;
  for (let at = lastStep; solver.ranks && at >= 0; at -= stride) {
    const score = run.scoreAt(run.neighbourAt(at) ?? run.nodeAt(at), at);
    if (score) longest = Math.max(longest, working(score, solver.ranks).length * 0.8 - 0.8);
  }
  return longest;
}

/** At most `slots` chips, left to right. The ends where things happen always show. */
export function chipsOf(
  lane: Lane,
  step: number,
  slots: number,
  wanted: Node | undefined,
  line: Entries | undefined = lane.run.queues[0],
): Chip[] {
  const { frontier, trail, heap } = lane.run;
  const size = (line ?? frontier)?.sizeAt(step) ?? trail.lengthAt(step);
  const leavesAtLeft = frontier !== undefined && frontier.takes !== 'newest';
  const ofNode = (node: Node, key: number): Chip => ({ key: String(key), node, hidden: 0 });
  const inOrderOfLeaving = (from: number, to: number): Chip[] =>
    line?.entriesAt(step, from, to).map((entry) => ({
      ...ofNode(line.nodeOf(entry), entry),
      isSpare: line.leadAt(line.nodeOf(entry), step) !== entry,
      score: heap?.scoreOf(entry),
    })) ??
    frontier!
      .nodesAt(step, from, to)
      .map((node) => ({ ...ofNode(node, node), score: lane.run.scoreAt(node, step) }));
  /** The chips from one place to another, counted from the left. */
  const chips = (from: number, to: number): Chip[] => {
    if (from >= to) return [];
    let read: Chip[];
    if (!frontier) read = trail.items.slice(from, to).map((node, i) => ofNode(node, from + i));
    else if (leavesAtLeft) read = inOrderOfLeaving(from, to);
    else read = inOrderOfLeaving(size - to, size - from).reverse();
    return read.map((chip, i) => ({ ...chip, isNext: from + i === (leavesAtLeft ? 0 : size - 1) }));
  };
  const gap = (key: string, hidden: number): Chip[] => (hidden > 0 ? [{ key, hidden }] : []);
  const split = (shown: number): [number, number] => {
    const left = heap ? shown : leavesAtLeft ? Math.ceil(shown / 2) : 0;
    return [left, size - (shown - left)];
  };

  if (size <= slots) return chips(0, size);
  let [from, to] = split(slots - 1);
  const placeOfWanted = (): number => chips(from, to).findIndex((chip) => chip.node === wanted);
  const isInside = wanted !== undefined && (line ?? frontier)?.placeAt(wanted, step) === 'inside';
  if (!isInside || slots < 5 || size > MOST_SEARCHED || placeOfWanted() < 0) {
    return [...chips(0, from), ...gap('gap', to - from), ...chips(to, size)];
  }
  // The wanted node's chip comes out of the gap, so that it can be lit.
  [from, to] = split(slots - 3);
  const place = from + placeOfWanted();
  return [
    ...chips(0, from),
    ...gap('gap', place - from),
    ...chips(place, place + 1),
    ...gap('second gap', to - place - 1),
    ...chips(to, size),
  ];
}
