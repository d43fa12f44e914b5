// The order in which a program visited the nodes.
import { compareCosts, isCheaper } from '../../core/costs.ts';
import type { Node } from '../../core/problem.ts';
import type { Time } from '../../programs/heap-object.ts';
import type { Model } from './model.ts';
import { sitesAt } from './sites.ts';
import { lineAt, touchesOf, type Touch } from './touches.ts';
import type { Trial } from './trial.ts';

/** What a search takes the lowest of. */
export type Key = (node: Node) => number;

/**
 * Each node once, beginning at the start, and each a neighbour of an earlier one. The program either
 * `visits` them in this order, or `finds` them so, as neighbours of the nodes that it visits.
 */
export interface Order {
  readonly touches: readonly Touch[];
  readonly shows: 'visits' | 'finds';
}

/** A visit to `node`, while `waiting` should have gone first. */
export interface OutOfTurn {
  readonly time: Time;
  readonly node: Node;
  readonly waiting: Node;
}

/** One line may read the whole board, and yet write to a table in the order of a search. */
type Use = 'reads' | 'writes';

function listsOf(trial: Trial): [readonly Touch[], Use][] {
  const { expansions, probes, tables } = touchesOf(trial);
  return [expansions, probes, ...tables].map((touches, i) => [touches, i < 2 ? 'reads' : 'writes']);
}

/** Reads orders from trials of one program, and learns which of its lines are no part of its search. */
export class OrderReader {
  /** Lines that go over the whole board, as to copy it or to fill a table. */
  readonly #sweeps = { reads: new Set<number>(), writes: new Set<number>() };

  /** Those of a search that only tests whether the goal can be reached. */
  readonly #skipped = new Set<string>();

  get hasSkipped(): boolean {
    return this.#skipped.size > 0;
  }

  skip(sites: readonly string[]): void {
    for (const site of sites) this.#skipped.add(site);
  }

  /** No search comes to a node that it cannot reach before one that it can. */
  learnFrom(trial: Trial): void {
    for (const [touches, use] of listsOf(trial)) {
      const [seen, strayed] = [new Set<string>(), new Set<number>()];
      for (const { time, node } of touches) {
        const line = lineAt(trial.execution, time);
        if (trial.model.distance(node) === Infinity) strayed.add(line);
        else if (strayed.has(line) && !seen.has(`${line} ${node}`)) this.#sweeps[use].add(line);
        seen.add(`${line} ${node}`);
      }
    }
  }

  inSearch<T extends { readonly time: Time }>(
    { execution }: Trial,
    events: readonly T[],
    use: Use = 'reads',
  ): T[] {
    const isSkipped = (time: Time): boolean =>
      this.hasSkipped && sitesAt(execution, time).some((site) => this.#skipped.has(site));
    return events.filter(
      ({ time }) => !this.#sweeps[use].has(lineAt(execution, time)) && !isSkipped(time),
    );
  }

  /** Every way to read the trial, the likeliest first. Much shorter orders, such as a path, are left out. */
  ordersOf(trial: Trial): Order[] {
    const [visits, ...others] = listsOf(trial).map(([touches, use]) =>
      connected(this.inSearch(trial, touches, use), trial.model),
    );
    const longest = Math.max(...[visits, ...others].map(({ length }) => length));
    const isLong = (touches: Touch[]): boolean =>
      touches.length > 1 && touches.length >= (longest * 2) / 3;
    const both = (touches: Touch[]): Order[] => [
      { touches, shows: 'finds' },
      { touches, shows: 'visits' },
    ];
    // A search visits fewer nodes than it finds, so its visits may be few.
    const hasVisits = visits.length > 2 || visits.length >= longest / 3;
    return [...(hasVisits ? both(visits).reverse() : []), ...others.filter(isLong).flatMap(both)];
  }
}

/** The first touch of each node, for as long as they spread from the start. */
export function connected(touches: readonly Touch[], model: Model): Touch[] {
  const { start } = model;
  const first = new Map<Node, Touch>([[start, { time: touches[0]?.time ?? 0, node: start }]]);
  const near = new Set(model.neighbours(start));
  for (const touch of touches) {
    if (first.has(touch.node)) continue;
    // A program may look at the goal at any time, as to see that it is no wall.
    if (!near.has(touch.node) && model.isGoal(touch.node)) continue;
    if (!near.has(touch.node)) break;
    first.set(touch.node, touch);
    for (const next of model.neighbours(touch.node)) near.add(next);
  }
  return [...first.values()];
}

/** The goal and what lies behind it, which a search may visit, skip or come back to as it likes. */
function isPastGoal(node: Node, model: Model): boolean {
  const byGoal = model.distance(model.goal) + model.distance(node, model.goal);
  return compareCosts(byGoal, model.distance(node)) === 0;
}

/** A node that was found shows a visit to its neighbour with the lowest key. */
export function visitsIn({ touches, shows }: Order, key: Key, model: Model): Touch[] {
  const visits = new Map<Node, Touch>();
  for (const [i, { time, node }] of touches.entries()) {
    const earlier = touches.slice(0, i).map((touch) => touch.node);
    const finders = earlier.filter((each) => model.cost(each, node) < Infinity);
    const [visited = node] = shows === 'finds' ? finders.sort((a, b) => key(a) - key(b)) : [];
    if (!visits.has(visited) && !isPastGoal(visited, model))
      visits.set(visited, { time, node: visited });
  }
  return [...visits.values()];
}

/**
 * The first visit that passes over a waiting node with a lower key. Only a node that is visited later
 * counts as waiting, unless `countsUnvisited`: a search may have a good reason never to visit one.
 */
export function outOfTurn(
  order: Order,
  key: Key,
  model: Model,
  countsUnvisited = false,
): OutOfTurn | undefined {
  const visits = visitsIn(order, key, model);
  const touched = new Set(order.touches.map(({ node }) => node));
  const isUnvisited = (node: Node): boolean =>
    !isPastGoal(node, model) &&
    (order.shows === 'visits' ? [node] : model.neighbours(node)).some((each) => !touched.has(each));
  const later = new Set(visits.map(({ node }) => node));
  if (countsUnvisited) for (const node of model.nodes.filter(isUnvisited)) later.add(node);

  const found = new Set<Node>();
  for (const { time, node } of visits) {
    later.delete(node);
    const [waiting] = [...later]
      .filter((each) => found.has(each) && isCheaper(key(each), key(node)))
      .sort((a, b) => key(a) - key(b));
    if (waiting !== undefined) return { time, node, waiting };
    for (const next of model.neighbours(node)) found.add(next);
  }
  return undefined;
}
