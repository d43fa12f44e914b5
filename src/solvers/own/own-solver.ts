import { InputError } from '../../core/input-error.ts';
import { numberedByName, type GraphProblem } from '../../core/numbered-graph.ts';
import type { Problem } from '../../core/problem.ts';
import { View } from '../../core/runs/view.ts';
import type { Search, State } from '../../core/state.ts';
import { counted } from '../../core/words.ts';
import { listOf, say, the, type Sentence } from '../sentence.ts';
import {
  added,
  measureOf,
  withEvent,
  type Explanation,
  type Moment,
  type Solver,
} from '../solver.ts';
import { Listed } from './listed.ts';
import { iterableOf, readPlainState, type PlainState } from './plain-state.ts';
import { replay } from './replay.ts';

/** An author's generator. It yields plain states, or those of a run. */
type OwnGenerator = (problem: never) => Iterable<unknown>;
export type OwnSearch = OwnGenerator | { readonly title: string; readonly search: OwnGenerator };

const telling = (sentence: (state: State) => Sentence): Explanation<State, string> => ({
  line: () => '',
  sentence: ({ state }) => sentence(state),
});

/** We know what it did, and not why, so these sentences give no reasons and make no promises. */
const EVENTS: Solver['events'] = {
  start: telling(({ node }) => say`Start at ${the(node)}.`),
  take: telling(({ node }) => say`Take ${the(node)}.`),
  add: telling(({ neighbour }) => say`Add ${the(neighbour)}.`),
  improve: telling(({ neighbour }) => say`Give ${the(neighbour)} a cheaper route.`),
  skip: telling(({ neighbour }) => say`Skip ${the(neighbour)}.`),
  drop: telling(({ node }) => say`Drop a spare copy of ${the(node)}.`),
  meet: telling(({ neighbour }) => say`Meet the other wave at ${the(neighbour)}.`),
  back: telling(({ node }) => say`Walk back to ${the(node)}.`),
  push: telling(({ node }) => say`Push ${the(node)}.`),
  pop: telling(({ neighbour }) => say`Pop ${the(neighbour)}.`),
  route: telling(() => say`List the stack as a route.`),
  deepen: telling(() => say`Begin a deeper round.`),
  move: telling(({ node }) => say`Move to ${the(node)}.`),
  blocked: telling(() => say`A wall is in the way.`),
  looping: telling(() => say`It has begun to repeat itself.`),
  unreachable: telling(() => say`It has stopped, and is not on a goal.`),
  found: telling(arrival),
};

function arrival(state: State): Sentence {
  const goal = say`${the(state.node)} is the goal.`;
  if (state.outcome!.path.length === 0) return say`${goal} These states show no route to it.`;
  // Plain states name no parents, so the author's own route may be another.
  const isInferred = View.runOf(state).frontier instanceof Listed;
  return say`${goal} ${isInferred ? 'Going by which cell added which, the' : 'The'} route ${measureOf(state.outcome!)}.`;
}

/** Where several share a player, `number` tells those without titles apart. */
export function ownSolver(given: OwnSearch, number?: number): Solver {
  const { title = number ? `Your solver ${number}` : 'Your solver', search: generator } =
    typeof given === 'function' ? { search: given } : { ...given };
  if (typeof generator !== 'function')
    throw new InputError(
      'a solver is an id, a generator function or { title, search }. Do not call the generator.',
    );
  return {
    id: 'own',
    title,
    shortTitle: title,
    needs: [],
    options: [],
    guarantee: 'none',
    needsBudget: true,
    isOwn: true,
    search: (problem) => search(generator, problem, title),
    pseudocode: () => ({}),
    events: EVENTS,
    visit,
  };
}

function* search(generator: OwnGenerator, problem: Problem, title: string): Search {
  const given = problem.orderedBy === 'name' ? numberedByName(problem as GraphProblem) : problem;
  let count = 0;
  try {
    const states = iterableOf(generator(given as never))[Symbol.iterator]();
    let next = states.next();
    if (next.value instanceof View) {
      const run = View.runOf(next.value);
      for (; !next.done; next = states.next()) {
        if ((next.value as State)?.index !== count)
          throw new InputError('yield every state that the run gives, in order.');
        yield run.stateAt(count++);
      }
      if (run.outcome && count === run.now) return run.outcome;
      throw new InputError('end it with return yield* run.end(goal).');
    }

    function* plain(): Generator<PlainState> {
      for (; !next.done; count++, next = states.next()) yield readPlainState(next.value, given);
    }
    return yield* replay(problem, plain());
  } catch (error) {
    const { reason, message } = error as InputError;
    throw new InputError(
      `${title}, after ${counted(count, 'state')}: ${reason ?? message}`,
      undefined,
      error,
    );
  }
}

function visit(moment: Moment, steps: readonly State[]): Sentence {
  const { state } = moment;
  if (state.kind === 'wavefront') {
    const fresh = added(steps);
    return say`Take ${the(state.node)}. Add ${fresh.length > 0 ? listOf(fresh) : 'nothing'}.`;
  }
  const pops = withEvent(steps, 'pop').length;
  const last = EVENTS[state.event]!.sentence(moment);
  return pops > 0 ? say`Pop ${counted(pops, 'cell')}. ${last}` : last;
}
