// A path, or another result of a run, as a list of names.
import type { Node } from '../core/problem.ts';
import { total } from '../core/words.ts';
import { textOf } from '../locales/format.ts';
import { inOrder, type Message } from '../locales/message.ts';
import { msg } from '../locales/player.ts';
import type { ResultList } from '../solvers/solver.ts';
import type { Naming } from '../worlds/cell-names.ts';
import { longestName, writePath } from '../worlds/names.ts';
import { definitionOf } from '../worlds/registry.ts';
import { edgeName, reportsCost } from './edge-names.ts';
import type { Lane } from './lane.ts';
import { laneNodeName } from './node-names.ts';
import { resultTitle } from './results.ts';

export interface Listing {
  /** The list in the outcome that it shows, unless it is a path. */
  readonly list?: ResultList;
  readonly name: Message;
  readonly heading: Message;
  readonly length: number;
  /** The most characters that an item takes, with its separator. */
  readonly itemWidth: number;
  write(from: number, to: number): string;
}

export function pathListing(
  { board }: Lane,
  path: readonly Node[],
  naming?: Naming,
  kind = 'path',
): Listing {
  const { pathTitle, pathSeparator } = definitionOf(board);
  const name = msg('resultList.name', { kind });
  // A path can have a million cells, so a cost that is not shown is not added up.
  const cost = board.isWeighted
    ? path.slice(1).reduce((sum, node, i) => sum + board.cost(path[i], node), 0)
    : 0;
  const figures = { moves: path.length - 1, hasCost: board.isWeighted, cost: total(cost) };
  return {
    name,
    heading: msg('resultList.path', { name: pathTitle ?? name, ...figures }),
    length: path.length,
    itemWidth: (board.moveName ? 2 : longestName(board, naming)) + pathSeparator.length,
    write: (from, to) => writePath(board, path, naming, from, to),
  };
}

/** All that a run has ended with. Only the names on show are written, since a list can hold millions. */
export function resultListings(lane: Lane, naming?: Naming): Listing[] {
  const { board, outcome } = lane;
  const { result, path, order, groups, edges, cycle, nodes } = outcome;
  const nameOf = (node: Node): string => laneNodeName(lane, node, naming);
  const longest = longestName(board, naming);
  function listing(list: ResultList, length: number, itemAt: (i: number) => string): Listing {
    const name = resultTitle(lane, list);
    const count = list === 'groups' ? groups!.length : length;
    const hasCost = (list === 'edges' || list === 'cycle') && reportsCost(lane);
    // "Groups, 3 groups" would say it twice.
    const isBare = !lane.solver.results?.[list] && list !== 'order' && list !== 'cycle';
    const size = msg('resultList.size', { list, count, world: board.kind });
    const heading =
      count === 0
        ? msg('resultList.none', { name })
        : msg('resultList.heading', { name, size, isBare, hasCost, cost: total(outcome.cost) });
    return {
      list,
      name,
      heading,
      length,
      itemWidth: list === 'edges' ? 2 * longest + 3 : longest + (list === 'groups' ? 3 : 2),
      write: (from, to) =>
        textOf(inOrder(Array.from({ length: to - from }, (_, i) => itemAt(from + i)))),
    };
  }
  const ofNodes = (list: ResultList, some: readonly Node[]): Listing =>
    listing(list, some.length, (i) => nameOf(some[i]));

  const hasPath = path.length > 0 && (result === 'found' || result === 'done');
  return [
    hasPath && pathListing(lane, path, naming, lane.layer('marks') ? 'walk' : 'path'),
    order && ofNodes('order', order),
    groups &&
      listing(
        'groups',
        groups.reduce((sum, group) => sum + (group.length || 1), 0),
        (i) => inBraces(groups, i, nameOf),
      ),
    edges && listing('edges', edges.length, (i) => edgeName(lane, edges[i], nameOf)),
    cycle !== undefined && ofNodes('cycle', cycle ?? []),
    nodes && ofNodes('nodes', nodes),
  ].flatMap((each) => each || []);
}

/** Each node is an item, so that the middle of one large group can be left out. So is an empty group. */
function inBraces(
  groups: readonly (readonly Node[])[],
  index: number,
  nameOf: (node: Node) => string,
): string {
  let [group, place] = [0, index];
  while (place >= (groups[group].length || 1)) place -= groups[group++].length || 1;
  const { length, [place]: node } = groups[group];
  if (length === 0) return '{}';
  return `${place === 0 ? '{' : ''}${nameOf(node)}${place === length - 1 ? '}' : ''}`;
}
