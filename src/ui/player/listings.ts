// A path, or another result of a run, as a list of names.
import type { Node } from '../../core/problem.ts';
import { total } from '../../core/words.ts';
import { textOf } from '../../locales/format.ts';
import { inOrder, type Message } from '../../locales/message.ts';
import { msg } from '../../locales/player.ts';
import type { Lane } from '../../timeline/lane.ts';
import { definitionOf } from '../../worlds/registry.ts';
import { longestNameOn, nameIn, pathOn } from '../preferences.svelte.ts';

export interface Listing {
  readonly name: Message;
  readonly heading: Message;
  readonly length: number;
  /** The most characters that an item takes, with its separator. */
  readonly itemWidth: number;
  write(from: number, to: number): string;
}

export function pathListing({ board }: Lane, path: readonly Node[], kind = 'path'): Listing {
  const { pathTitle, pathSeparator } = definitionOf(board);
  const name = msg('resultList.name', { kind });
  const cost = path.slice(1).reduce((sum, node, i) => sum + board.cost(path[i], node), 0);
  const figures = { moves: path.length - 1, hasCost: board.isWeighted, cost: total(cost) };
  return {
    name,
    heading: msg('resultList.path', { name: pathTitle ?? name, ...figures }),
    length: path.length,
    itemWidth: (board.moveName ? 2 : longestNameOn(board)) + pathSeparator.length,
    write: (from, to) => pathOn(board, path, from, to),
  };
}

/** All that a run has ended with. */
export function resultListings(lane: Lane): Listing[] {
  const { result, path, order, groups, edges, cycle } = lane.outcome;
  const nameOf = (node: Node): string => nameIn(lane, node);
  const listing = (kind: string, count: number, items: readonly string[]): Listing => ({
    name: msg('resultList.name', { kind }),
    heading: msg('resultList.heading', { kind, count, world: lane.board.kind }),
    length: items.length,
    itemWidth: items.reduce((most, item) => Math.max(most, item.length), 0) + 2,
    write: (from, to) => textOf(inOrder(items.slice(from, to))),
  });
  // An item for each node, so that the middle of one large group can be left out.
  const inBraces = (group: readonly Node[]): string[] =>
    group.map(
      (node, i) => `${i === 0 ? '{' : ''}${nameOf(node)}${i === group.length - 1 ? '}' : ''}`,
    );
  const edgeName = ([from, to]: readonly Node[]): string =>
    nameOf(from) + (lane.board.link?.(from, to)?.isOneWay ? '→' : '–') + nameOf(to);

  const hasPath = path.length > 0 && (result === 'found' || result === 'done');
  return [
    hasPath && pathListing(lane, path, lane.layer('marks') ? 'walk' : 'path'),
    order && listing('order', order.length, order.map(nameOf)),
    groups && listing('groups', groups.length, groups.flatMap(inBraces)),
    edges && listing('edges', edges.length, edges.map(edgeName)),
    cycle && listing('cycle', cycle.length, cycle.map(nameOf)),
  ].flatMap((each) => each || []);
}
