// The parts of an execution that the recogniser asks about again and again.
import type { Execution, Frame, LineStep, Read } from '../execution.ts';
import { countBy, type Datum, type HeapObject, type Time } from '../heap-object.ts';
import type { VariableName } from './recognition.ts';
import { groupBy, isObject, keysOf, writesTo } from './values.ts';

/** A variable of one frame, or a field of one object, with the objects that it has held. */
export interface Holder {
  readonly name: VariableName;
  readonly frame: Frame;
  readonly values: readonly { readonly time: Time; readonly value: Datum | undefined }[];
}

/** Of a function that is called very often, only the variables of the first calls are looked at. */
const MOST_CALLS = 200;
/** A variable that has held more objects than this is a loop's, and their fields are not looked at. */
const MOST_OWNERS = 4;

export class ProgramIndex {
  readonly execution: Execution;
  readonly holders: Holder[] = [];
  /** Every name that an object has had, the earliest first. */
  readonly names = new Map<HeapObject, { name: VariableName; frame: Frame }[]>();
  /** Those of the source. */
  readonly lines: readonly string[];
  /** The calls of each function. */
  readonly functions: readonly Frame[][];
  readonly #reads: Map<HeapObject | string, Read[]>;
  readonly #steps: Map<Frame, LineStep[]>;

  constructor(execution: Execution, source: string) {
    this.lines = source.split('\n');
    this.execution = execution;
    this.functions = [...groupBy(execution.frames, functionOf).values()];
    this.#reads = groupBy(execution.reads, (read) => read.from);
    this.#steps = groupBy(execution.steps, (step) => step.frame);

    const frames = this.functions.flatMap((calls) => calls.slice(0, MOST_CALLS));
    for (const frame of [execution.module, ...frames.sort((a, b) => a.called - b.called)])
      for (const [name, values] of frame.variables) this.#hold({ name, frame, values });
    const owners = new Set<HeapObject>();
    for (const { name, frame, values } of this.holders) {
      if (values.length > MOST_OWNERS || name.split('.').length > 2) continue;
      for (const { value } of values) {
        if (!isObject(value) || value.kind !== 'object' || owners.has(value)) continue;
        owners.add(value);
        const fields = groupBy(writesTo(value), (write) => write.key);
        for (const key of keysOf(value, execution.end))
          this.#hold({ name: `${name}.${key}`, frame, values: fields.get(key)! });
      }
    }
  }

  /** What the object is called in this frame, or else nearest to it. */
  nameOf(object: HeapObject, frame: Frame): VariableName | undefined {
    const names = this.names.get(object) ?? [];
    for (let at: Frame | undefined = frame; at; at = at.caller) {
      const found = names.find((each) => each.frame === at);
      if (found) return found.name;
    }
    return names[0]?.name;
  }

  isNamed(object: HeapObject, name: VariableName): boolean {
    return this.names.get(object)?.some((each) => each.name === name) ?? false;
  }

  readsOf(from: HeapObject | string): readonly Read[] {
    return this.#reads.get(from) ?? [];
  }

  stepsOf(frame: Frame): readonly LineStep[] {
    return this.#steps.get(frame) ?? [];
  }

  /** The named objects that exist at a time, and that a running function or an object holds. */
  objectsAt(time: Time): HeapObject[] {
    const isHeld = ({ name, frame }: Pick<Holder, 'name' | 'frame'>): boolean =>
      frame.returned >= time || name.includes('.');
    return [...this.names].flatMap(([object, names]) =>
      object.born <= time && names.some(isHeld) ? object : [],
    );
  }

  /** Of those at one time, the ones that changed by another. */
  changedBetween(from: Time, to: Time): HeapObject[] {
    return this.objectsAt(this.endOfLine(from)).filter((object) => {
      const rows = object.isSequence && object.born <= from ? object.itemsAt(object.born) : [];
      return [
        object,
        ...(isObject(rows[0]) && rows[0].kind === 'list' ? rows.filter(isObject) : []),
      ].some(({ splices, writes }) =>
        [splices, writes].some((changes) => countBy(changes, to) > countBy(changes, from)),
      );
    });
  }

  /** Before the first line, the first step. */
  stepAt(time: Time): LineStep {
    return this.execution.steps[Math.max(0, this.execution.stepAt(time))];
  }

  /** The text of the line that was running. */
  textAt(time: Time): string | undefined {
    return this.lines[this.stepAt(time).line - 1];
  }

  /** The line that a frame is on, also while it waits for a call. */
  lineIn(frame: Frame, time: Time): number | undefined {
    const steps = this.stepsOf(frame);
    return steps[countBy(steps, time) - 1]?.line;
  }

  /** When the line of an event has made all its changes. */
  endOfLine(time: Time): Time {
    return Math.max(time, this.execution.endOf(this.execution.stepAt(time)));
  }

  /** When a frame leaves the loop that it was in at these two times. */
  endOfLoop(frame: Frame, first: Time, last: Time): Time {
    const steps = this.stepsOf(frame);
    const [from, to] = [countBy(steps, first), countBy(steps, last)];
    const end = Math.min(frame.returned, this.execution.end);
    if (from === to) return end;
    const lastLine = steps.slice(from, to).reduce((most, { line }) => Math.max(most, line), 0);
    return steps.slice(to).find(({ line }) => line > lastLine)?.time ?? end;
  }

  #hold(holder: Holder): void {
    const objects = new Set(holder.values.map(({ value }) => value).filter(isObject));
    if (objects.size > 0) this.holders.push(holder);
    for (const object of objects) {
      if (!this.names.has(object)) this.names.set(object, []);
      this.names.get(object)!.push(holder);
    }
  }
}

export const functionOf = ({ name, line }: Frame): string => `${name} ${line}`;
