import { numberingOf, stateIn } from './runs/numbered-view.ts';
import type { Run } from './runs/run.ts';
import { View } from './runs/view.ts';
import type { Outcome, State } from './state.ts';

export const MAX_STEPS = 32_000_000;

/** A finished search, any step of which can be read without replaying the ones before it. */
export interface Trace<S extends State = State> extends Iterable<S> {
  readonly length: number;
  readonly outcome: Outcome;
  /** A negative index counts from the end. One out of range throws. */
  at(index: number): S;
}

/** Runs a search to its end. After `maxSteps` states it adds one more, `gave-up`, and stops. */
export function record<S extends State>(
  states: Iterable<S>,
  { maxSteps = MAX_STEPS }: { maxSteps?: number } = {},
): Trace<S> {
  const recorder = new Recorder(states, maxSteps);
  const run = recorder.advance(Infinity)!;
  const graph = numberingOf(recorder.first!);
  const length = run.now;
  return {
    length,
    outcome: stateIn(graph, run, length - 1).outcome!,
    at(index: number): S {
      if (!Number.isInteger(index) || index < -length || index >= length) {
        throw new RangeError(`there is no step ${index}: this trace has steps 0 to ${length - 1}`);
      }
      return stateIn(graph, run, index < 0 ? length + index : index);
    },
    *[Symbol.iterator](): Generator<S> {
      for (let step = 0; step < length; step++) yield stateIn(graph, run, step);
    },
  };
}

/** Like `record`, but gives the run itself, which views read. */
export function runToEnd<S extends State>(states: Iterable<S>, maxSteps?: number): Run<S> {
  return new Recorder(states, maxSteps).advance(Infinity)!;
}

/** Records a search a piece at a time, so that its caller can do other things in between. */
export class Recorder<S extends State = State> {
  /** How many states it has taken so far. */
  count = 0;
  first: S | undefined;
  readonly #states: Iterator<S>;
  readonly #maxSteps: number;
  #run: Run<S> | undefined;

  constructor(states: Iterable<S>, maxSteps: number = MAX_STEPS) {
    if (!(maxSteps >= 1))
      throw new RangeError(`maxSteps must be at least 1, but it is ${maxSteps}`);
    this.#states = states[Symbol.iterator]();
    this.#maxSteps = maxSteps;
  }

  /** Takes up to so many more states. It gives the run once that has ended. */
  advance(steps: number): Run<S> | undefined {
    for (const limit = this.count + steps; this.count < limit;) {
      const next = this.#states.next();
      if (next.done) {
        if (!this.#run?.outcome || this.count !== this.#run.now) throw incomplete();
        return this.#run;
      }
      this.first ??= next.value;
      const run = (this.#run ??= View.runOf(next.value) as Run<S>);
      if (next.value.index !== this.count++) throw incomplete();
      if (this.count >= this.#maxSteps && !run.outcome) {
        run.end('gave-up').next();
        return run;
      }
    }
    return undefined;
  }
}

function incomplete(): Error {
  return new Error(
    'record needs every state of one search, in order. A generator can be read only once.',
  );
}
