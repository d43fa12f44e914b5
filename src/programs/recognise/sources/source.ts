// A part of the program that may be the frontier of a search.
import type { Node } from '../../../core/problem.ts';
import type { Frame } from '../../execution.ts';
import type { Datum, HeapObject, Time } from '../../heap-object.ts';
import type { VariableName } from '../recognition.ts';

/** A value in the frontier, from which a node can be read. */
export interface Entry {
  readonly datum: Datum;
  /** By this time it is complete. */
  readonly time: Time;
  /** Given where the program has no value for it. */
  readonly node?: Node;
}

export interface Operation {
  readonly time: Time;
  readonly event: 'add' | 'take' | 'drop' | 'push' | 'pop';
  /** It is an `add` by the line that added the start, so it is no neighbour, even if it lies beside one. */
  readonly isStart?: boolean;
  /** It stands for a start that the program visits without its frontier. */
  readonly isDirect?: boolean;
  /** Its index in the entries. */
  readonly entry: number;
}

export interface Source {
  /** A `list` only grows, and is read from its head. With `table`, the frontier is worked out from the marked nodes. */
  readonly kind: 'calls' | 'path' | 'walker' | 'container' | 'list' | 'rings' | 'table';
  readonly name: VariableName | undefined;
  /** The objects that hold the entries. */
  readonly objects: readonly HeapObject[];
  /** The frame that runs the search. */
  readonly frame: Frame;
  readonly entries: readonly Entry[];
  /** In the order of time. */
  readonly operations: readonly Operation[];
  /** Where a variable showed the visits: how many entries were still in the container at the next visit. */
  readonly cursor?: { readonly misplaced: number };
  /** It is several outermost calls, which are one search only if they are for the neighbours of a start. */
  readonly needsStart?: boolean;
  /** Where the start is expanded beforehand: the second visit, by which the program has made its tables. */
  readonly loopBegins?: Time;
  /** When the last visit is over. */
  readonly end: Time;
}

export const beginsVisit = ({ event }: Pick<Operation, 'event'>): boolean =>
  event === 'take' || event === 'push';

export function firstVisitOf({ operations, loopBegins }: Source): Time {
  return loopBegins ?? operations.find(beginsVisit)!.time;
}

export function takesFrom(operations: readonly Operation[], end: 'oldest' | 'newest'): boolean {
  const gone = new Set<number>();
  const added: number[] = [];
  let head = 0;
  for (const { event, entry } of operations) {
    if (event === 'add') added.push(entry);
    while (gone.has(added[head])) head++;
    while (gone.has(added.at(-1)!)) added.pop();
    head = Math.min(head, Math.max(0, added.length - 1));
    if (event === 'take' && entry !== (end === 'oldest' ? added[head] : added.at(-1))) return false;
    if (event !== 'add') gone.add(entry);
  }
  return true;
}
