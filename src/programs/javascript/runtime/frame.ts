// One call of a function. A rewritten program calls these methods as it runs.
import type { Value } from '../../trace.ts';
import type { Binding, FunctionInfo, Tables } from '../instrument/instrumented.ts';
import { isSame, type Encoder } from './encoder.ts';
import type { Errors } from './errors.ts';
import type { Heap } from './heap.ts';
import type { Reporter } from './reporter.ts';

/** What a frame uses of its `CallStack`. */
interface Stack {
  readonly tables: Tables;
  readonly reporter: Reporter;
  readonly encoder: Encoder;
  readonly heap: Heap;
  readonly errors: Errors;
  readonly top: Frame;
  open(frame: Frame): void;
  close(frame: Frame, result: unknown): void;
  flush(): void;
}

export class Frame {
  readonly info: FunctionInfo;
  /** Its place among the frames of the trace, while it is one of them. */
  depth: number | undefined;
  /** On the stack, and so neither paused nor over. */
  isOpen = false;
  /** The line that it is at, or 0 before its first. */
  at = 0;
  /** Objects that the statement in hand may change at any moment. */
  touched: object[] = [];
  readonly #stack: Stack;
  readonly #values = new Map<Binding, unknown>();
  readonly #shown = new Map<string, Value>();
  #offset = 0;
  #result: unknown;

  constructor(stack: Stack, info: FunctionInfo, parameters: readonly unknown[]) {
    this.#stack = stack;
    this.info = info;
    this.at = info.callbackLine ?? 0;
    info.parameters.forEach((binding, i) => this.#values.set(binding, parameters[i]));
  }

  /** A statement begins. Statements that share a line share a step. */
  line(line: number, offset: number, isRound = false): void {
    const { reporter } = this.#stack;
    this.resume();
    this.#stack.flush();
    if (this.touched.length > 0) this.touched = [];
    this.#offset = offset;
    this.#values.forEach(this.#dropIfOutOfScope, this);
    if (line === this.at && !isRound) return;
    reporter.countLine();
    reporter.line = this.at = line;
    if (this.depth !== undefined) reporter.emit(['line', line]);
  }

  /** A loop goes back to its head. */
  round(line: number, offset: number): void {
    this.line(line, offset, true);
  }

  assigned<Result>(result: Result, index: number, value: unknown): Result {
    const binding = this.#stack.tables.bindings[index];
    if (!this.#sees(binding)) return result;
    this.#values.set(binding, value);
    this.#stack.heap.flush();
    this.#show(binding.name);
    return result;
  }

  returned<Result>(result: Result): Result {
    return (this.#result = result);
  }

  throws(error: unknown): unknown {
    this.#stack.errors.forget();
    return error;
  }

  caught(error: unknown): unknown {
    return this.#stack.errors.note(error);
  }

  threw(error: unknown): unknown {
    this.#result = null;
    return this.caught(error);
  }

  leave(): void {
    this.#stack.close(this, this.#result);
  }

  /** Before `yield` or `await`. The top level stays, so that its variables can still be seen. */
  pause<Result>(value: Result): Result {
    if (this !== this.#stack.top) this.#stack.close(this, value);
    return value;
  }

  resume<Result>(value?: Result): Result | undefined {
    this.#stack.open(this);
    return value;
  }

  /** The value of the innermost variable of this name. */
  valueOf(name: string): { value: unknown } | undefined {
    let found: Binding | undefined;
    for (const binding of this.#values.keys())
      if (binding.name === name && !(found && found.start > binding.start)) found = binding;
    return found && { value: this.#values.get(found) };
  }

  /** Takes a place in the trace, and reports all its variables there. */
  showAt(depth: number | undefined): void {
    this.depth = depth;
    this.#shown.clear();
    this.showChanges();
  }

  showChanges(): void {
    if (this.depth !== undefined) for (const { name } of this.#values.keys()) this.#show(name);
  }

  #sees({ start, end }: Binding): boolean {
    return start <= this.#offset && this.#offset < end;
  }

  #dropIfOutOfScope(_: unknown, binding: Binding): void {
    if (this.#sees(binding)) return;
    this.#values.delete(binding);
    this.#show(binding.name);
  }

  #show(name: string): void {
    const { reporter, encoder } = this.#stack;
    if (this.depth === undefined || !reporter.isOn) return;
    const found = this.valueOf(name);
    if (!found)
      return void (this.#shown.delete(name) && reporter.emit(['unset', this.depth, name]));
    const value = encoder.encode(found.value);
    if (isSame(this.#shown.get(name), value)) return;
    this.#shown.set(name, value);
    reporter.emit(['set', this.depth, name, value]);
  }
}
