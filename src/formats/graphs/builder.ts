import { InputError } from '../../core/input-error.ts';
import type { Node } from '../../core/problem.ts';
import { counted, numeral } from '../../core/words.ts';
import { MAX_EDGES, MAX_NODES, movesAlong, type Link, type Vertex } from '../../worlds/graph.ts';
import { nameOf, readAmount, type EdgeStatement, type Statement } from './lines.ts';

export function tooLarge(): InputError {
  return new InputError(
    `the graph is too large: the limit is ${numeral(MAX_NODES)} nodes and ${numeral(MAX_EDGES)} edges.`,
  );
}

const gistOf = (name: string): string => name.toLowerCase().replace(/\.$/, '');

/** Gathers nodes and links, and refuses what contradicts an earlier line. */
export class Builder {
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
    const spellings = new Map(vertices.map(({ name }) => [gistOf(name), name]));
    const twin = vertices.find(
      ({ name }) => name.length > 2 && spellings.get(gistOf(name)) !== name,
    );
    const isPartial = (count: number, all: number): boolean => count > 0 && count < all;
    return [
      isPartial(this.#edgesWithoutCost, links.length) &&
        `A cost of 1 is assumed for ${counted(this.#edgesWithoutCost, 'edge')}.`,
      isPartial(unknown.length, vertices.length) &&
        `An estimate of 0 is assumed for ${named(unknown, 'and')}.`,
      twin !== undefined &&
        `"${twin.name}" and "${spellings.get(gistOf(twin.name))}" are read as different nodes.`,
      lone.length > 0 && `No edge touches ${named(lone, 'or')}.`,
    ].filter((note) => note !== false);
  }

  #splitCost({ left, right, cost }: EdgeStatement): { name: string; cost?: string } {
    if (cost !== undefined) return { name: nameOf(right), cost };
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
