// Finds the number by which a search chose its next node, if there is one.
import type { Node } from '../../core/problem.ts';
import { countBy, numberOf, type Time } from '../heap-object.ts';
import type { Walk } from './check.ts';
import type { ProgramIndex } from './program.ts';
import { firstVisitOf } from './sources/source.ts';
import type { Stored } from './stored.ts';
import type { NodeTable, NodeWrite } from './tables.ts';
import { groupBy, isClose, recordOf } from './values.ts';

export type Heuristic = (node: Node) => number | undefined;

export interface Ranking {
  /** The cost so far, the heuristic, their sum, or something else. */
  readonly by: 'g' | 'h' | 'f' | 'other';
  /** It is the first item of each entry, by which a heap sorts. */
  readonly isFirstItem?: boolean;
  readonly heuristic?: Heuristic;
  /** The writes after which an entry's key may have changed. */
  readonly writes: readonly NodeWrite[];
  keyOf(entry: number, time: Time): number | undefined;
}

/** So many entries are compared for each key, which is plenty to rule a wrong one out. */
const MOST_COMPARED = 100_000;

/** Those under which each entry taken had the lowest key, the surest first. */
export function rankingsOf(walk: Walk, stored: Stored, program: ProgramIndex): Ranking[] {
  const [distances] = stored.distances;
  const along = costsAlong(walk);
  const g: Ranking['keyOf'] = distances ? lookUp(distances.table, walk) : (entry) => along[entry];
  const isDistance = (table: NodeTable): boolean => stored.distances.some((d) => d.table === table);
  const heuristics = heuristicsIn(walk, stored, program);
  const last = walk.visits.at(-1)!;
  const firstVisits = [...groupBy(walk.visits, ({ node }) => node).values()].map(
    ([visit]) => visit,
  );
  const known = [...heuristics, ...walk.moves.heuristics(last.node)];
  const hasChanges = ({ writes }: NodeTable): boolean =>
    writes.some(({ time }) => time > firstVisitOf(walk.source));

  const kept = [...stored.entryTables, ...stored.tables.filter(hasChanges)]
    .map((table) => ({ table, keyOf: lookUp(table, walk) }))
    .filter(({ keyOf }) => takesLowest(walk, keyOf))
    .map(({ table, keyOf }): Ranking => {
      const common = { keyOf, writes: table.writes, isFirstItem: String(table.field) === '0' };
      if (isDistance(table)) return { ...common, by: 'g' };
      const rest = (entry: number, time: Time): number =>
        keyOf(entry, time)! - (g(entry, time) ?? along[entry]);
      for (const [by, part] of [['f', rest] as const, ['h', keyOf] as const]) {
        // A start is often added with 0, whatever its heuristic is.
        const values = firstVisits.slice(1).map((v) => [v.node, part(v.entry, v.time)!] as const);
        const heuristic = known.find((h) =>
          values.every(([node, value]) => isClose(h(node)!, value)),
        );
        const own = new Map(values);
        const endsAtZero = isClose(values.at(-1)?.[1] ?? 1, 0) && values.some(([, n]) => n > 0);
        if (heuristic || (endsAtZero && values.every(([n, value]) => isClose(own.get(n)!, value))))
          return { ...common, by, heuristic };
      }
      return { ...common, by: 'other' };
    });

  // A program may work its key out each time that it chooses, and never store it.
  const writes = distances?.table.writes ?? [];
  const computed = heuristics.flatMap((heuristic): Ranking[] => {
    const h = (entry: number): number | undefined => heuristic(walk.nodes[entry]);
    const f: Ranking['keyOf'] = (entry, time) => g(entry, time)! + h(entry)!;
    return [
      { by: 'f', heuristic, writes, keyOf: f },
      { by: 'h', heuristic, writes: [], keyOf: h },
    ];
  });
  const geometric = walk.moves.heuristics(last.node).flatMap((heuristic): Ranking[] => {
    const h = (entry: number): number => heuristic(walk.nodes[entry]);
    if (kept.some(({ by }) => by !== 'other')) return [];
    return [
      distances
        ? { by: 'f', writes, keyOf: (e, t) => g(e, t)! + h(e) }
        : { by: 'h', writes, keyOf: h },
    ];
  });
  const isWeighted = along.some(
    (cost, entry) => cost - along[walk.addedBy[entry]?.entry ?? entry] > 1,
  );
  const summed: Ranking[] = isWeighted && !distances ? [{ by: 'g', writes, keyOf: g }] : [];
  // A program that keeps no costs is more likely to go by the heuristic alone.
  const hasKeptKey =
    kept.some(({ by }) => by === 'h') && !distances && !kept.some(({ by }) => by === 'f');
  const likeliest = hasKeptKey ? ['h', 'f', 'g', 'other'] : ['f', 'g', 'h', 'other'];
  const order = ({ by, isFirstItem }: Ranking): number =>
    isFirstItem && by !== 'other' ? -1 : likeliest.indexOf(by);
  return [
    ...kept,
    ...[...computed, ...geometric, ...summed].filter(({ keyOf }) => takesLowest(walk, keyOf)),
  ].sort((one, other) => order(one) - order(other));
}

/** The cost of the path by which each entry was added. */
function costsAlong({ addedBy, nodes, moves }: Walk): number[] {
  const cost = moves.costsFor([])!;
  const sums: number[] = [];
  nodes.forEach((node, entry) => {
    const by = addedBy[entry];
    sums[entry] = by ? sums[by.entry] + cost(by.node, node) : 0;
  });
  return sums;
}

function lookUp({ writes, field }: NodeTable, { nodes }: Walk): Ranking['keyOf'] {
  const histories = groupBy(writes, ({ entry, node }) => (field ? entry : node));
  return (entry, time) => {
    const history = histories.get(field ? entry : nodes[entry]) ?? [];
    return numberOf(history[Math.max(field ? 0 : -1, countBy(history, time) - 1)]?.value);
  };
}

function takesLowest({ operations }: Walk, keyOf: Ranking['keyOf']): boolean {
  const waiting = new Set<number>();
  let compared = 0;
  for (const { event, entry, time } of operations) {
    if (event === 'add') waiting.add(entry);
    else waiting.delete(entry);
    if (event !== 'take' || waiting.size === 0) continue;
    // The first node may be chosen before it has a key.
    const key = keyOf(entry, time) ?? (compared === 0 ? -Infinity : NaN);
    for (const other of waiting)
      if (!(key <= (keyOf(other, time) ?? Infinity) + 1e-6)) return false;
    if ((compared += waiting.size) > MOST_COMPARED) break;
  }
  return compared > 0;
}

/** Numbers for each node that the search consulted and never changed: a table, or a function's results. */
function heuristicsIn(walk: Walk, { tables }: Stored, program: ProgramIndex): Heuristic[] {
  const { source, board, order } = walk;
  const from = firstVisitOf(source);
  const during = (time: Time): boolean => time > from && time <= source.end;
  const constant = tables
    .filter(({ object }) => !object || program.readsOf(object).some(({ time }) => during(time)))
    .filter(
      ({ object, writes }) =>
        (!object || object !== board.object) && writes.every(({ time }) => time <= from),
    )
    .map(({ writes }) => new Map(writes.map(({ node, value }) => [node, numberOf(value)])));

  const results = program.functions.flatMap((all) => {
    const calls = all.filter(({ called }) => during(called));
    if (calls.length === 0 || calls.some(({ result }) => numberOf(result) === undefined)) return [];
    const records = calls.map(({ parameters, began }) => recordOf(parameters, began));
    return board.locators(records[0], calls[0].began).flatMap(({ find }) => {
      const values = new Map<Node | undefined, number | undefined>();
      const isFunctionOfNode = calls.every(({ result, began }, i) => {
        const node = find(records[i], began);
        if (!values.has(node)) values.set(node, numberOf(result));
        return values.get(node) === numberOf(result);
      });
      return isFunctionOfNode ? [values] : [];
    });
  });
  return (
    [...constant, ...results]
      .filter((values) => order.slice(2).every((node) => values.get(node) !== undefined))
      .filter((values) => [...values.values()].some(Boolean))
      // On a maze, numbers that hardly differ are its walls or its costs.
      .filter((values) => !board.width || new Set(values.values()).size > 2)
      .map((values) => (node) => values.get(node))
  );
}
