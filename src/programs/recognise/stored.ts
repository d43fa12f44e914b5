// Finds the distances and the parents that a program stored, by checking each of its tables against the board.
import type { Node } from '../../core/problem.ts';
import { numberOf } from '../heap-object.ts';
import type { Cost, Increase } from './boards/board.ts';
import { visitAt, type Walk } from './check.ts';
import type { Visit } from './follow-source.ts';
import type { ProgramIndex } from './program.ts';
import { firstVisitOf } from './sources/source.ts';
import { tablesIn, withFields, type NodeTable, type NodeWrite } from './tables.ts';
import { isClose, isObject } from './values.ts';

interface Distances {
  readonly table: NodeTable;
  readonly writes: readonly (NodeWrite & { readonly value: number })[];
  /** Undefined if it counts moves on a board with other costs. */
  readonly cost: Cost | undefined;
}

export interface Stored {
  /** Those with costs first, and then the fullest. */
  readonly distances: readonly Distances[];
  readonly parents: readonly (NodeWrite & { readonly parent: Node })[];
  readonly tables: readonly NodeTable[];
  readonly entryTables: readonly NodeTable[];
}

/** A table must have a value for this share of the visited nodes. */
const LEAST_COVERED = 0.6;

export function storedBy(walk: Walk, program: ProgramIndex): Stored {
  const { source, board, nodes, operations } = walk;
  const tables = tablesIn(program, board, firstVisitOf(source), source.end);
  // An entry that is only a node holds nothing else.
  const [{ datum: sample, time: sampled }] = source.entries;
  const parts = isObject(sample) && sample.kind === 'tuple' ? sample.itemsAt(sampled) : [];
  const isBare = parts.length === 2 && String(walk.locator.fields.map(String).sort()) === '0,1';
  const writes = operations
    .filter(({ event }) => event === 'add' || event === 'push')
    .map(({ entry }) => {
      const { time, datum } = source.entries[entry];
      return { time, node: nodes[entry], value: datum, entry };
    });
  const entryTables = source.kind === 'table' || isBare ? [] : withFields({ writes });
  const isNodeField = ({ field }: NodeTable): boolean =>
    walk.locator.fields.some((each) => String(each) === String(field));
  const all = [...tables, ...entryTables.filter((table) => !isNodeField(table))];

  const distances = all.flatMap((table) => distancesIn(table, walk) ?? []);
  const isWeighted = ({ cost }: Distances): boolean =>
    walk.addedBy.some((by, entry) => by && cost && cost(by.node, nodes[entry]) !== 1);
  // A table that is read with rows for columns may fit too, but less of it does.
  const fit = ({ writes: all }: Distances): number => {
    const written = new Set(all.map(({ node }) => node));
    const hasStart = all[0].node === walk.order[0];
    return walk.order.filter((node) => written.has(node)).length + Number(hasStart);
  };
  let parents: Stored['parents'] | undefined;
  for (const table of all) parents ??= parentsIn(table, walk);
  return {
    distances: distances.sort(
      (one, other) => Number(isWeighted(other)) - Number(isWeighted(one)) || fit(other) - fit(one),
    ),
    parents: parents ?? [],
    tables,
    entryTables: all.slice(tables.length),
  };
}

/** The visit from which the search had come to the node of a write. Undefined for a start. */
function originOf({ time, node, entry }: NodeWrite, walk: Walk): Visit | undefined {
  const current = visitAt(walk, time);
  if (current?.node === node) return walk.addedBy[entry ?? current.entry];
  if (current && walk.board.mayMove(current.node, node)) return current;
  return entry === undefined ? undefined : walk.addedBy[entry];
}

function covers(writes: readonly NodeWrite[], { order }: Walk): boolean {
  const written = new Set(writes.map(({ node }) => node));
  const reached = order.slice(1);
  return reached.filter((node) => written.has(node)).length >= reached.length * LEAST_COVERED;
}

function distancesIn(table: NodeTable, walk: Walk): Distances | undefined {
  const first = firstVisitOf(walk.source);
  const starts = new Set(walk.nodes.filter((_, entry) => !walk.addedBy[entry]));
  const byNode = new Map<Node, number>();
  const byEntry = new Map<number | undefined, number>();
  const increases: Increase[] = [];
  const writes: (NodeWrite & { value: number })[] = [];

  // An entry may be given its distance just after it is made, so only its last value in a visit counts.
  const visitOf = (write: NodeWrite): string =>
    `${write.entry ?? `node ${write.node}`} ${visitAt(walk, write.time)?.time}`;
  for (const write of new Map(table.writes.map((each) => [visitOf(each), each])).values()) {
    const { node, entry, time } = write;
    const value = numberOf(write.value);
    const origin = originOf(write, walk);
    // Before the search, only the value of a start means anything, or one that its visit gave.
    if (
      time <= first &&
      !(origin && time < first && value! > 0) &&
      node !== walk.order[0] &&
      !(starts.has(node) && (value === 0 || walk.source.kind === 'table'))
    )
      continue;
    if (value === undefined || Math.abs(value) >= Number.MAX_SAFE_INTEGER) continue;
    if (origin) {
      const isFirst = origin.node === walk.order[0];
      const before = byEntry.get(origin.entry) ?? byNode.get(origin.node) ?? (isFirst ? 0 : NaN);
      // A scan may write each neighbour's distance again, changed or not.
      const isSame = entry === undefined && isClose(byNode.get(node)!, value);
      if (!isSame && origin.node !== node)
        increases.push({ from: origin.node, to: node, by: value - before });
    } else if (!starts.has(node)) return undefined;
    byNode.set(node, value);
    if (entry !== undefined) byEntry.set(entry, value);
    writes.push({ ...write, value });
  }
  if (!increases.some(({ by }) => by > 0) || !covers(writes, walk)) return undefined;
  const cost = walk.moves.costsFor(increases);
  return cost || increases.every(({ by }) => by === 1) ? { table, writes, cost } : undefined;
}

function parentsIn(table: NodeTable, walk: Walk): Stored['parents'] | undefined {
  const first = firstVisitOf(walk.source);
  const later = table.writes.filter((write) => write.time > first && originOf(write, walk));
  const given = later.filter(({ value }) => value !== null);
  // A start that is expanded before the loop may be the parent of its neighbours by then.
  const early = table.writes.filter((write) => write.time < first && originOf(write, walk));
  if (given.length === 0 || !covers([...early, ...given], walk)) return undefined;
  const visitedAt = new Map(walk.visits.toReversed().map(({ node, time }) => [node, time]));

  for (const { find } of walk.board.locators(given[0].value, given[0].time)) {
    const isParent = ({ node, value, time }: NodeWrite): boolean => {
      const parent = find(value, time)!;
      return visitedAt.get(parent)! <= time && walk.board.mayMove(parent, node);
    };
    // A constant, such as a flag of 1 in a graph with a node 1, is right only by chance.
    const isFrom = (write: NodeWrite): boolean =>
      find(write.value, write.time) === originOf(write, walk)!.node;
    if (given.every(isParent) && given.filter(isFrom).length * 2 > given.length)
      return [...early.filter(isFrom), ...given].map((write) => ({
        ...write,
        parent: find(write.value, write.time)!,
      }));
  }
  return undefined;
}
