// The order of work that each search keeps, and the orders that mistakes give instead.
import type { Node } from '../../core/problem.ts';
import { amount } from '../../core/words.ts';
import { msg } from '../../locales/checks.ts';
import type { Message } from '../../locales/message.ts';
import type { CodeMistake } from '../code-mistakes.ts';
import type { Search } from './definition.ts';
import { isMaze, type Model } from './model.ts';
import { outOfTurn, type Key, type Order, type OutOfTurn } from './orders.ts';

/** The task asks for the first, but the others never overestimate either. */
const DISTANCES: ((rows: number, columns: number) => number)[] = [
  (rows, columns) => rows + columns,
  Math.hypot,
  Math.max,
  (rows, columns) => Math.max(rows, columns) + (Math.SQRT2 - 1) * Math.min(rows, columns),
];

function heuristicsOf(model: Model): Key[] {
  const { board } = model;
  if (!isMaze(board)) return [(node) => board.h?.[model.name(node)] ?? 0];
  return DISTANCES.map((distance) => (node) => {
    const [row, column] = model.cellOf(node);
    return distance(Math.abs(row - board.goal[0]), Math.abs(column - board.goal[1]));
  });
}

/** Each key that a right search may go by, the usual one first. None if this board cannot tell. */
function rightKeys(search: Search, model: Model): Key[] {
  const g: Key = (node) => model.distance(node);
  // On a tree, every kind of DFS takes the deepest node that waits.
  if (search === 'dfs') return model.cycleCount === 0 ? [(node) => -g(node)] : [];
  if (search === 'bfs') return [g];
  if (search === 'wall-follower') return [];
  // Paying for a cell on leaving it gives the same paths.
  const onLeaving: Key = (node) => g(node) - model.cost(model.neighbours(node)[0], node);
  const costs = model.kind === 'maze' ? [g, onLeaving] : [g];
  if (search === 'dijkstra') return costs;
  return costs.flatMap((cost) => heuristicsOf(model).map((h) => (node) => cost(node) + h(node)));
}

export const hasOrder = (search: Search, model: Model): boolean =>
  rightKeys(search, model).length > 0;

/** Where the likeliest reading goes wrong, if every reading does. */
export function wrongTurnIn(
  orders: readonly Order[],
  search: Search,
  model: Model,
  countsUnvisited = false,
): OutOfTurn | undefined {
  const keys = rightKeys(search, model);
  const all = orders.flatMap((order) =>
    keys.map((key) => outOfTurn(order, key, model, countsUnvisited)),
  );
  return all.every(Boolean) ? all[0] : undefined;
}

export function describeTurn({ node, waiting }: OutOfTurn, search: Search, model: Model): Message {
  const [key] = rightKeys(search, model);
  return msg('check.outOfTurn', {
    search,
    node: model.name(node),
    waiting: model.name(waiting),
    own: amount(key(node)),
    lower: amount(key(waiting)),
  });
}

/** The one wrong rule that gives this order on a tree, where each node has one path to it. */
export function ruleBehind(
  orders: readonly Order[],
  search: Search,
  tree: Model,
): CodeMistake | undefined {
  if (!wrongTurnIn(orders, search, tree)) return undefined;
  const g: Key = (node) => tree.distance(node);
  const [h] = heuristicsOf(tree);
  const parent = (node: Node): Node =>
    tree.nodes.find((each) => g(each) + tree.cost(each, node) === g(node)) ?? node;
  const sum = (key: Key, node: Node): number =>
    node === tree.start ? 0 : key(node) + sum(key, parent(node));
  const depth: Key = (node) => sum(() => 1, node);
  const last: Key = (node) => g(node) - g(parent(node));
  const names = tree.nodes.map(tree.name).sort();

  const withCosts: [CodeMistake, Key][] = [
    ['fewest-moves', depth],
    ['last-move', search === 'astar' ? (node) => last(node) + h(node) : last],
    ['highest', (node) => -g(node) - (search === 'astar' ? h(node) : 0)],
  ];
  const ownRules: Partial<Record<Search, [CodeMistake, Key][]>> = {
    dfs: [['oldest', depth]],
    dijkstra: withCosts,
    astar: [
      ...withCosts,
      ['cost-only', g],
      ['fewest-moves', (node) => depth(node) + h(node)],
      ['summed-heuristic', (node) => g(node) + sum(h, node)],
    ],
  };
  const rules: [CodeMistake, Key][] = [
    ['newest', (node) => -depth(node)],
    ['nearest', h],
    ['by-name', (node) => names.indexOf(tree.name(node))],
    ...(ownRules[search] ?? []),
  ];
  const fitting = (order: Order): CodeMistake[] =>
    rules
      .filter(
        ([id, key]) => (id !== 'nearest' || h(tree.start) > 0) && !outOfTurn(order, key, tree),
      )
      .map(([id]) => id);
  // Reads of a maze, and tables, may show visits as well as what the visits found.
  const readings = orders.slice(0, orders[0].shows === 'finds' ? 2 : 1);
  const fits = readings.map(fitting).find(({ length }) => length > 0) ?? [];
  // Taking the highest is one way to go deepest first.
  const ids = fits.filter((id) => id !== 'newest' || !fits.includes('highest'));
  return ids.length === 1 ? ids[0] : undefined;
}
