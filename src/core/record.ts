import type { NumberedGraph } from './numbered-graph.ts';
import type { Run } from './run.ts';
import { Search } from './search.ts';
import { stateAt, StateView } from './state-view.ts';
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
  if (!(maxSteps >= 1)) throw new RangeError(`maxSteps must be at least 1, but it is ${maxSteps}`);
  const [run, numbering] = readStates(states, maxSteps);
  const length = run.now;
  const at = (step: number): S => stateAt(run, step, numbering) as S;
  return {
    length,
    outcome: at(length - 1).outcome!,
    at(index: number): S {
      if (!Number.isInteger(index) || index < -length || index >= length) {
        throw new RangeError(`there is no step ${index}: this trace has steps 0 to ${length - 1}`);
      }
      return at(index < 0 ? length + index : index);
    },
    *[Symbol.iterator](): Generator<S> {
      for (let step = 0; step < length; step++) yield at(step);
    },
  };
}

/** Like `record`, but gives the run itself, which views read. */
export function runToEnd(states: Iterable<State>, maxSteps = MAX_STEPS): Run {
  return readStates(states, maxSteps)[0];
}

function readStates(states: Iterable<State>, maxSteps: number): [Run, NumberedGraph | undefined] {
  if (states instanceof Search && states.isUnread)
    return [states.finish(maxSteps), states.numbering];

  // These come through a generator or a list of the user's.
  let last: State | undefined;
  let count = 0;
  for (last of states) {
    const run = StateView.runOf(last);
    if (last.index !== count++) break;
    if (count < maxSteps || run.outcome) continue;
    run.end({ result: 'gave-up' });
    return [run, StateView.numberingOf(last)];
  }
  if (last?.outcome && last.index === count - 1)
    return [StateView.runOf(last), StateView.numberingOf(last)];
  throw new Error(
    'record needs every state of one search, in order. A generator can be read only once.',
  );
}
