// Writes plain states into a run, so that a player can show them.
import { DIRECTIONS, type Direction } from '../../core/direction.ts';
import { InputError } from '../../core/input-error.ts';
import type { Node, Problem } from '../../core/problem.ts';
import type { Recorder, Steps } from '../../core/recorder.ts';
import type { PlainState } from './plain-state.ts';

/** Each state lists its whole frontier, so one that grows for ever is slow long before it has many steps. */
const MOST_LISTED = 2_000_000;

type Visit = PlainState & { readonly node: Node };
type Writer = (problem: Problem, run: Recorder, visit: Visit, previous: Visit | undefined) => Steps;

/** The first state decides the kind. It has found a path if its last state is on a goal. */
export function* replay(problem: Problem, run: Recorder, states: Iterable<PlainState>): Steps {
  let write: Writer | undefined;
  let previous: Visit | undefined;
  let listed = 0;
  for (const state of states) {
    listed += (state.frontier ?? state.stack)?.length ?? 0;
    if (write && listed > MOST_LISTED) return { result: 'gave-up' };
    const node = state.node ?? state.stack?.at(-1);
    if (node === undefined || !(state.frontier ?? state.stack ?? state.heading))
      throw new InputError(
        'a player needs each state to have a node, and a frontier, a stack or a heading.',
      );
    write ??= state.stack ? writeStack : state.heading ? writeWalker : writeFrontier;
    yield* write(problem, run, { ...state, node }, previous);
    previous = { ...state, node };
  }
  if (!previous) throw new InputError('it yields nothing.');
  return problem.isGoal(previous.node) ? run.pathTo(previous.node) : run.noPath();
}

const writeFrontier: Writer = function* (_, run, { node, frontier = [], priorities }, previous) {
  const listed = run.listedFrontier();
  if (!previous) {
    Array.from(listed.become([node]));
    yield run.step('start', node);
  }
  listed.takeNode(node);
  const fits = priorities?.length === frontier.length && priorities.every((key) => key === +key);
  const isLowest = (added: Node): boolean => listed.leadAt(added) === listed.countAt(Infinity) - 1;
  const waiting = new Set(fits ? previous?.frontier : []);
  for (const added of listed.become(frontier, fits ? priorities : [])) {
    if (added === undefined) yield run.step('take', node);
    else yield run.step(waiting.has(added) && isLowest(added) ? 'improve' : 'add', node, added);
  }
};

const writeStack: Writer = function* (problem, run, { node, stack: path }, previous) {
  if (path?.at(-1) !== node) {
    throw new InputError(
      `its stack must be the path from the start, with ${problem.name(node)} on top. Yield nodes that wait as "frontier", the next first.`,
    );
  }
  const stack = run.callStack();
  const differs = path.findIndex((each, i) => each !== previous?.stack![i]);
  const shared = differs < 0 ? path.length : differs;
  while (stack.size > shared) {
    const popped = stack.pop();
    yield run.step('pop', stack.isEmpty() ? popped : stack.top(), popped);
  }
  for (const next of path.slice(shared)) {
    stack.push(next);
    yield run.step(stack.size === 1 ? 'start' : 'push', next);
  }
};

const writeWalker: Writer = function* (_, run, { node, heading }, previous) {
  if (!DIRECTIONS.includes(heading as Direction))
    throw new InputError(`a heading is up, right, down or left, not "${heading}".`);
  run.walker().moveTo(node, heading as Direction);
  yield run.step(previous ? 'move' : 'start', node);
};
