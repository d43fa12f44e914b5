import type { Node } from '../../../core/problem.ts';
import { MAX_AMOUNT } from '../../../worlds/graph/graph.ts';
import { numberOf, type Datum, type HeapObject, type Time } from '../../heap-object.ts';
import type { ProgramIndex } from '../program.ts';
import { byTime, fieldOf, fieldsOf, isClose, isNothing, isObject, nodeKey } from '../values.ts';
import type { Adjacency } from './adjacency.ts';
import type { Board, Cost, Details, Drawn, Increase, Locator, Look, Moves } from './board.ts';
import { OUTSIDE } from './board.ts';
import { drawGraph } from './draw-graph.ts';
import { drawCellGraph } from './draw-maze.ts';
import { nodeNames } from './node-names.ts';

/** A graph says all its moves itself, so it needs no observations. */
export class GraphBoard implements Board, Moves {
  readonly object: HeapObject;
  readonly nodeObjects = new Map<HeapObject, Node>();
  readonly detail: number;
  readonly isWritten = false;
  readonly hasPlainWalls = false;
  readonly entersWalls = false;
  readonly #nodes: Datum[] = [];
  readonly #byKey = new Map<string | undefined, Node>();
  /** For each node, the cost to each neighbour, in the order listed. */
  readonly #edges: Map<Node, number | undefined>[] = [];
  readonly #adjacency: Adjacency;
  readonly #program: ProgramIndex;
  readonly #time: Time;
  #looks: Look[] | undefined;

  constructor(adjacency: Adjacency, program: ProgramIndex, time: Time) {
    this.object = adjacency.object;
    this.#adjacency = adjacency;
    this.#program = program;
    this.#time = time;
    for (const { node: datum, owner = datum } of adjacency.rows) {
      const node = this.#add(datum);
      if (!isObject(owner) || owner.isSequence) continue;
      this.nodeObjects.set(owner, node);
      this.#byKey.set(nodeKey(owner, time), node);
    }
    adjacency.indexes?.forEach((index, node) => this.#byKey.set(String(index), node));
    for (const { node, edges } of adjacency.rows) {
      const out = this.#edges[this.#add(node)];
      for (const { to, cost } of edges) {
        const next = this.#add(to);
        if (cost! > MAX_AMOUNT) continue;
        // Of two edges between the same nodes, a search for the cheapest path uses the cheaper.
        if (!(out.get(next)! <= cost!)) out.set(next, cost);
      }
    }
    // An edge list is the source of many a graph, and the graph itself is the better board.
    this.detail = Number(adjacency.isKeyed || adjacency.fields !== undefined);
  }

  get size(): number {
    return this.#nodes.length;
  }

  get looks(): readonly Look[] {
    if (this.#looks) return this.#looks;
    const { rows, isKeyed, fields } = this.#adjacency;
    const looks: Look[] = [];
    for (const { time, key } of isKeyed && !fields ? this.#program.readsOf(this.object) : []) {
      const node = this.#find(key, time);
      if (node !== undefined) looks.push({ time, node });
    }
    // A program with only a list of edges may make a dict of them each time that it needs one.
    for (const { time, from, key } of isKeyed || fields ? [] : this.#program.execution.reads) {
      const node = isObject(from) && from.kind === 'map' ? this.#find(key, time) : undefined;
      if (node !== undefined && isObject((from as HeapObject).getAt(key, time)))
        looks.push({ time, node });
    }
    for (const row of rows) {
      const [node, owner] = [this.#add(row.node), row.owner ?? row.node];
      for (const list of row.lists)
        for (const { time } of this.#program.readsOf(list)) looks.push({ time, node });
      for (const { time, key } of isObject(owner) ? this.#program.readsOf(owner) : [])
        if (fields?.includes(key)) looks.push({ time, node });
    }
    return (this.#looks = looks.sort(byTime));
  }

  locators(sample: Datum, sampleTime: Time): Locator[] {
    const fields = fieldsOf(sample, sampleTime).flatMap((field) =>
      typeof fieldOf(sample, field, sampleTime) === 'string' ? [field, [...field, -1]] : [field],
    );
    return fields
      .map((field): Locator => ({
        fields: [field],
        find: (datum, time) => {
          const part = fieldOf(datum, field, time);
          return isNothing(part) ? OUTSIDE : this.#find(part, time);
        },
      }))
      .filter(({ find }) => (find(sample, sampleTime) ?? OUTSIDE) !== OUTSIDE);
  }

  mayMove(from: Node, to: Node): boolean {
    return this.#edges[from].has(to);
  }

  isExpanding(node: Node, looked: Node): boolean {
    return node === looked;
  }

  movesFor(): Moves {
    return this;
  }

  standsOut(): boolean {
    return false;
  }

  isOpen(): boolean {
    return true;
  }

  neighbours(node: Node): Node[] {
    return [...this.#edges[node].keys()];
  }

  costsFor(increases: readonly Increase[]): Cost | undefined {
    const fits = (cost: Cost): boolean =>
      increases.every(({ from, to, by }) => isClose(by, cost(from, to)));
    const own: Cost = (from, to) => this.#edges[from].get(to) ?? 1;
    return fits(own) ? own : this.#costTables().find(fits);
  }

  heuristics(): [] {
    return [];
  }

  draw(details: Details): Drawn | undefined {
    const cost = details.cost ?? this.costsFor([])!;
    const edges = this.#edges.map(
      (out, from) => new Map([...out.keys()].map((to) => [to, cost(from, to)])),
    );
    const keys = this.#nodes.map((node) => nodeKey(node, this.#time)!);
    return (
      drawCellGraph(keys, edges, details, this.#program, this.#time) ??
      drawGraph(nodeNames(this.#nodes, this.#time), edges, details)
    );
  }

  /** Costs that are kept apart from the edges, as in `weights[a, b]` or `weights[a][b]`. */
  #costTables(): Cost[] {
    const time = this.#time;
    return [...this.#program.names.keys()].flatMap((table) => {
      const costs = new Map<string, number | undefined>();
      for (const [key, value] of table.born <= time ? table.entriesAt(time) : []) {
        const ends = isObject(key) && key.isSequence ? key.itemsAt(time) : [];
        costs.set(String(ends.map((end) => this.#find(end, time))), numberOf(value));
        for (const [to, cost] of isObject(value) ? value.entriesAt(time) : [])
          costs.set(`${this.#find(key, time)},${this.#find(to, time)}`, numberOf(cost));
      }
      const cost: Cost = (from, to) => costs.get(`${from},${to}`) ?? costs.get(`${to},${from}`)!;
      const isWhole = this.#edges.every((out, from) =>
        [...out.keys()].every((to) => cost(from, to) !== undefined),
      );
      return isWhole ? [cost] : [];
    });
  }

  #find(datum: Datum | undefined, time: Time): Node | undefined {
    return this.#byKey.get(nodeKey(datum, time) ?? '\0');
  }

  #add(datum: Datum): Node {
    const key = nodeKey(datum, this.#time);
    if (!this.#byKey.has(key)) {
      this.#byKey.set(key, this.#nodes.push(datum) - 1);
      this.#edges.push(new Map());
    }
    return this.#byKey.get(key)!;
  }
}
