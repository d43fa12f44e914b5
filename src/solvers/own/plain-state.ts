// Reads what someone's own generator yields, such as `{ node, frontier }`.
import { InputError } from '../../core/input-error.ts';
import { indexedProblem, NumberedGraph } from '../../core/numbered-graph.ts';
import { isNodeOf, type Node, type Problem } from '../../core/problem.ts';

/** A value that cannot be read at all, as opposed to one that is read and is wrong. */
export class WrongKindError extends InputError {}

/** A copy of the fields that it had, since a generator may go on to change its own arrays. */
export interface PlainState {
  readonly node?: Node;
  readonly neighbour?: Node;
  readonly frontier?: Node[];
  readonly stack?: Node[];
  readonly priorities?: number[];
  /** Of `node`. */
  readonly distance?: number;
  readonly heading?: string;
  readonly event?: string;
}

const LISTS = ['frontier', 'stack'] as const;
/** Names that are surely meant as one of ours, and would otherwise go unchecked. */
const NEAR_MISSES: Partial<Record<keyof PlainState, RegExp>> = {
  node: /^(cell|current|nodes?|position|pos)$/i,
  neighbour: /^neighbor$/i,
  frontier: /^(queue|fringe|open|waiting|fr[a-z]{2,6}rs?)$/i,
  stack: /^sta[ck]+s?$/i,
};

/** Its nodes are those of the run, as `checkedNode` gives them. */
export function readPlainState(yielded: unknown, problem: Problem): PlainState {
  if (typeof yielded !== 'object' || yielded === null || Array.isArray(yielded))
    throw new WrongKindError(
      `a state is an object such as { node, frontier }, not ${shown(yielded)}.`,
    );
  const given = yielded as Record<string, unknown>;
  for (const [field, pattern] of Object.entries(NEAR_MISSES)) {
    const miss = Object.keys(given).find((name) => name !== field && pattern.test(name));
    if (miss && !(field in given))
      throw new WrongKindError(`call the field "${field}", not "${miss}".`);
  }

  const state: Record<string, unknown> = {};
  if ('node' in given) state.node = checkedNode(given.node, problem, 'node');
  if ('neighbour' in given)
    state.neighbour =
      given.neighbour === undefined
        ? undefined
        : checkedNode(given.neighbour, problem, 'neighbour');
  for (const list of LISTS) {
    if (list in given)
      state[list] = itemsOf(given[list], list).map((item) =>
        checkedNode(item, problem, `an item of ${list}`),
      );
  }
  if (given.priorities !== undefined) state.priorities = itemsOf(given.priorities, 'priorities');
  if (typeof given.distance === 'number') state.distance = given.distance;
  for (const word of ['heading', 'event']) if (word in given) state[word] = given[word];

  if (Object.keys(state).length > 0) return state;
  throw new WrongKindError(
    `a state needs a node, a frontier or a stack, but this is ${shown(yielded)}.`,
  );
}

/** The run's node for a number or a name that a user gave. `problem` is the one that the user has. */
export function checkedNode(value: unknown, problem: Problem, role: string): Node {
  if (typeof value === 'string') return indexedProblem(problem).node(value);
  const node = typeof value === 'number' ? nodeNumbered(value, problem) : undefined;
  if (node !== undefined) return node;
  const Refusal = typeof value === 'number' ? InputError : WrongKindError;
  throw new Refusal(`${role} is ${shown(value)}, which is no node of this board.`);
}

function nodeNumbered(number: number, problem: Problem): Node | undefined {
  if (problem instanceof NumberedGraph) return problem.indexOf(number);
  return isNodeOf(problem, number) ? number : undefined;
}

/** Refuses the usual mistakes in handing over a generator. */
export function iterableOf(given: unknown): Iterable<unknown> {
  if (typeof given === 'function')
    throw new WrongKindError('this is the generator function itself. Call it, as in mine(maze).');
  if (isIterable(given)) return given;
  const isAsync = given instanceof Promise || Symbol.asyncIterator in Object(given);
  throw new WrongKindError(
    isAsync
      ? 'a solver must not be async.'
      : `a solver must yield its states, but this gave ${shown(given)}. Is it declared with function*?`,
  );
}

function itemsOf(list: unknown, field: string): unknown[] {
  if (isIterable(list)) return [...list];
  throw new WrongKindError(`${field} must be an array or a set, but it is ${shown(list)}.`);
}

function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.iterator in value;
}

function shown(value: unknown): string {
  try {
    return (typeof value === 'object' ? JSON.stringify(value) : String(value)).slice(0, 60);
  } catch {
    return 'an object';
  }
}
