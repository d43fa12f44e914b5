// What a lane writes beside a graph's nodes and edges.
import type { Node } from '../../core/problem.ts';
import { amount } from '../../core/words.ts';
import type { Link } from '../../worlds/graph/graph.ts';
import type { World } from '../../worlds/world.ts';
import type { Lane } from '../../timeline/lane.ts';
import type { Captions } from './sketch.ts';
import { widthOf } from './text-box.ts';

/** Past this many nodes, sums would make the type too small to project. The frontier still has them. */
const MOST_WITH_SUMS = 12;
export const isCrowded = (board: World): boolean => board.size > MOST_WITH_SUMS;

/** Its times in a depth-first search, its score in a best-first one, or else its distance. */
export function noteOn(lane: Lane, node: Node, step: number): string {
  const label = lane.layer('label');
  return label?.caption?.(node, step, isCrowded(lane.board)) ?? String(label?.at(node, step) ?? '');
}

/** Its kind, once depth-first search has found it to be off the tree, or else its cost. */
export function wordOn(lane: Lane, link: Link, step: number): string {
  const kind = lane.layer('edgeLabel')?.at(link.from, link.to, step);
  if (kind && kind !== 'tree') return String(kind);
  return lane.board.isWeighted ? amount(link.cost) : '';
}

export function longestCaptions(lane: Lane): Captions {
  const { run, lastStep, board } = lane;
  const longer = (one: string, other: string): string =>
    widthOf(other) > widthOf(one) ? other : one;
  const heap = run.queues.find((queue) => queue.hasPriorities);
  const notes: string[] = [];
  for (let entry = 0; heap && entry < heap.countAt(lastStep); entry++) {
    const node = heap.nodeOf(entry);
    notes[node] = longer(notes[node] ?? '', noteOn(lane, node, heap.cameAt(entry)));
  }
  // A search that forgets may write on any node what it writes on those of its last route.
  const forgets = run.frontier?.forgets;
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
