// What the readers of other formats share: each turns its text into the statements of ours.
import { InputError } from '../../core/input-error.ts';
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

const LABELLED_COST =
  /^(?:(?:cost|weight|dist|[cdw]) ?[=:] ?|cost |[$€£])?([-+−]?[\d.][\d.,]*(?:e[-+]?\d+)?) ?(?!st$|nd$|rd$|th$)(\p{L}*)$/iu;

/** Gives the cost in an edge's label, such as `5`, `5 km` or `w=5`. One graph has one unit. */
export function costReader(): (label: string, line: number) => string | undefined {
  let usual: string | undefined;
  const singular = (unit: string): string => unit.toLowerCase().replace(/(?<=..)s$/, '');
  return (label, line) => {
    const [, amount, unit] = LABELLED_COST.exec(label.trim()) ?? [];
    if (!amount || !/\d/.test(amount)) return undefined;
    if (unit && singular(unit) !== singular((usual ??= unit)))
      throw new InputError(
        `"${label}" is not in ${usual}, as an earlier edge is. Give every cost in one unit.`,
        line,
      );
    // `2,790` may be thousands or a decimal, so it is left to be refused.
    return /^[1-9]\d{0,2},\d{3}$/.test(amount) ? amount : amount.replace(',', '.');
  };
}

/** An edge may have been listed from both of its ends. */
export function assertRoom(nodes: number, edges: number): void {
  if (nodes > MAX_NODES || edges > 2 * MAX_EDGES) throw tooLarge();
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
