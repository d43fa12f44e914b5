// A trace, read into variables and objects that can be looked up at any time.
import { countBy, HeapObject, type Datum, type Time } from './heap-object.ts';
import type { Opaque, ProgramEnding, ProgramTrace, TraceEvent, Value } from './trace.ts';

/** `value` is undefined where the variable went out of scope. */
export interface Assignment {
  readonly time: Time;
  readonly value: Datum | undefined;
}

/** One call of a function, or the top level of the program. */
export class Frame {
  readonly name: string;
  /** Where its function is defined. */
  readonly line: number;
  readonly caller: Frame | undefined;
  readonly called: Time;
  /** When its first line began. Its parameters are set by then. */
  began: Time = Infinity;
  returned: Time = Infinity;
  result: Datum | undefined;
  /** In the order that they were first set. */
  readonly variables = new Map<string, Assignment[]>();

  constructor(name: string, line: number, caller: Frame | undefined, called: Time) {
    this.name = name;
    this.line = line;
    this.caller = caller;
    this.called = called;
  }

  variablesAt(time: Time): [name: string, value: Datum][] {
    return [...this.variables].flatMap(([name, assignments]): [string, Datum][] => {
      const value = assignments[countBy(assignments, time) - 1]?.value;
      return value === undefined ? [] : [[name, value]];
    });
  }

  get parameters(): [name: string, value: Datum][] {
    return this.variablesAt(this.began);
  }
}

/** A line that a frame runs, up to the next step. A line goes on in a new step after a call has returned. */
export interface LineStep {
  readonly time: Time;
  readonly line: number;
  readonly frame: Frame;
  /** The frame that has just returned, if this step finishes a line. */
  readonly after?: Frame;
}

export interface Read {
  readonly time: Time;
  readonly from: HeapObject | string;
  readonly key: Datum;
}

export class Execution {
  readonly ending: ProgramEnding;
  /** The time of the last event. */
  end: Time = -1;
  readonly steps: LineStep[] = [];
  /** In the order that they were called. */
  readonly frames: Frame[] = [];
  /** The globals of a program of which only one call was traced. */
  readonly module = new Frame('', 0, undefined, 0);
  readonly objects = new Map<number, HeapObject>();
  readonly reads: Read[] = [];
  readonly prints: { readonly time: Time; readonly text: string }[] = [];
  readonly #stack: { readonly frame: Frame; line: number }[] = [];
  readonly #opaques = new Map<string, Opaque>();

  constructor({ events, ending }: ProgramTrace) {
    this.ending = ending;
    this.add(events);
  }

  /** A long trace is read in parts. Nothing may be looked up before the last. */
  add(events: readonly TraceEvent[]): void {
    for (const event of events) this.#read(event, ++this.end);
  }

  /** The step during which an event happened, or -1 before the first line. */
  stepAt(time: Time): number {
    return countBy(this.steps, time) - 1;
  }

  /** The time by which a step has made all its changes. */
  endOf(step: number): Time {
    return (this.steps[step + 1]?.time ?? this.end + 1) - 1;
  }

  outputAt(time: Time): string {
    const printed = this.prints.slice(0, countBy(this.prints, time));
    return printed.map(({ text }) => text).join('');
  }

  #read(event: TraceEvent, time: Time): void {
    const top = this.#stack.at(-1);
    switch (event[0]) {
      case 'line':
        if (!top) return;
        top.frame.began = Math.min(top.frame.began, time);
        return void this.steps.push({ time, line: (top.line = event[1]), frame: top.frame });
      case 'call':
        this.frames.push(new Frame(event[1], event[2], top?.frame, time));
        return void this.#stack.push({ frame: this.frames.at(-1)!, line: event[2] });
      case 'return':
        return this.#return(event[1], time);
      case 'set':
        return this.#assign(event[1], event[2], { time, value: this.#datum(event[3]) });
      case 'unset':
        return this.#assign(event[1], event[2], { time, value: undefined });
      case 'new':
        return this.#object(event[1]).begin(time, event[2], event[3], event[4].map(this.#datum));
      case 'splice':
        return this.#object(event[1]).splice(time, event[2], event[3], event[4].map(this.#datum));
      case 'put':
      case 'delete': {
        const value = event[0] === 'put' ? this.#datum(event[3]) : undefined;
        return void this.#object(event[1]).writes.push({ time, key: this.#datum(event[2]), value });
      }
      case 'read': {
        const from = typeof event[1] === 'string' ? event[1] : this.#object(event[1][0]);
        return void this.reads.push({ time, from, key: this.#datum(event[2]) });
      }
      case 'print':
        return void this.prints.push({ time, text: event[1] });
    }
  }

  #return(value: Value, time: Time): void {
    const { frame: after } = this.#stack.pop() ?? {};
    if (!after) return;
    after.began = Math.min(after.began, time);
    after.returned = time;
    after.result = this.#datum(value);
    const top = this.#stack.at(-1);
    if (top) this.steps.push({ time, line: top.line, frame: top.frame, after });
  }

  #assign(depth: number, name: string, assignment: Assignment): void {
    const { variables } = this.#stack[depth]?.frame ?? this.module;
    if (variables.has(name)) variables.get(name)!.push(assignment);
    else variables.set(name, [assignment]);
  }

  /** Opaque values with one text are one object, so that `undefined` or `inf` can be a key. */
  readonly #datum = (value: Value): Datum => {
    if (typeof value !== 'object' || value === null) return value;
    if (!('text' in value)) return this.#object(value[0]);
    if (!this.#opaques.has(value.text)) this.#opaques.set(value.text, value);
    return this.#opaques.get(value.text)!;
  };

  #object(id: number): HeapObject {
    if (!this.objects.has(id)) this.objects.set(id, new HeapObject(id));
    return this.objects.get(id)!;
  }
}
