// Lists what a player must show of a search, in the order of time.
import type { Node } from '../../core/problem.ts';
import { countBy } from '../heap-object.ts';
import type { Walk } from './check.ts';
import type { Ranking } from './rankings.ts';
import type { SearchChange } from './recognition.ts';
import type { Stored } from './stored.ts';
import type { NodeWrite } from './tables.ts';
import { byTime, groupBy } from './values.ts';

/** A program that never marks may add a node very often. Only its latest entries are compared. */
const MOST_COPIES = 16;

/** `firstEntry` is the number that its first entry gets. */
export function changesOf(
  walk: Walk,
  stored: Stored,
  ranking: Ranking | undefined,
  firstEntry: number,
): SearchChange[] {
  const { nodes, operations } = walk;
  const adds = operations.filter(({ event }) => event === 'add');
  const numbers = new Map(adds.map(({ entry }, i) => [entry, firstEntry + i]));
  const moves = operations.map(({ time, event, entry, isDirect }): SearchChange => {
    const common = { time, node: nodes[entry], ...(isDirect && { isDirect }) };
    return event === 'push' || event === 'pop'
      ? { ...common, event }
      : { ...common, event, entry: numbers.get(entry)! };
  });

  const leaves = new Map(operations.filter((o) => o.event !== 'add').map((o) => [o.entry, o.time]));
  const leaving = (entry: number): number => leaves.get(entry) ?? Infinity;
  const addsOf = groupBy(adds, ({ entry }) => nodes[entry]);
  const writesOf = groupBy(ranking?.writes ?? [], ({ entry, node }) => entry ?? `node ${node}`);
  const priorities = adds.flatMap(({ entry, time: added }) => {
    const writes = writesOf.get(entry) ?? writesOf.get(`node ${nodes[entry]}`) ?? [];
    const times = writes.map(({ time }) => time).filter((t) => t > added && t < leaving(entry));
    return [added, ...times].flatMap((time): SearchChange[] => {
      const [node, priority] = [nodes[entry], ranking?.keyOf(entry, time)];
      if (priority === undefined || Number.isNaN(priority)) return [];
      return [{ time, node, event: 'priority', entry: numbers.get(entry)!, priority }];
    });
  });

  const visitedAt = new Map(walk.visits.toReversed().map(({ node, time }) => [node, time]));
  const taken = new Set(walk.visits.map(({ entry }) => entry));
  /** Of the entries for one node, the board shows the values of the one that leaves first. */
  function isShown({ entry, node, time }: NodeWrite): boolean {
    if (!walk.moves.isOpen(node)) return false;
    if (entry === undefined || !numbers.has(entry)) return true;
    if (visitedAt.get(node)! < time) return taken.has(entry) && time > leaving(entry);
    const earlier = addsOf.get(node)!;
    const place = countBy(earlier, time);
    return earlier
      .slice(Math.max(0, place - MOST_COPIES), place)
      .every(
        (add) =>
          add.entry >= entry || leaving(add.entry) < time || leaving(add.entry) > leaving(entry),
      );
  }
  const distances = (stored.distances[0]?.writes ?? [])
    .filter(isShown)
    .map(({ time, node, value }): SearchChange => ({
      time,
      node,
      event: 'distance',
      distance: value,
    }));
  const parents = stored.parents
    .filter(isShown)
    .map(({ time, node, parent }): SearchChange => ({ time, node, event: 'parent', parent }));
  return [...moves, ...priorities, ...distances, ...parents].sort(byTime);
}

/** For a program that begins with the costs of its start's edges, written by hand. */
export function withVisitTo(node: Node, changes: readonly SearchChange[]): SearchChange[] {
  const later = changes.map((each) =>
    'entry' in each ? { ...each, entry: each.entry + 1 } : each,
  );
  const place = changes.findIndex(({ event }) => event === 'add');
  const { time } = changes[place];
  return later.toSpliced(place, 0, { time, node, event: 'take', entry: 0, isDirect: true });
}

export function renumbered(change: SearchChange, nodeFor: (node: Node) => Node): SearchChange {
  const moved = { ...change, node: nodeFor(change.node) };
  return moved.event === 'parent' ? { ...moved, parent: nodeFor(moved.parent) } : moved;
}
