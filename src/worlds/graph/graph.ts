import { InputError } from '../../core/input-error.ts';
import type { GraphProblem } from '../../core/numbered-graph.ts';
import type { Barrier, Edge, Estimate, GraphOrder, Node, Order, Tree } from '../../core/problem.ts';
import { compareNames } from '../../core/words.ts';
import { oneOf } from '../../locales/message.ts';
import { msg } from '../../locales/worlds.ts';
import { distanceToNearest, isDistance } from '../distances.ts';
import { reordered } from './listed-order.ts';
import type { GraphParts, Link, Vertex } from './parts.ts';
import { leftToRight, treeOf } from './tree.ts';

export type { GraphParts, Link, Vertex };

export const MAX_NODES = 5000;
export const MAX_EDGES = 50_000;
/** Of a cost, a heuristic value or a coordinate, either side of 0. Sums of these still tell whole numbers apart. */
export const MAX_AMOUNT = 1e8;
export const LONGEST_NAME = 60;

export class Graph implements GraphProblem, GraphParts {
  readonly kind = 'graph';
  readonly orderedBy = 'name';
  readonly vertices: readonly Vertex[];
  readonly links: readonly Link[];
  readonly start: Node;
  readonly goals: readonly Node[];
  readonly comments: readonly string[];
  readonly size: number;
  readonly nodes: readonly Node[];
  readonly isWeighted: boolean;
  readonly hasNegativeCosts: boolean;
  readonly hasOneWayEdges: boolean;
  readonly hasTwoWayEdges: boolean;
  readonly tree: Tree | undefined;
  readonly usualOrder: GraphOrder | undefined;
  /** For each node, the links that end at it, in the order they were listed. */
  readonly #linksAt: Link[][];
  /** A node's moves are indexed when they are first wanted, so that a large graph is quick to build. */
  readonly #moves: Record<'out' | 'in', (Map<Node, Link> | undefined)[]>;
  readonly #byName: ReadonlyMap<string, Node>;
  readonly #alphabeticalPlace: number[] = [];
  readonly #goals: ReadonlySet<Node>;

  constructor({ vertices, links, start, goals, comments = [] }: GraphParts) {
    this.comments = comments;
    this.vertices = vertices;
    this.links = links;
    this.start = start;
    this.#goals = new Set(goals);
    this.goals = Object.freeze([...this.#goals]);
    this.size = vertices.length;
    this.nodes = Object.freeze([...vertices.keys()]);
    this.isWeighted = links.some((link) => link.cost !== 1);
    this.hasNegativeCosts = links.some((link) => link.cost < 0);
    this.hasOneWayEdges = links.some(({ from, to, isOneWay }) => isOneWay && from !== to);
    this.hasTwoWayEdges = links.some(({ from, to, isOneWay }) => !isOneWay && from !== to);
    this.usualOrder = vertices.some(({ side }) => side) ? 'left-to-right' : undefined;
    this.#byName = new Map(vertices.map(({ name }, node) => [name, node]));
    this.nodes
      .toSorted((one, other) => compareNames(this.name(one), this.name(other)))
      .forEach((node, place) => (this.#alphabeticalPlace[node] = place));

    this.#moves = { out: vertices.map(() => undefined), in: vertices.map(() => undefined) };
    this.#linksAt = vertices.map(() => []);
    for (const link of links) {
      this.#linksAt[link.from].push(link);
      this.#linksAt[link.to].push(link);
    }
    this.tree = treeOf(this);
  }

  // These are bound, so that `path.map(graph.name)` works.
  readonly name = (node: Node): string => this.vertices[node].name;
  readonly node = (name: string): Node => findNode(this.#byName, name);
  readonly isGoal = (node: Node): boolean => this.#goals.has(node);

  hasName(name: string): boolean {
    return this.#byName.has(name);
  }

  neighbours(node: Node, order?: Order): Node[] {
    const listed = [...this.#movesOf(node, 'out').keys()];
    return this.#inOrder(reordered(listed, this.vertices[node].order), order);
  }

  predecessors(node: Node, order?: Order): Node[] {
    return this.#inOrder([...this.#movesOf(node, 'in').keys()], order);
  }

  roots(order?: Order): Node[] {
    return this.goals.length > 0 ? [] : this.nodesInOrder(order);
  }

  /** Putting each new edge first in its list reverses the neighbours, but not the nodes. */
  nodesInOrder(order?: Order): Node[] {
    if (this.#inForce(order) === 'left-to-right') return [...this.nodes];
    return this.#inOrder([...this.nodes], order === 'reverse-listed' ? 'alphabetical' : order);
  }

  edgesInOrder(order?: Order): Edge[] {
    if (order === 'listed') return this.links.flatMap(movesAlong);
    return this.nodesInOrder(order).flatMap((from) =>
      this.neighbours(from, order).map((to): Edge => [from, to]),
    );
  }

  link(from: Node, to: Node): Link | undefined {
    return this.#movesOf(from, 'out').get(to);
  }

  barrier(from: Node, to: Node): Barrier | undefined {
    return this.link(to, from) && 'one-way';
  }

  cost(from: Node, to: Node): number {
    return this.link(from, to)?.cost ?? Infinity;
  }

  /** Distances never come first, or moving a node to tidy the drawing would change the search. */
  get estimates(): Estimate[] {
    const { vertices } = this;
    return [
      ...(vertices.some((each) => each.estimate !== undefined) ? ['given'] : []),
      'zero',
      ...(vertices.every((each) => each.at) ? ['euclidean', 'manhattan', 'octile'] : []),
    ] as Estimate[];
  }

  estimate(node: Node, kind: Estimate = this.estimates[0]): number {
    if (kind === 'given') return this.vertices[node].estimate ?? 0;
    if (!isDistance(kind)) return 0;
    const goals = this.goals.map((goal) => this.vertices[goal].at!);
    return distanceToNearest(kind, this.vertices[node].at!, goals);
  }

  /** Its links by the node at their other end. */
  #movesOf(node: Node, way: 'out' | 'in'): Map<Node, Link> {
    const known = this.#moves[way][node];
    if (known) return known;
    const moves = new Map<Node, Link>();
    for (const link of this.#linksAt[node]) {
      const isAllowed = !link.isOneWay || link[way === 'out' ? 'from' : 'to'] === node;
      if (isAllowed) moves.set(link.from === node ? link.to : link.from, link);
    }
    return (this.#moves[way][node] = moves);
  }

  /** Directions mean nothing here, so a list of them leaves the usual order. */
  #inForce(order: Order | undefined): GraphOrder | undefined {
    return typeof order === 'string' ? order : this.usualOrder;
  }

  #inOrder(nodes: Node[], given: Order | undefined): Node[] {
    const order = this.#inForce(given);
    if (order === 'left-to-right') return leftToRight(nodes, this.vertices);
    if (order === 'listed') return nodes;
    if (order === 'reverse-listed') return nodes.reverse();
    const place = this.#alphabeticalPlace;
    const sign = order === 'reverse' ? -1 : 1;
    return nodes.sort((one, other) => sign * (place[one] - place[other]));
  }
}

export function movesAlong({ from, to, isOneWay }: Link): [from: Node, to: Node][] {
  const there: [Node, Node] = [from, to];
  return isOneWay || from === to ? [there] : [there, [to, from]];
}

const MOST_NAMES_OFFERED = 8;

/** The node with this name. `role` says in a refusal what it was wanted for. */
export function findNode(
  nodes: ReadonlyMap<string, Node>,
  name: string,
  role: 'node' | 'start' | 'goal' = 'node',
): Node {
  const node = nodes.get(name.normalize());
  if (node !== undefined) return node;
  const names = [...nodes.keys()];
  const alike = names.filter((each) => each.toLowerCase() === name.trim().toLowerCase());
  const offered = alike.length > 0 ? alike : names;
  const missing = msg('graph.noSuchNode', { role, name });
  const advice = msg('graph.useNames', { names: oneOf(offered) });
  throw new InputError(offered.length <= MOST_NAMES_OFFERED ? [missing, advice] : missing);
}

/** A name as it is stored, with its spaces tidied. */
export function checkedName(typed: string): string {
  const name = typed.normalize().trim().replace(/\s+/g, ' ');
  if (name === '') throw new InputError(msg('graph.emptyName'));
  if (/[\p{Cc}\uFFFD]/u.test(name)) throw new InputError(msg('graph.nameNotText'));
  if (name.length <= LONGEST_NAME) return name;
  throw new InputError(msg('graph.longName', { name: name.slice(0, 20), limit: LONGEST_NAME }));
}
