import { InputError } from '../../core/input-error.ts';
import { anyOf } from '../../core/words.ts';
import {
  SCENARIO_OPTIONS,
  scenarioFrom,
  type ScenarioSources,
  type ScenarioText,
} from '../../storage/scenario-text.ts';
import {
  comparePlaces,
  GRAINS,
  MAX_BOOKMARKS,
  type Place,
  type Scenario,
} from '../../storage/scenario.ts';
import { readShow } from '../../storage/show.ts';
import { wholeNumber } from '../../storage/whole-number.ts';
import { unpack, type Packed } from '../../worlds/registry.ts';
import { WORLD_KINDS } from '../../worlds/world.ts';
import type { SolverFunction } from '../../solvers/define-solver.ts';
import type { ownSolver, OwnSearch } from '../../solvers/own/plain-solver.ts';
import { isTable, SUITS } from '../player/panels.ts';
import { Playback } from '../player/playback.svelte.ts';
import { canPredict, startPredicting } from '../player/predicting.ts';
import { RunSet } from '../../timeline/run-set.ts';
import { placeInRange, readRange } from '../../timeline/step-range.ts';

/** Ids with commas between, or the author's own generator, which may have a title. */
type GivenSolver = string | OwnSearch;

export interface PlayerSources extends ScenarioSources {
  readonly ownSolver: typeof ownSolver;
}

/** What an author may write on a fence or a `<Player>`. */
export interface PlayerProps extends Omit<ScenarioText, 'solver'>, Partial<PlayerSources> {
  readonly solver?: GivenSolver | readonly GivenSolver[];
  readonly id?: string;
  readonly title?: string;
  readonly by?: string;
  readonly show?: string;
  readonly at?: string | number;
  readonly from?: string | number;
  readonly to?: string | number;
  readonly predict?: string | number;
  readonly bookmarks?: string;
  /** Added by the lesson compiler, in place of a fence's text. */
  readonly packed?: Packed;
}

const MOST_QUESTIONS = 100;
const OPTIONS = [
  ...['id', 'title', 'by', 'show', 'at', 'from', 'to', 'predict', 'bookmarks'],
  ...SCENARIO_OPTIONS,
];
const FROM_THE_BUILD = ['packed', 'readBoard', 'findSolver', 'readCarving', 'ownSolver'];

/**
 * For a page whose solvers are known when it is built.
 * @usedByGeneratedCode
 */
export function findAmong(solvers: readonly SolverFunction[]): ScenarioSources['findSolver'] {
  return (id) => solvers.find(({ solver }) => solver.id === id)!.solver;
}

/** A player's runs, with nothing recorded yet. */
export function runSetOf({
  packed,
  readBoard,
  findSolver,
  readCarving,
  ownSolver,
  ...props
}: PlayerProps): RunSet {
  const sources = {
    findSolver: findSolver!,
    readCarving: readCarving!,
    ownSolver: ownSolver!,
    readBoard: packed ? () => unpack(packed) : readBoard!,
  };
  return new RunSet(scenarioOf(props, sources));
}

/** `begun` is from `runSetOf`, and may be partly recorded. */
export function openPlayback(props: PlayerProps, begun?: RunSet): Playback {
  const known = [...WORLD_KINDS, ...OPTIONS, ...FROM_THE_BUILD];
  const unknown = Object.keys(props).find((name) => !known.includes(name));
  if (unknown === 'as')
    throw new InputError('"as" is for a <Player> with a file. Here the kind is already given.');
  if (unknown) throw new InputError(`a player has no option "${unknown}". Use ${anyOf(OPTIONS)}.`);
  if (props.id !== undefined && !/^[\w-]+$/.test(props.id)) {
    throw new InputError(`the id "${props.id}" may hold only letters, digits, - and _.`);
  }
  const grain = GRAINS.find((each) => each === (props.by ?? 'cell'));
  if (!grain) throw new InputError(`"by" must be ${anyOf(GRAINS)}, but it is "${props.by}".`);
  const { panel, extras } = readShow(props.show);

  const questions =
    props.predict === undefined
      ? undefined
      : wholeNumber('predict', String(props.predict), 1, MOST_QUESTIONS);
  const runSet = begun ?? runSetOf(props);
  const playback = new Playback(runSet.scenario, grain, questions, runSet);
  if (panel && isTable(panel) && !playback.lanes.every(SUITS[panel]))
    throw new InputError(`show=${panel} has nothing to show for this board and solver.`);
  if (questions && props.to !== undefined)
    throw new InputError('"predict" says how far a round goes, so leave out "to".');
  applyRange(playback, props);
  const placeOf = (target: string): Place => placeInRange(target, playback.lanes, playback.range);
  const at = (props.at ?? props.from)?.toString();
  if (at !== undefined) {
    placeOf(at);
    playback.show(at);
  }
  const bookmarks = (props.bookmarks?.split('+', MAX_BOOKMARKS) ?? [])
    .map(placeOf)
    .sort(comparePlaces);
  playback.view.restore({ panel, extras, bookmarks });
  if (questions) openInPredict(playback);
  return playback;
}

export function applyRange(
  playback: Playback,
  { from, to }: Pick<PlayerProps, 'from' | 'to'>,
): void {
  playback.setRange(readRange(playback.lanes, from?.toString(), to?.toString()));
}

function scenarioOf({ solver, ...text }: PlayerProps, sources: PlayerSources): Scenario {
  if (typeof solver !== 'object' && typeof solver !== 'function')
    return scenarioFrom({ ...text, solver }, sources);
  const given = [solver]
    .flat()
    .flatMap<GivenSolver>((each) => (typeof each === 'string' ? each.split(',') : [each]));
  const hasSeveral = given.filter((each) => typeof each !== 'string').length > 1;
  const findSolver: ScenarioSources['findSolver'] = (id, lane) => {
    const each = given[lane] ?? id;
    if (typeof each === 'string') return sources.findSolver(each.trim(), lane);
    return sources.ownSolver(each, hasSeveral ? lane + 1 : undefined);
  };
  // A generator has no id, so each solver is found by its place in a list of blanks.
  return scenarioFrom({ ...text, solver: given.map(() => '').join() }, { ...sources, findSolver });
}

function openInPredict(playback: Playback): void {
  if (!canPredict(playback))
    throw new InputError(
      'there is nothing to predict: it needs solvers that are built in or made with defineSolver, and one that makes two visits or more.',
    );
  void startPredicting(playback);
}
