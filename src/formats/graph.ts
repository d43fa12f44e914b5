import { InputError } from '../core/input-error.ts';
import type { Node } from '../core/problem.ts';
import { counted, numeral } from '../core/words.ts';
import { findNode, Graph, MAX_EDGES, MAX_NODES, movesAlong } from '../worlds/graph.ts';
import type { GraphProblem, Link, Vertex } from '../worlds/graph.ts';
import { GRAPH_HELP, nameOf, readAmount, readStatement } from './graph-lines.ts';
import type { EdgeStatement, Statement } from './graph-lines.ts';
import type { Endpoints } from './maze.ts';
import { assertFileSize, splitLines } from './text.ts';

/** Room for every edge both ways, every node, and as many comments again. */
const MAX_LINES = 4 * MAX_EDGES;

type Numbered = Statement & { readonly line: number };

/**
 * Reads a graph: an edge a line, its start and goals, and any estimates and positions.
 *
 * @example parseGraph('start S\ngoal G\nS - A 2\nA -> G 3\nA estimate=3 at=10,20')
 */
export function parseGraph(text: string, endpoints: Endpoints = {}): GraphProblem {
  return readGraph(text, endpoints).graph;
}

/** Like `parseGraph`, and also says what was assumed. */
export function readGraph(
  text: string,
  endpoints: Endpoints = {},
): { graph: Graph; notes: string[] } {
  const statements = readStatements(text);
  const builder = new Builder(statements);
  for (const statement of statements) {
    if (statement.says === 'edge') onLine(statement.line, () => builder.addEdge(statement));
    if (statement.says === 'node') onLine(statement.line, () => builder.describe(statement.vertex));
  }
  const { vertices, links, nodes } = builder;
  const remarks = text.match(/^[ \t\uFEFF]*(#|\/\/).*/gm)?.map((remark) => remark.trim());
  if (vertices.length === 0) throw new InputError(`this graph has no nodes. ${GRAPH_HELP}`);

  function ends(role: 'start' | 'goal', given: readonly string[]): Node[] {
    if (given.length > 0) return given.map((name) => findNode(nodes, name, `the ${role}`));
    const written = statements.flatMap((each) => (each.says === role ? each : []));
    if (role === 'start' && written.length > 1)
      throw new InputError('there is a second start. Keep one.', written[1].line);
    const none = statements.find((each) => role === 'goal' && each.says === 'no goal');
    if (none && written.length > 0)
      throw new InputError('the graph has both a goal and "no goal". Keep one.', none.line);
    if (!none && written.length === 0) {
      const or = role === 'goal' ? ', or "no goal" to explore it all' : '';
      throw new InputError(
        `the graph has no ${role}. Add a line such as "${role} ${vertices.at(role === 'goal' ? -1 : 0)!.name}"${or}.`,
      );
    }
    return written.map(({ name, line }) =>
      onLine(line, () => findNode(nodes, name, `the ${role}`)),
    );
  }
  const [start] = ends('start', [endpoints.start ?? []].flat());
  const goals = ends('goal', [endpoints.goal ?? []].flat());
  return { graph: new Graph({ vertices, links, start, goals, remarks }), notes: builder.notes() };
}

function readStatements(text: string): Numbered[] {
  if (typeof text !== 'string') throw new TypeError('a graph must be given as a string');
  assertFileSize(text.length);
  const lines = splitLines(text, MAX_LINES + 1);
  if (lines.length > MAX_LINES) throw tooLarge();
  return lines.flatMap(({ text: line, number }) =>
    /^\s*($|#|\/\/)/.test(line)
      ? []
      : { ...onLine(number, () => readStatement(line.trim())), line: number },
  );
}

function onLine<T>(line: number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.reason, line) : error;
  }
}

function tooLarge(): InputError {
  return new InputError(
    `the graph is too large: the limit is ${numeral(MAX_NODES)} nodes and ${numeral(MAX_EDGES)} edges.`,
  );
}

/** Gathers nodes and links, and refuses what contradicts an earlier line. */
class Builder {
  readonly vertices: Vertex[] = [];
  readonly links: Link[] = [];
  readonly nodes = new Map<string, Node>();
  readonly #costs = new Map<string, number>();
  /** The names written where no cost can follow, which settle whether `Room 2` is a name. */
  readonly #certain = new Set<string>();
  #edgesWithoutCost = 0;

  constructor(statements: readonly Statement[]) {
    for (const each of statements) {
      if (each.says === 'edge') this.#certain.add(each.left.text);
      else if (each.says === 'node') this.#certain.add(each.vertex.name);
      else if (each.says !== 'no goal') this.#certain.add(each.name);
    }
  }

  describe(vertex: Vertex): void {
    const node = this.#nodeFor(vertex.name);
    const twice = (['estimate', 'at'] as const).find(
      (key) => vertex[key] !== undefined && this.vertices[node][key] !== undefined,
    );
    if (twice) throw new InputError(`${vertex.name} is given ${twice}= twice. Keep one.`);
    this.vertices[node] = { ...this.vertices[node], ...vertex };
  }

  addEdge(edge: EdgeStatement): void {
    const { name, cost: written } = this.#splitCost(edge);
    const parts = name.split(/,? |,/);
    const isList = name.includes(',') || parts.every((part) => this.#certain.has(part));
    if (parts.length > 1 && isList && !edge.right[0].isQuoted && !this.#certain.has(name))
      throw new InputError(
        `"${name}" looks like several nodes. Write one edge a line, or put the name in double quotes.`,
      );
    const ends = [this.#nodeFor(edge.left.text), this.#nodeFor(name)];
    const [from, to] = /^(<--?|←)$/.test(edge.arrow) ? ends.reverse() : ends;
    const between = `from ${this.vertices[from].name} to ${this.vertices[to].name}`;
    const cost = written === undefined ? 1 : readAmount(written, `the cost ${between}`);
    const link = { from, to, cost, isOneWay: /^(--?>|<--?|[→←])$/.test(edge.arrow) };

    const moves = movesAlong(link).map(String);
    const known = moves.map((move) => this.#costs.get(move));
    if (known.every((other) => other === cost)) return;
    if (known.some((other) => other !== undefined))
      throw new InputError(`an earlier line has another edge between these two. Keep one.`);
    if (this.links.push(link) > MAX_EDGES) throw tooLarge();
    for (const move of moves) this.#costs.set(move, cost);
    if (written === undefined) this.#edgesWithoutCost++;
  }

  notes(): string[] {
    const { vertices, links } = this;
    const linked = new Set(links.flatMap(({ from, to }) => [from, to]));
    const lone = vertices.filter((_, node) => !linked.has(node));
    const unknown = vertices.filter((vertex) => vertex.estimate === undefined);
    const named = ([first, ...rest]: Vertex[], word: string): string =>
      first.name + (rest.length > 0 ? ` ${word} ${rest.length} more` : '');
    const isPartial = (count: number, all: number): boolean => count > 0 && count < all;
    return [
      isPartial(this.#edgesWithoutCost, links.length) &&
        `A cost of 1 is assumed for ${counted(this.#edgesWithoutCost, 'edge')}.`,
      isPartial(unknown.length, vertices.length) &&
        `An estimate of 0 is assumed for ${named(unknown, 'and')}.`,
      lone.length > 0 && `No edge touches ${named(lone, 'or')}.`,
    ].filter((note) => note !== false);
  }

  #splitCost({ left, right }: EdgeStatement): { name: string; cost?: string } {
    const last = right.at(-1)!;
    const mayBeCost = right.length > 1 && !last.isQuoted && /^[-+−.(]?\d/.test(last.text);
    if (!mayBeCost) return { name: nameOf(right) };
    const name = nameOf(right.slice(0, -1));
    if (right[0].isQuoted) return { name, cost: last.text };

    const whole = nameOf(right);
    const [isWhole, isPart] = [this.#certain.has(whole), this.#certain.has(name)];
    if (isWhole && !isPart) return { name: whole };
    const namesHaveNumbers = !left.isQuoted && / \d+$/.test(left.text) && !/ \d+$/.test(name);
    if (!isWhole && (isPart || !namesHaveNumbers)) return { name, cost: last.text };
    throw new InputError(
      `"${whole}" may be a name, or a name and a cost. Put the name in double quotes.`,
    );
  }

  #nodeFor(name: string): Node {
    if (!this.nodes.has(name)) this.nodes.set(name, this.vertices.push({ name }) - 1);
    if (this.nodes.size > MAX_NODES) throw tooLarge();
    return this.nodes.get(name)!;
  }
}
