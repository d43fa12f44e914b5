// Refuses the mistakes that an author can make in a solver's definition, and names each.
import { EdgeList } from '../../core/containers/edge-list.ts';
import { EdgeTable } from '../../core/containers/edge-table.ts';
import { Log } from '../../core/containers/log.ts';
import { PathList } from '../../core/containers/path-list.ts';
import { Counter, Table } from '../../core/containers/table.ts';
import { InputError } from '../../core/input-error.ts';
import type { Role } from '../../core/layers.ts';
import { isNodeOf, refuseNode } from '../../core/problem.ts';
import type { Steps } from '../../core/recorder.ts';
import type { Run } from '../../core/run.ts';
import type { Ending } from '../../core/state.ts';
import { anyOf } from '../../core/words.ts';
import { namesIn } from '../../locales/format.ts';
import { VALUE_NAMES } from '../explain.ts';
import { NEED_NAMES } from '../needs.ts';
import { OPTION_NAMES } from '../options.ts';
import { RESULT_LISTS, type EventDefinition, type SolverDefinition } from '../solver.ts';

const FIELDS = [
  ...['id', 'title', 'shortTitle', 'search', 'needs', 'options', 'layers', 'pseudocode', 'events'],
  ...['visit', 'wave', 'rule', 'method', 'guarantee', 'needsBudget', 'caution', 'pathTo'],
  ...['completeOutcome', 'ranks', 'byNumber', 'atGoal', 'builtIn', 'ignores', 'results'],
  ...['hasNoTree', 'advice', 'whyNot'],
];
const RESULTS = ['found', 'unreachable', 'looping', 'done', 'carved'];
const NODE_LISTS = ['path', ...RESULT_LISTS] as const;

/** For each role, the container that it shows and the method of the recorder that makes one. */
const CONTAINERS: Record<
  Exclude<Role, 'priority'>,
  [type: new (...args: never[]) => object, maker: string]
> = {
  label: [Table, 'table'],
  colour: [Table, 'table'],
  column: [Table, 'table'],
  edgeLabel: [EdgeTable, 'edgeTable'],
  chosenEdges: [EdgeList, 'edgeList'],
  rejectedEdges: [EdgeList, 'edgeList'],
  candidateEdges: [EdgeList, 'edgeList'],
  knownWalls: [EdgeList, 'edgeList'],
  marks: [EdgeTable, 'edgeTable'],
  passages: [EdgeTable, 'edgeTable'],
  strip: [Log, 'list'],
  path: [Log, 'list'],
  paths: [PathList, 'pathList'],
  counter: [Counter, 'counter'],
};

function assertAmong(what: string, given: Iterable<unknown>, allowed: readonly string[]): void {
  for (const each of given) {
    if (!allowed.includes(each as string))
      throw new InputError(`a solver has no ${what} "${each}". Use ${anyOf(allowed)}.`);
  }
}

export function checkDefinition(definition: SolverDefinition): void {
  if (typeof definition?.id !== 'string' || typeof definition.search !== 'function')
    throw new InputError(
      'defineSolver needs an object with an id, and a generator function as its search.',
    );
  const stored = Object.values(definition.layers ?? {}).filter((layer) => !layer.derive);
  assertAmong('field', Object.keys(definition), FIELDS);
  assertAmong('need', definition.needs ?? [], NEED_NAMES);
  assertAmong('need', Object.keys(definition.advice ?? {}), NEED_NAMES);
  assertAmong('option', definition.options ?? [], OPTION_NAMES);
  assertAmong(
    'layer role',
    stored.map(({ role }) => role),
    Object.keys(CONTAINERS),
  );
  for (const [name, event] of Object.entries(definition.events ?? {}))
    checkEvent(name, event, definition);
  checkSentence('rule', definition.rule, ['world']);
  for (const field of ['method', 'atGoal'] as const)
    checkSentence(field, definition[field], ['world', 'table', ...OPTION_NAMES]);
}

function checkEvent(
  name: string,
  event: unknown,
  { layers = {}, pseudocode }: SolverDefinition,
): void {
  const { sentence, line } = (
    typeof event === 'object' ? event : { sentence: event }
  ) as EventDefinition;
  if (typeof line === 'string' && typeof pseudocode === 'object')
    assertAmong('pseudocode line', [line], Object.keys(pseudocode));
  checkSentence(name, sentence, [...Object.keys(layers), ...VALUE_NAMES]);
}

function checkSentence(name: string, sentence: unknown, allowed: readonly string[]): void {
  if (typeof sentence !== 'string') return;
  let names: string[];
  try {
    names = namesIn(sentence);
  } catch {
    throw new InputError(
      `the sentence for "${name}" is not in ICU syntax. Write a plain { or < as '{' or '<'.`,
    );
  }
  assertAmong('sentence value', names, allowed);
}

export function* checkedSteps(steps: Steps, run: Run, layers: SolverDefinition['layers']): Steps {
  if (typeof steps?.next !== 'function' || Symbol.asyncIterator in steps)
    throw new InputError(
      'search must be a generator function. Declare it with function*, and not async.',
    );
  const ending = yield* steps;
  if (run.now === 0) throw new InputError('a solver must yield run.step(...) at least once.');

  for (const list of run.containers.values())
    for (const item of list instanceof Log ? list.toArray() : [])
      if (!isNodeOf(run.problem, item)) refuseNode(item);
  for (const [name, { role, derive }] of Object.entries(layers ?? {})) {
    if (derive || role === 'priority') continue;
    const [type, maker] = CONTAINERS[role];
    if (!(run.containers.get(name) instanceof type))
      throw new InputError(
        `the layer "${name}" has the role ${role}, so search must call run.${maker}('${name}').`,
      );
  }
  return ending === undefined ? ending : checkedEnding(ending, run);
}

function checkedEnding(ending: Ending, { problem }: Run): Ending {
  if (ending?.constructor !== Object)
    throw new InputError(
      'search must return run.pathTo(goal), run.noPath() or an object such as { order }.',
    );
  assertAmong('outcome field', Object.keys(ending), ['result', ...NODE_LISTS]);
  assertAmong('result', [ending.result ?? 'done'], RESULTS);
  for (const field of NODE_LISTS) {
    const nodes = ending[field] ?? [];
    if (!Array.isArray(nodes) || !nodes.flat().every((node) => isNodeOf(problem, node)))
      throw new InputError(
        `the outcome's ${field} must be an array of nodes. For a run.list, use toArray().`,
      );
  }
  return ending.path?.length ? { result: 'found', ...ending } : ending;
}
