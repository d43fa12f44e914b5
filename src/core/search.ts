import type { NumberedGraph } from './numbered-graph.ts';
import type { Steps } from './recorder.ts';
import { StepLimitReached, type Run } from './run.ts';
import { stateAt } from './state-view.ts';
import type { Outcome, State } from './state.ts';

/**
 * A solver at work. As a generator, it yields each state and returns the outcome. `advance` records
 * steps without making their states, which is much quicker.
 */
export class Search<S extends State = State> implements Iterator<S, Outcome> {
  readonly run: Run;
  /** The graph whose numbers its states use, if they are not those of the run. */
  readonly numbering: NumberedGraph | undefined;
  readonly #steps: Steps;
  /** How many states have been read. */
  #count = 0;

  constructor(run: Run, steps: Steps, numbering?: NumberedGraph) {
    this.run = run;
    this.#steps = steps;
    this.numbering = numbering;
  }

  get isUnread(): boolean {
    return this.#count === 0;
  }

  /** Records so many more steps, or all that are left. Past the run's `maxSteps`, it gives up. */
  advance(steps = Infinity): Run {
    const { run } = this;
    const limit = Math.min(run.now + steps, run.maxSteps);
    try {
      while (run.now < limit && !run.outcome) {
        const before = run.now;
        const next = this.#steps.next();
        if (next.done) run.end(next.value ?? { result: 'unreachable' });
        else if (run.now === before) throw new TypeError('a solver must yield run.step(...)');
      }
    } catch (error) {
      if (!(error instanceof StepLimitReached)) throw error;
    }
    if (run.now >= run.maxSteps && !run.outcome) run.end({ result: 'gave-up' });
    return run;
  }

  /** Records every step, after which no state is left to read. */
  finish(maxSteps: number): Run {
    this.run.maxSteps = maxSteps;
    this.#count = Infinity;
    return this.advance();
  }

  next(): IteratorResult<S, Outcome> {
    if (this.#count === this.run.now) this.advance(1);
    if (this.#count < this.run.now) return { value: this.#stateAt(this.#count++), done: false };
    return { value: this.#stateAt(this.run.now - 1).outcome!, done: true };
  }

  return(value: Outcome): IteratorResult<S, Outcome> {
    this.#count = Infinity;
    this.#steps.return();
    return { value, done: true };
  }

  throw(error: unknown): IteratorResult<S, Outcome> {
    this.return(this.run.outcome!);
    throw error;
  }

  declare [Symbol.iterator]: () => this;

  #stateAt(step: number): S {
    return stateAt(this.run, step, this.numbering) as S;
  }
}

// This gives it what every generator inherits: it is iterable, and has `map` and `take` where they exist.
Object.setPrototypeOf(Search.prototype, Object.getPrototypeOf(Object.getPrototypeOf([].values())));
