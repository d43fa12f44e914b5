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
  /** Its index in the entries. */
  readonly entry: number;
}

export interface Source {
  readonly kind: 'calls' | 'path' | 'container' | 'table';
  readonly name: VariableName | undefined;
  /** The objects that hold the entries. */
  readonly objects: readonly HeapObject[];
  /** The frame that runs the search. */
  readonly frame: Frame;
  readonly entries: readonly Entry[];
  /** In the order of time. */
  readonly operations: readonly Operation[];
  /** When the last visit is over. */
  readonly end: Time;
}

export const beginsVisit = ({ event }: Pick<Operation, 'event'>): boolean =>
  event === 'take' || event === 'push';

export function firstVisitOf({ operations }: Source): Time {
  return operations.find(beginsVisit)!.time;
}
