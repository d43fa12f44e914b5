// Goes through a source's operations, and gives up at the first that the board does not allow.
import type { Node } from '../../core/problem.ts';
import { countBy, type Time } from '../heap-object.ts';
import { OUTSIDE, type Board, type Locator } from './boards/board.ts';
import { takesFrom, type Source } from './sources/source.ts';

export interface Visit {
  readonly time: Time;
  readonly entry: number;
  readonly node: Node;
  /** The visit beneath it, where the frontier is a path. */
  readonly caller: Visit | undefined;
  end: Time;
  /** Whether it looked for its neighbours, or added one. */
  isExpanded: boolean;
  looks: number;
  /** Its looks at the node itself and for its neighbours. */
  nearLooks: number;
}

interface Followed {
  readonly nodes: Node[];
  readonly addedBy: (Visit | undefined)[];
  readonly visits: Visit[];
}

export function followSource(source: Source, board: Board, locator: Locator): Followed | undefined {
  const { nodes, addedBy, visits }: Followed = { nodes: [], addedBy: [], visits: [] };
  let current: Visit | undefined;
  let waiting = 0;
  let next = 0;
  let putsBack = false;

  function lookUntil(time: Time): void {
    if (!current) return;
    const { looks } = board;
    next = Math.max(next, countBy(looks, current.time));
    for (; next < looks.length && looks[next].time <= time; next++) {
      if (current.node === OUTSIDE) continue;
      const isExpanding = board.isExpanding(current.node, looks[next].node);
      current.isExpanded ||= isExpanding;
      // A stack of iterators reads a node's edges just before it pushes that node.
      const isAhead = source.kind === 'path' && board.mayMove(current.node, looks[next].node);
      current.nearLooks += Number(isExpanding || isAhead || looks[next].node === current.node);
      current.looks++;
    }
  }

  for (const { time, event, entry, isStart } of source.operations) {
    if (event === 'add' || event === 'push') {
      const { datum, time: complete, node = locator.find(datum, complete) } = source.entries[entry];
      if (node === undefined || current?.node === OUTSIDE) return undefined;
      nodes[entry] = node;
      const isMove = current && (node === OUTSIDE || board.mayMove(current.node, node));
      // One kind of depth-first search puts a node back on its stack, before any neighbour.
      const isPutBack = event === 'add' && node === current?.node && addedBy[entry - 1] !== current;
      putsBack ||= isPutBack && !isMove;
      if ((isMove || isPutBack) && !isStart) (addedBy[entry] = current!).isExpanded = true;
      else if (current && (event === 'push' || waiting > 0)) return undefined;
      waiting++;
    }
    if (event === 'drop' || event === 'take') waiting--;
    if (event === 'add' || event === 'drop') continue;

    lookUntil(time);
    if (current && event !== 'push') current.end = time;
    if (event === 'pop') current = current?.caller;
    else {
      const caller = event === 'push' ? current : undefined;
      const counts = { isExpanded: false, looks: 0, nearLooks: 0 };
      visits.push(
        (current = { time, entry, node: nodes[entry], caller, end: Infinity, ...counts }),
      );
    }
  }
  lookUntil(source.end);
  return putsBack && !takesFrom(source.operations, 'newest')
    ? undefined
    : { nodes, addedBy, visits };
}
