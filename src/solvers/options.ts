import { DIRECTIONS, type Hand } from '../core/direction.ts';
import { InputError } from '../core/input-error.ts';
import { ESTIMATES, GRAPH_ORDERS, type Order, type Problem } from '../core/problem.ts';
import { anyOf } from '../core/words.ts';
import { CONVENTIONS, type ConventionId } from './conventions.ts';

/** An option's words in the player are in the catalogue, under `option.` and its name. */
interface Option<T> {
  readonly default: T;
  /** All that it may be, or else a test and what it asks for. */
  readonly values?: readonly T[];
  readonly check?: readonly [isAllowed: (value: unknown) => boolean, wanted: string];
  /** For the command line: what stands for the value, and what the flag does. */
  readonly help: readonly [value: string, text: string];
  /** It goes without saying until it is changed. */
  readonly isQuiet?: boolean;
  /** Choosing a convention sets it, whatever it had been changed to. */
  readonly isSetByConventions?: boolean;
  /** It makes a difference only with a goal to look for, with roots to restart from, or with a negative cost. */
  readonly needs?: 'goals' | 'roots' | 'negativeCosts';
}

function choice<const T>(values: readonly T[], rest: Omit<Option<T>, 'default'>): Option<T> {
  return { default: values[0], values, ...rest };
}

export const MAX_WEIGHT = 1000;

/** One row gives an option its type, validation, flag, fence attribute and control. A choice lists its default first. */
export const OPTIONS = {
  /** A course's settings, as defaults for the other options. */
  convention: choice(Object.keys(CONVENTIONS) as ConventionId[], {
    help: ['ID', 'cs188, cs50, clrs, sedgewick or aima: sets the defaults below'],
    isQuiet: true,
  }),
  /** The order in which neighbours are tried: by default up, right, down, left, or alphabetical. */
  order: {
    default: DIRECTIONS,
    check: [
      isOrder,
      `list up, right, down and left, once each, or for a graph be ${anyOf(GRAPH_ORDERS)}`,
    ],
    help: ['LIST', 'such as up,right,down,left; or alphabetical, reverse, listed, reverse-listed'],
    isSetByConventions: true,
  } as Option<Order>,
  /** The hand that a walker keeps on the wall. The default is right. */
  hand: choice<Hand>(['right', 'left'], {
    help: ['left|right', "the wall follower's hand (default right)"],
  }),
  /** When a node is marked: as it is added, the default, or as it is taken, so it may wait twice. */
  mark: choice(['add', 'take'], {
    help: ['add|take', 'when a node is marked (default add)'],
    isSetByConventions: true,
  }),
  /** When a node is tested for being a goal. The default is as it is taken. */
  goalTest: choice(['take', 'add'], {
    help: ['add|take', 'when a node is tested as a goal (default take)'],
    isSetByConventions: true,
    needs: 'goals',
  }),
  /** Which of equal priorities goes first: by default the oldest. `nearest` has the lower heuristic. */
  ties: choice(['oldest', 'newest', 'nearest', 'name'], {
    help: ['RULE', 'how ties are broken: oldest (the default), newest, nearest or name'],
    isSetByConventions: true,
  }),
  /** The heuristic. The default, `auto`, suits the moves that the problem allows. */
  estimate: choice(['auto', ...ESTIMATES], {
    help: ['KIND', 'the heuristic: manhattan, euclidean, octile, misplaced, given or zero'],
  }),
  /** What the heuristic is multiplied by. The default is 1. */
  weight: {
    default: 1,
    check: [
      (value) => typeof value === 'number' && value >= 0 && value <= MAX_WEIGHT,
      `be a number from 0 to ${MAX_WEIGHT}`,
    ],
    help: ['NUMBER', 'multiplies the heuristic (default 1)'],
    isQuiet: true,
  } as Option<number>,
  /** Whether A* puts a visited node back when it finds a cheaper path. By default it does. */
  reopen: choice([true, false], {
    help: ['BOOL', 'false stops A* reopening a visited node'],
    isSetByConventions: true,
  }),
  /** Whether Dijkstra and A* run on negative costs, where they never reopen a node and may be wrong. */
  allowNegative: choice([false, true], {
    help: ['BOOL', 'true runs Dijkstra or A* on negative costs, where it may be wrong'],
    isQuiet: true,
    needs: 'negativeCosts',
  }),
  /** Whether BFS or DFS on a graph with no goal begins again at each node that it has not reached. */
  restart: choice([false, true], {
    help: ['BOOL', 'true makes BFS or DFS cover all of a graph with no goal'],
    isQuiet: true,
    isSetByConventions: true,
    needs: 'roots',
  }),
  /** Whether Kosaraju's algorithm searches the reversed graph in its first pass, and not in its second. */
  reverseFirst: choice([false, true], {
    help: ['BOOL', 'true makes Kosaraju search the reversed graph first'],
    isQuiet: true,
    isSetByConventions: true,
  }),
  /** Whether `expanded` counts the goal's own visit. By default it does. */
  countGoal: choice([true, false], {
    help: ['BOOL', "false leaves the goal's visit out of the count"],
    isQuiet: true,
    isSetByConventions: true,
    needs: 'goals',
  }),
};

export type ResolvedOptions = {
  readonly [Name in keyof typeof OPTIONS]: (typeof OPTIONS)[Name]['default'];
};
export type Options = Partial<ResolvedOptions>;
export type OptionName = keyof ResolvedOptions;

export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];
const DEFAULTS = Object.fromEntries(OPTION_NAMES.map((name) => [name, OPTIONS[name].default]));

function isOrder(value: unknown): boolean {
  return Array.isArray(value)
    ? value.length === 4 && DIRECTIONS.every((direction) => value.includes(direction))
    : GRAPH_ORDERS.some((order) => order === value);
}

/** Checks options that may come from untyped code, and fills in the defaults for the solver with this id. */
export function resolveOptions(options: Options, solverId = ''): ResolvedOptions {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    if (!Object.hasOwn(OPTIONS, name))
      throw new InputError(`there is no option "${name}". Use ${anyOf(OPTION_NAMES)}.`);
    const { values = [], check }: Option<unknown> = OPTIONS[name as OptionName];
    if (check ? check[0](value) : values.includes(value)) continue;
    const wanted = check?.[1] ?? `be ${anyOf(values.map(String))}`;
    throw new InputError(`the option ${name} must ${wanted}, but it is "${value}".`);
  }
  const { options: forAll, bySolver } = CONVENTIONS[options.convention ?? 'none'];
  const preset = { ...forAll, ...bySolver?.[solverId] };
  const all = { ...DEFAULTS, ...preset, ...Object.fromEntries(given) } as ResolvedOptions;
  return { ...all, order: typeof all.order === 'string' ? all.order : [...all.order] };
}

/** The options in force on this problem: on a graph, directions give way to the course's order, or the graph's. */
export function optionsOn(problem: Problem, options: Options, solverId?: string): ResolvedOptions {
  const all = resolveOptions(options, solverId);
  const { graphOrder = problem.usualOrder } = CONVENTIONS[all.convention];
  const hasNoOrder = problem.orderedBy === 'name' && typeof all.order !== 'string';
  return hasNoOrder && graphOrder ? { ...all, order: graphOrder } : all;
}

/** The options that a run follows: those that could do nothing on this problem are off. */
export function optionsInEffect(options: ResolvedOptions, problem: Problem): ResolvedOptions {
  // A programmer's own problem does not say whether it has a negative cost.
  const mayBeNegative = problem.hasNegativeCosts ?? problem.kind === undefined;
  const allowNegative = options.allowNegative && mayBeNegative;
  return {
    ...options,
    allowNegative,
    goalTest: problem.goals?.length === 0 ? 'take' : options.goalTest,
    reopen: options.reopen && !allowNegative,
    restart: options.restart && Boolean(problem.roots?.().length),
  };
}

/** Whether sentences call nodes white, grey and black. That fits only if a node is marked as it is added. */
export function speaksOfColours({ convention, mark }: ResolvedOptions): boolean {
  return Boolean(CONVENTIONS[convention].hasNodeColours) && mark === 'add';
}

/** Reads options as the command line and lesson fences spell them, which is as `String` does. */
export function parseOptions(
  text: Partial<Record<OptionName, string>>,
  solverId?: string,
): ResolvedOptions {
  return resolveOptions(
    Object.fromEntries(OPTION_NAMES.map((name) => [name, parseValue(text[name])])),
    solverId,
  );
}

function parseValue(text: string | undefined): unknown {
  if (text === undefined) return undefined;
  const word = String(text).trim();
  if (/^\d*\.?\d+$/.test(word)) return Number(word);
  if (word === 'true' || word === 'false') return word === 'true';
  return word.includes(',') ? word.split(',').map((each) => each.trim()) : word;
}

/** The fewest options from which `optionsOn` gives these back. */
export function departures(options: ResolvedOptions, solverId?: string): Options {
  const usual = {
    ...resolveOptions({ convention: options.convention }, solverId),
    convention: 'none',
  };
  if (options.order === CONVENTIONS[options.convention].graphOrder) usual.order = options.order;
  const differing = OPTION_NAMES.filter((name) => String(options[name]) !== String(usual[name]));
  return Object.fromEntries(differing.map((name) => [name, options[name]]));
}
