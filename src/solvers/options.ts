import { DIRECTIONS, type Hand } from '../core/direction.ts';
import { InputError } from '../core/input-error.ts';
import {
  ESTIMATES,
  GRAPH_ORDERS,
  type Estimate,
  type Order,
  type Problem,
} from '../core/problem.ts';
import { anyOf } from '../core/words.ts';
import { CONVENTIONS, type ConventionId } from './conventions.ts';

export interface Options {
  /** A course's settings, as defaults for the other options. */
  readonly convention?: ConventionId;
  /** The order in which neighbours are tried: by default up, right, down, left, or alphabetical. */
  readonly order?: Order;
  /** The hand that a walker keeps on the wall. The default is right. */
  readonly hand?: Hand;
  /** When a node is marked: as it is added, the default, or as it is taken, so it may wait twice. */
  readonly mark?: 'add' | 'take';
  /** When a node is tested for being a goal. The default is as it is taken. */
  readonly goalTest?: 'add' | 'take';
  /** Which of equal priorities goes first: by default the oldest. `nearest` has the lower estimate. */
  readonly ties?: 'oldest' | 'newest' | 'nearest' | 'name';
  /** The default, `auto`, suits the moves that the problem allows. */
  readonly estimate?: Estimate | 'auto';
  /** What the estimate is multiplied by. The default is 1. */
  readonly weight?: number;
  /** Whether A* puts a visited node back when it finds a cheaper route. By default it does. */
  readonly reopen?: boolean;
  /** Whether DFS on a graph with no goal begins again at each node that it has not reached. */
  readonly restart?: boolean;
  /** Whether `expanded` counts the goal's own visit. By default it does. */
  readonly countGoal?: boolean;
}

/** Options with none left open. */
export type ResolvedOptions = Required<Options>;
export type OptionName = keyof Options;

const DEFAULTS: ResolvedOptions = {
  convention: 'none',
  order: DIRECTIONS,
  hand: 'right',
  mark: 'add',
  goalTest: 'take',
  ties: 'oldest',
  estimate: 'auto',
  weight: 1,
  reopen: true,
  restart: false,
  countGoal: true,
};
export const OPTION_NAMES = Object.keys(DEFAULTS) as OptionName[];
export const MAX_WEIGHT = 1000;

const CHOICES: Partial<Record<OptionName, readonly unknown[]>> = {
  convention: Object.keys(CONVENTIONS),
  hand: ['left', 'right'],
  mark: ['add', 'take'],
  goalTest: ['add', 'take'],
  ties: ['oldest', 'newest', 'nearest', 'name'],
  estimate: ['auto', ...ESTIMATES],
  reopen: [true, false],
  restart: [true, false],
  countGoal: [true, false],
};

/** Checks options that may come from untyped code, and fills in the defaults. */
export function resolveOptions(options: Options): ResolvedOptions {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    if (!Object.hasOwn(DEFAULTS, name)) {
      throw new InputError(`there is no option "${name}". Use ${anyOf(OPTION_NAMES)}.`);
    }
    const wanted = unmet(name as OptionName, value);
    if (wanted) throw new InputError(`the option ${name} must ${wanted}, but it is "${value}".`);
  }
  const preset = CONVENTIONS[options.convention ?? 'none'].options;
  const rules: ResolvedOptions = { ...DEFAULTS, ...preset, ...Object.fromEntries(given) };
  return { ...rules, order: typeof rules.order === 'string' ? rules.order : [...rules.order] };
}

/** The rules that a solver follows on this problem: on a graph, directions give way to the course's order. */
export function optionsOn(problem: Problem, options: Options): ResolvedOptions {
  const rules = resolveOptions(options);
  const { graphOrder } = CONVENTIONS[rules.convention];
  const hasNoOrder = problem?.orderedBy === 'name' && typeof rules.order !== 'string';
  return hasNoOrder && graphOrder ? { ...rules, order: graphOrder } : rules;
}

/** What a value should have been, if it is not allowed. */
function unmet(name: OptionName, value: unknown): string | undefined {
  if (name === 'weight') {
    const isAllowed = typeof value === 'number' && value >= 0 && value <= MAX_WEIGHT;
    return isAllowed ? undefined : `be a number from 0 to ${MAX_WEIGHT}`;
  }
  if (name === 'order') {
    const isAllowed = Array.isArray(value)
      ? value.length === 4 && DIRECTIONS.every((direction) => value.includes(direction))
      : GRAPH_ORDERS.some((order) => order === value);
    if (isAllowed) return undefined;
    return `list up, right, down and left, once each, or for a graph be ${anyOf(GRAPH_ORDERS)}`;
  }
  return CHOICES[name]!.includes(value) ? undefined : `be ${anyOf(CHOICES[name]!.map(String))}`;
}

type OptionsText = Partial<Record<OptionName, string>>;

/** Reads options as the command line and lesson fences spell them, which is as `String` does. */
export function parseOptions(text: OptionsText): ResolvedOptions {
  return resolveOptions(
    Object.fromEntries(OPTION_NAMES.map((name) => [name, parseValue(text[name])])),
  );
}

function parseValue(text: string | undefined): unknown {
  if (text === undefined) return undefined;
  const word = String(text).trim();
  if (/^\d*\.?\d+$/.test(word)) return Number(word);
  if (word === 'true' || word === 'false') return word === 'true';
  return word.includes(',') ? word.split(',').map((each) => each.trim()) : word;
}

/** The fewest options from which `optionsOn` gives these rules back. */
export function departures(rules: ResolvedOptions): Options {
  const usual = { ...resolveOptions({ convention: rules.convention }), convention: 'none' };
  if (rules.order === CONVENTIONS[rules.convention].graphOrder) usual.order = rules.order;
  const differing = OPTION_NAMES.filter((name) => String(rules[name]) !== String(usual[name]));
  return Object.fromEntries(differing.map((name) => [name, rules[name]]));
}
