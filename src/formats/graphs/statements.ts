// What the readers of other formats share: each turns its text into the statements of ours.
import { checkedName, MAX_EDGES, MAX_NODES } from '../../worlds/graph.ts';
import { tooLarge } from './builder.ts';
import type { Statement } from './lines.ts';

export type Numbered = Statement & { readonly line: number };

/** An edge whose names are known for sure. */
export interface Edge {
  readonly from: string;
  readonly to: string;
  readonly cost?: string;
  readonly isOneWay: boolean;
  readonly line: number;
}

/** A graph as another format gives it. */
export interface Listing {
  readonly nodes: readonly { readonly name: string; readonly line: number }[];
  readonly edges: readonly Edge[];
  /** What to call the nodes that the file knows by an id. */
  readonly labels?: ReadonlyMap<string, string>;
  readonly note: string;
}

export const isAmount = (text: string): boolean =>
  /^[-+−]?(\d+([.,]\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text);

/** An edge may have been listed from both of its ends. */
export function assertRoom(nodes: number, edges: number): void {
  if (nodes > MAX_NODES || edges > 2 * MAX_EDGES) throw tooLarge();
}

/** Two arrows at one cost, each the other's reverse, become one edge that runs both ways. */
export function paired(edges: readonly Edge[]): Edge[] {
  const keyOf = (from: string, to: string, cost = '1'): string => `${from}\n${to}\n${Number(cost)}`;
  const places = new Map(edges.map(({ from, to, cost }, place) => [keyOf(from, to, cost), place]));
  return edges.flatMap((edge, place) => {
    const reverse =
      edge.from === edge.to ? undefined : places.get(keyOf(edge.to, edge.from, edge.cost));
    if (reverse === undefined || !edge.isOneWay || !edges[reverse].isOneWay) return edge;
    return reverse > place ? { ...edge, isOneWay: false } : [];
  });
}

export function statementOf({ from, to, cost, isOneWay }: Edge): Statement {
  const right = [{ text: to, isQuoted: true }];
  return {
    says: 'edge',
    left: { text: checkedName(from), isQuoted: true },
    arrow: isOneWay ? '->' : '-',
    right,
    cost,
  };
}
