// Keeps the calls of a function to itself in a list, since the engine's stack is too short in a worker.
import type { Reporter } from './reporter.ts';

/** About what Node's stack holds. */
const DEEPEST = 10_000;
const NO_ARGUMENTS: readonly never[] = [];

export class Recursion {
  readonly #reporter: Reporter;
  #expected: number | undefined;
  /** The body that a recursive call has just handed back, unstarted. */
  #deferred: Generator | undefined;

  constructor(reporter: Reporter) {
    this.#reporter = reporter;
  }

  /** The last thing that a recursive call does before it is made. Any other function that begins withdraws it. */
  expect(id?: number): readonly never[] {
    this.#expected = id;
    return NO_ARGUMENTS;
  }

  run(id: number, body: Generator): unknown {
    if (this.#expected === id) return void (this.#deferred = body);
    const calls = [body];
    let [value, hasThrown]: [unknown, boolean] = [undefined, false];
    while (calls.length > 0) {
      const call = calls[calls.length - 1];
      this.#expected = this.#deferred = undefined;
      try {
        const step: IteratorResult<unknown> = hasThrown ? call.throw(value) : call.next(value);
        [value, hasThrown] = [step.value, false];
        if (step.done) calls.pop();
      } catch (error) {
        [value, hasThrown] = [error, true];
        calls.pop();
      }
      if (this.#deferred && calls.push(this.#deferred) > DEEPEST)
        this.#reporter.stopAt('recursion');
    }
    if (hasThrown) throw value;
    return value;
  }
}
