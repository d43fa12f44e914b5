// Writes plain states into a run, so that a player can show them.
import { DIRECTIONS, type Direction } from '../../core/direction.ts';
import { InputError } from '../../core/input-error.ts';
import type { Node, Problem } from '../../core/problem.ts';
import type { Run } from '../../core/runs/run.ts';
import { StackRun } from '../../core/runs/stack.ts';
import { WalkerRun } from '../../core/runs/walker.ts';
import { TreeRun } from '../../core/runs/wavefront.ts';
import type { Search, State } from '../../core/state.ts';
import { hasEdge, pathOrNone } from './edges.ts';
import { Listed } from './listed.ts';
import type { PlainState } from './plain-state.ts';

/** Each state lists its whole frontier, so one that grows for ever is slow long before it has many steps. */
const MOST_LISTED = 2_000_000;

type Visit = PlainState & { readonly node: Node };

interface Scribe {
  readonly run: Run;
  write(visit: Visit): Generator<State>;
}

/** The first state settles the kind. It has found a route if its last state is on a goal. */
export function* replay(problem: Problem, states: Iterable<PlainState>): Search {
  let scribe: Scribe | undefined;
  let listed = 0;
  for (const state of states) {
    listed += (state.frontier ?? state.stack)?.length ?? 0;
    if (scribe && listed > MOST_LISTED) return yield* scribe.run.end('gave-up');
    const node = state.node ?? state.stack?.at(-1);
    if (node === undefined || !(state.frontier ?? state.stack ?? state.heading))
      throw new InputError(
        'a player needs each state to have a node, and a frontier, a stack or a heading.',
      );
    scribe ??= (state.stack ? onStack : state.heading ? onFoot : inFrontier)(problem);
    yield* scribe.write({ ...state, node });
  }
  if (!scribe) throw new InputError('it yields nothing.');

  const { run } = scribe;
  const last = run.nodeAt(run.now - 1);
  if (!problem.isGoal(last)) return yield* run.end('unreachable');
  const route = run instanceof StackRun ? run.frontier.toArray() : run.routeTo(last);
  return yield* run.end('found', pathOrNone(problem, route));
}

function inFrontier(problem: Problem): Scribe {
  const run = new TreeRun(problem, (clock) => new Listed(clock, problem));
  run.hasDistances = false;
  return {
    run,
    *write({ node, frontier = [] }) {
      if (run.now === 0) {
        Array.from(run.frontier.become([node]));
        yield run.step('start', node);
      }
      run.frontier.takeNode(node);
      for (const added of run.frontier.become(frontier))
        yield run.step(added === undefined ? 'take' : 'add', node, added);
    },
  };
}

function onStack(problem: Problem): Scribe {
  const run = new StackRun(problem);
  const { frontier: stack, parent, distance } = run;
  let held: readonly Node[] = [];
  return {
    run,
    *write({ node, stack: route }) {
      if (route?.at(-1) !== node) {
        throw new InputError(
          `its stack must be the route from the start, with ${problem.name(node)} on top. Yield nodes that wait as "frontier", the next first.`,
        );
      }
      const differs = route.findIndex((each, i) => each !== held[i]);
      const shared = differs < 0 ? route.length : differs;
      while (stack.size > shared) {
        const popped = stack.pop();
        yield run.step('pop', stack.top ?? popped, popped);
      }
      for (const next of route.slice(shared)) {
        if (hasEdge(problem, stack.top, next)) parent.set(next, stack.top!);
        distance.set(next, stack.size);
        stack.push(next);
        yield run.step(run.now === 0 ? 'start' : 'push', next);
      }
      held = route;
    },
  };
}

function onFoot(problem: Problem): Scribe {
  const run = new WalkerRun(problem);
  return {
    run,
    *write({ node, heading }) {
      if (!DIRECTIONS.includes(heading as Direction))
        throw new InputError(`a heading is up, right, down or left, not "${heading}".`);
      const isMove = hasEdge(problem, run.trail.lastAt(run.now), node);
      yield run.arrive(node, heading as Direction, isMove);
    },
  };
}
