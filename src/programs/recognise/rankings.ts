// Finds the number by which a search chose its next node, if there is one.
import { countBy, numberOf, type Time } from '../heap-object.ts';
import type { Walk } from './check.ts';
import { heuristicsIn, type Heuristic } from './heuristics.ts';
import type { ProgramIndex } from './program.ts';
import { firstVisitOf } from './sources/source.ts';
import type { Stored } from './stored.ts';
import type { NodeTable, NodeWrite } from './tables.ts';
import { groupBy, isClose } from './values.ts';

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

type Key = Ranking['keyOf'];

/** Those under which each entry taken had the lowest key, the surest first. */
export function rankingsOf(walk: Walk, stored: Stored, program: ProgramIndex): Ranking[] {
  const [distances] = stored.distances;
  const along = costsAlong(walk);
  const storedCost = lookUp(distances?.table ?? { writes: [] }, walk);
  const g: Key = (entry, time) => storedCost(entry, time) ?? along[entry];
  const writes = distances?.table.writes ?? [];
  const given = heuristicsIn(walk, stored, program);
  const geometric = walk.moves.heuristics(walk.visits.at(-1)!.node);
  const holds = ({ keyOf }: Pick<Ranking, 'keyOf'>): boolean => takesLowest(walk, keyOf);

  const first = firstVisitOf(walk.source);
  const changing = stored.tables.filter((table) => table.writes.some(({ time }) => time > first));
  const kept = [...stored.entryTables, ...changing]
    .map((table) => ({ table, keyOf: lookUp(table, walk) }))
    .filter(holds)
    .map(({ table, keyOf }): Ranking => {
      const isDistance = stored.distances.some((each) => each.table === table);
      const meaning = isDistance
        ? { by: 'g' as const }
        : meaningOf(keyOf, g, [...given, ...geometric], walk);
      return { ...meaning, keyOf, writes: table.writes, isFirstItem: String(table.field) === '0' };
    });
  const keeps = (by: Ranking['by']): boolean => kept.some((each) => each.by === by);

  // A program may work its key out each time that it chooses, and never store it.
  const f = (h: Heuristic): Ranking => ({
    by: 'f',
    writes,
    keyOf: (entry, time) => g(entry, time)! + h(walk.nodes[entry])!,
  });
  const hAlone = (h: Heuristic): Ranking => ({
    by: 'h',
    writes: [],
    keyOf: (entry) => h(walk.nodes[entry]),
  });
  const isWeighted = along.some(
    (cost, entry) => cost - along[walk.addedBy[entry]?.entry ?? entry] > 1,
  );
  const computed: Ranking[] = [
    ...given.flatMap((heuristic) => [f, hAlone].map((make) => ({ ...make(heuristic), heuristic }))),
    ...(kept.every(({ by }) => by === 'other') ? geometric.map(distances ? f : hAlone) : []),
    ...(isWeighted && !distances ? [{ by: 'g', writes, keyOf: g } as const] : []),
  ];

  // A program that keeps no costs is more likely to go by its heuristic alone.
  const likeliest = (keeps('h') || !isWeighted) && !keeps('f') && !distances ? 'hfg' : 'fgh';
  const placeOf = ({ by, isFirstItem }: Ranking): number =>
    by === 'other' ? likeliest.length : isFirstItem ? -1 : likeliest.indexOf(by);
  const all = [...kept, ...computed.filter(holds)].sort((a, b) => placeOf(a) - placeOf(b));
  // A key that is never below the stored cost has some heuristic in it.
  const isAboveCost = ({ keyOf }: Ranking): boolean =>
    walk.visits.slice(1).every(({ entry, time }) => keyOf(entry, time)! >= g(entry, time)!);
  return all[0]?.by === 'other' && distances?.cost && isAboveCost(all[0])
    ? [{ ...all[0], by: 'f', isFirstItem: false }]
    : all;
}

/** Whether a key is a heuristic, or the cost plus one. A heuristic is one that we know, or is 0 at the goal. */
function meaningOf(
  keyOf: Key,
  g: Key,
  known: readonly Heuristic[],
  walk: Walk,
): Pick<Ranking, 'by' | 'heuristic'> {
  // A start is often added with 0, whatever its heuristic is.
  const visits = [...groupBy(walk.visits, ({ node }) => node).values()]
    .slice(1)
    .map(([visit]) => visit);
  for (const by of ['f', 'h'] as const) {
    const values = visits.map(
      ({ entry, time }) => keyOf(entry, time)! - (by === 'f' ? g(entry, time)! : 0),
    );
    const heuristic = known.find((h) =>
      visits.every(({ node }, i) => isClose(h(node)!, values[i])),
    );
    const endsAtZero =
      isClose(values.at(-1) ?? 1, 0) &&
      values.some((value) => value > 0) &&
      values.every((value) => value > -1e-6);
    if (heuristic || endsAtZero) return { by, heuristic };
  }
  return { by: 'other' };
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

function lookUp({ writes, field }: NodeTable, { nodes }: Walk): Key {
  const histories = groupBy(writes, ({ entry, node }) => (field ? entry : node));
  return (entry, time) => {
    const history = histories.get(field ? entry : nodes[entry]) ?? [];
    return numberOf(history[Math.max(field ? 0 : -1, countBy(history, time) - 1)]?.value);
  };
}

function takesLowest({ operations, source }: Walk, keyOf: Key): boolean {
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
  // With one node waiting at a time, only a frontier that the program keeps can show a key.
  return compared > 0 || source.kind === 'container';
}
