// A graph on its way to or from a worker. One array of numbers crosses far more quickly than 50,000 links.
import { Graph, type GraphParts } from './graph.ts';

export interface GraphData extends Omit<GraphParts, 'links'> {
  /** Four numbers for each link: from, to, cost, and 1 if it is one-way. */
  readonly links: Float64Array;
}

export function graphToData({ vertices, links, start, goals, comments }: Graph): GraphData {
  const numbers = new Float64Array(4 * links.length);
  links.forEach(({ from, to, cost, isOneWay }, i) =>
    numbers.set([from, to, cost, Number(isOneWay)], 4 * i),
  );
  return { vertices, links: numbers, start, goals, comments };
}

export function graphFromData({ links: numbers, ...rest }: GraphData): Graph {
  const links = Array.from({ length: numbers.length / 4 }, (_, i) => ({
    // Nodes stay small integers, which are quicker as keys.
    from: numbers[4 * i] | 0,
    to: numbers[4 * i + 1] | 0,
    cost: numbers[4 * i + 2],
    isOneWay: numbers[4 * i + 3] === 1,
  }));
  return new Graph({ ...rest, links });
}
