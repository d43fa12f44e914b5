// The options in force, in words.
import { DIRECTIONS, type Direction } from '../core/direction.ts';
import type { Problem } from '../core/problem.ts';
import { movesDiagonally } from './diagonals.ts';
import { CONVENTIONS, courseName } from '../solvers/conventions.ts';
import { tiesInForce } from '../solvers/config.ts';
import { estimateInForce, estimatesFor } from '../solvers/estimate.ts';
import { departures, resolveOptions, type OptionName } from '../solvers/options.ts';
import type { Lane } from './lane.ts';

interface Wording {
  /** What the Options menu calls it. */
  readonly label: string;
  /** What comes before its value in a phrase. */
  readonly lead: string;
  /** The values that need words of their own. */
  readonly values?: Readonly<Partial<Record<string, string>>>;
}

const WHEN = { add: 'when added', take: 'when taken' };

export const WORDINGS: Record<OptionName, Wording> = {
  convention: {
    label: 'Convention',
    lead: '',
    values: Object.fromEntries(Object.entries(CONVENTIONS).map(([id, { title }]) => [id, title])),
  },
  order: {
    label: 'Neighbour order',
    lead: 'neighbours ',
    values: { alphabetical: 'A to Z', reverse: 'Z to A', listed: 'as listed' },
  },
  hand: { label: 'Hand on the wall', lead: 'hand: ' },
  mark: { label: 'Mark', lead: 'marked ', values: WHEN },
  goalTest: { label: 'Test for the goal', lead: 'goal tested ', values: WHEN },
  ties: {
    label: 'Ties',
    lead: 'ties: ',
    values: {
      oldest: 'oldest first',
      newest: 'newest first',
      nearest: 'lower h first',
      name: 'A to Z',
    },
  },
  estimate: {
    label: 'Estimate',
    lead: 'h: ',
    values: {
      manhattan: 'Manhattan',
      euclidean: 'Euclidean',
      misplaced: 'tiles out of place',
      given: 'as given',
    },
  },
  weight: { label: 'Weight of the estimate', lead: 'h × ' },
  reopen: { label: 'Reopen', lead: '', values: { true: 'reopens', false: 'never reopens' } },
  restart: {
    label: 'When the stack is empty',
    lead: '',
    values: { false: 'stops', true: 'begins again elsewhere' },
  },
  countGoal: {
    label: 'Count of visits',
    lead: '',
    values: { true: 'goal counted', false: 'goal not counted' },
  },
};
export const SHOWN_OPTIONS = Object.keys(WORDINGS) as OptionName[];

export function uses({ solver, board }: Lane, option: OptionName): boolean {
  const hasGoal = board.goals.length > 0;
  if (option === 'restart' && (hasGoal || board.kind !== 'graph')) return false;
  if ((option === 'goalTest' || option === 'countGoal') && !hasGoal) return false;
  return option === 'convention'
    ? solver.options.includes('order')
    : solver.options.includes(option);
}

/** The value as the board takes it, in the spelling of a fence. */
export function valueInForce({ options, board, solver }: Lane, option: OptionName): string {
  if (option === 'ties') return tiesInForce(options, solver.ranks);
  if (option === 'estimate') return estimateInForce(board, options);
  if (option === 'order' && board.kind === 'hexes') return 'clockwise from the left';
  if (option === 'order' && board.kind === 'graph' && typeof options.order !== 'string')
    return 'alphabetical';
  return String(options[option]);
}

/** The values that a menu offers. There are none for an option that the board fixes. */
export function choicesFor(option: OptionName, lanes: readonly Lane[]): string[] {
  const [{ board }] = lanes;
  if (option === 'estimate') return estimatesFor(board);
  if (option === 'hand') return ['right', 'left'];
  if (option === 'order' && !(board as Problem).orderedBy) return [];
  if (option === 'order' && board.kind !== 'graph') return ordersOf(DIRECTIONS);
  const hasEstimate = lanes.some((lane) => uses(lane, 'estimate'));
  return Object.keys(WORDINGS[option].values ?? {}).filter(
    (value) => value !== 'nearest' || hasEstimate,
  );
}

function ordersOf(left: readonly Direction[]): string[] {
  if (left.length === 1) return [...left];
  return left.flatMap((first) =>
    ordersOf(left.filter((d) => d !== first)).map((rest) => `${first},${rest}`),
  );
}

export function inWords(option: OptionName, value: string): string {
  return WORDINGS[option].values?.[value] ?? value.replaceAll(',', ', ');
}

export function phraseFor(lane: Lane, option: OptionName): string {
  const { board } = lane;
  const words = inWords(option, valueInForce(lane, option));
  if (option === 'order' && board.kind === 'puzzle') return `blank moves ${words}`;
  // The hand on the wall chooses each move, and the order settles only the first heading.
  if (option === 'order' && uses(lane, 'hand')) return `first heading by the order ${words}`;
  const hasDiagonals = option === 'order' && movesDiagonally(lane.solver, board);
  return WORDINGS[option].lead + words + (hasDiagonals ? ', then diagonals' : '');
}

export function optionVaries(option: OptionName, lanes: readonly Lane[]): boolean {
  const users = lanes.filter((lane) => uses(lane, option));
  return new Set(users.map((lane) => valueInForce(lane, option))).size > 1;
}

/** These go without saying until they are changed. */
const QUIET: readonly OptionName[] = ['convention', 'weight', 'restart', 'countGoal'];

/** The solver's name in its course, unless another lane's solver has that name. */
export function solverName({ solver, options }: Lane, lanes: readonly Lane[]): string {
  const name = courseName(solver.id, options.convention);
  const isTaken = lanes.some((other) => other.solver.shortTitle === name);
  return name && !isTaken ? name : solver.shortTitle;
}

/**
 * The options that do not vary between lanes. One that only some of the solvers take comes after
 * their names. Those that vary are named beside each lane's title.
 */
export function sharedRules(lanes: readonly Lane[]): string[] {
  const groups = new Map<string, Set<string>>([['', new Set()]]);
  for (const option of SHOWN_OPTIONS) {
    if (option === 'hand' || optionVaries(option, lanes)) continue;
    const users = lanes.filter((lane) => uses(lane, option) && !goesWithoutSaying(lane, option));
    const phrases = users.map((lane) => phraseFor(lane, option));
    for (const phrase of phrases) {
      const sharers = users.filter((_, i) => phrases[i] === phrase);
      const names = new Set(sharers.map((lane) => solverName(lane, lanes)));
      const label = sharers.length < lanes.length ? [...names].join(', ') : '';
      const isChanged = option === 'convention' && sharers.some(departsFromCourse);
      const group = groups.get(label) ?? new Set();
      groups.set(label, group.add(isChanged ? `${phrase}, changed` : phrase));
    }
  }
  return [...groups].flatMap(([label, [...phrases]]) =>
    label ? `${label} (${phrases.join('; ')})` : phrases,
  );
}

function goesWithoutSaying(lane: Lane, option: OptionName): boolean {
  const isQuiet = option === 'order' ? uses(lane, 'hand') : QUIET.includes(option);
  return isQuiet && String(lane.options[option]) === String(resolveOptions({})[option]);
}

/** Choosing a convention sets all of these, whatever they had been changed to. */
export const SET_BY_COURSES: readonly OptionName[] = [
  'order',
  'mark',
  'goalTest',
  'ties',
  'reopen',
  'countGoal',
];

export function followsCourse(lane: Lane, option: OptionName): boolean {
  return SET_BY_COURSES.includes(option) && !(option in departures(lane.options));
}

function departsFromCourse(lane: Lane): boolean {
  return SET_BY_COURSES.some((option) => uses(lane, option) && !followsCourse(lane, option));
}
