// What a lane writes beside a graph's nodes and edges.
import type { Node } from '../../core/problem.ts';
import { amount } from '../../core/words.ts';
import { estimator } from '../../solvers/common/heuristic.ts';
import type { Link } from '../../worlds/graph/graph.ts';
import type { World } from '../../worlds/world.ts';
import { working } from '../player/chips.ts';
import type { Lane } from '../../timeline/lane.ts';
import type { Captions } from './sketch.ts';
import { widthOf } from './text-box.ts';

/** Past this many nodes, sums would make the type too small to project. The frontier still has them. */
const MOST_WITH_SUMS = 12;
export const isCrowded = (board: World): boolean => board.size > MOST_WITH_SUMS;

/** Its times in a depth-first search, its score in a best-first one, or else its distance. */
export function noteOn(lane: Lane, node: Node, step: number): string {
  const { run, solver, depthFirst } = lane;
  if (depthFirst) {
    const { discovered, finished } = depthFirst.timesAt(node, step);
    return discovered ? `${discovered}/${finished ?? '–'}` : '';
  }
  if (!run.hasDistances) return '';
  if (!solver.ranks) return String(run.distanceAt(node, step) ?? '');
  const score = run.scoreAt(node, step);
  if (score && solver.ranks === 'f' && !isCrowded(lane.board)) return working(score, 'f');
  // The letter tells it from an edge's cost.
  if (score && solver.ranks !== 'h') return `${solver.ranks}=${amount(score.key)}`;
  return solver.ranks === 'g'
    ? ''
    : `h=${amount(estimator(solver, lane.board, lane.options)(node))}`;
}

/** Its kind, once depth-first search has found it to be off the tree, or else its cost. */
export function wordOn({ board, depthFirst }: Lane, link: Link, step: number): string {
  const kind = depthFirst?.kindAt(link, step);
  if (kind && kind !== 'tree') return kind;
  return board.isWeighted ? amount(link.cost) : '';
}

export function longestCaptions(lane: Lane): Captions {
  const { run, lastStep, board } = lane;
  const longer = (one: string, other: string): string =>
    widthOf(other) > widthOf(one) ? other : one;
  const { heap } = run;
  const notes: string[] = [];
  for (let entry = 0; heap && entry < heap.countAt(lastStep); entry++) {
    const node = heap.nodeOf(entry);
    notes[node] = longer(notes[node] ?? '', noteOn(lane, node, heap.cameAt(entry)));
  }
  // A search that forgets may write on any node what it writes on those of its last route.
  const forgets = run.routes || run.deepenings;
  const onRoute = lane.outcome.path.map((node) => noteOn(lane, node, lastStep));
  const anyDepth = forgets ? onRoute.reduce(longer, String(board.size - 1)) : '';
  return {
    note: (node) =>
      [notes[node] ?? '', anyDepth, noteOn(lane, node, -1), noteOn(lane, node, lastStep)].reduce(
        longer,
      ),
    isNoteLate: noteOn(lane, board.start, -1) === '',
    edge: (link) => longer(wordOn(lane, link, -1), wordOn(lane, link, lastStep)),
  };
}
