import { InputError } from '../core/input-error.ts';
import { record, type Trace } from '../core/record.ts';
import { nameOutcome } from '../core/runs/view.ts';
import type { Outcome } from '../core/state.ts';
import { transcriptLine } from '../core/transcript.ts';
import { amount, anyOf, counted } from '../core/words.ts';
import { guessKind, readWorld, WORLD_KINDS } from '../formats/world.ts';
import { routeCount } from '../solvers/all-paths.ts';
import { assertFits, cautionsFor, titleOf } from '../solvers/entrant.ts';
import { OPTION_NAMES, parseOptions, type OptionName } from '../solvers/options.ts';
import { findSolver, SOLVERS } from '../solvers/registry.ts';
import type { World } from '../worlds/world.ts';
import type { Arguments, Command } from './command.ts';
import { drawBoard } from './draw-board.ts';
import { printLines, readInput } from './streams.ts';

interface Answer {
  readonly title: string;
  readonly board: World;
  readonly trace: Trace;
  readonly notes: readonly string[];
  readonly withSteps: boolean;
}

const flagFor = (option: OptionName): string =>
  option.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`);

export const solve: Command = {
  name: 'solve',
  operands: 'FILE',
  summary: 'Draws the board and the route. For FILE, - reads standard input.',
  flags: {
    solver: { value: 'ID', help: `${anyOf(SOLVERS.map((solver) => solver.id))} (default bfs)` },
    start: { value: 'NAME', help: 'a node, a cell such as C4, or x,y from 0 at the top left' },
    goal: { value: 'NAME', repeats: true, help: 'likewise; repeat it for several goals' },
    diagonal: { help: 'allows diagonal moves in a maze' },
    as: { value: 'maze|graph', help: 'what the file is, if the guess is wrong' },
    convention: {
      value: 'ID',
      help: "cs188 or cs50: that course's defaults for the options below",
    },
    order: { value: 'LIST', help: 'such as up,right,down,left; or alphabetical, reverse, listed' },
    hand: { value: 'left|right', help: "the wall follower's hand (default right)" },
    mark: { value: 'add|take', help: 'when a node is marked (default add)' },
    'goal-test': { value: 'add|take', help: 'when a node is tested as a goal (default take)' },
    ties: { value: 'RULE', help: 'oldest (the default), newest, nearest or name goes first' },
    estimate: { value: 'KIND', help: 'manhattan, euclidean, octile, given or zero' },
    weight: { value: 'NUMBER', help: 'multiplies the estimate (default 1)' },
    reopen: { value: 'BOOL', help: 'false stops A* reopening a visited node' },
    'count-goal': { value: 'BOOL', help: "false leaves the goal's visit out of the count" },
    steps: { help: 'prints every step first' },
    json: { help: 'prints the outcome as JSON' },
  },

  async run({ operands, flags }: Arguments): Promise<void> {
    if (operands.length !== 1) {
      throw new InputError('solve needs one maze file or graph file, or - to read standard input.');
    }
    const solver = findSolver(flags.solver?.[0] ?? 'bfs');
    const given = OPTION_NAMES.filter((name) => flags[flagFor(name)]);
    const options = parseOptions(
      Object.fromEntries(given.map((name) => [name, flags[flagFor(name)]![0]])),
    );
    const entrant = { solver, options };
    const { board, notes } = await openBoard(operands[0], flags);
    assertFits(entrant, board);
    for (const name of given) {
      if (name === 'convention' || solver.options.includes(name)) continue;
      notes.push(`--${flagFor(name)} makes no difference to ${solver.id}.`);
    }
    notes.push(...cautionsFor(entrant, board));

    const trace = record(solver.search(board, options));
    const answer = {
      title: titleOf(entrant),
      board,
      trace,
      notes,
      withSteps: Boolean(flags.steps),
    };
    await printLines(flags.json ? asJson(answer) : asText(answer));
  },
};

async function openBoard(
  path: string,
  flags: Arguments['flags'],
): Promise<ReturnType<typeof readWorld>> {
  const kind = WORLD_KINDS.find((each) => each === flags.as?.[0]);
  if (flags.as && !kind)
    throw new InputError(`--as must be ${anyOf(WORLD_KINDS)}, but it is "${flags.as[0]}".`);
  try {
    const text = await readInput(path);
    const settings = {
      start: flags.start?.[0],
      goal: flags.goal,
      diagonal: Boolean(flags.diagonal),
    };
    return readWorld(kind ?? guessKind(text), text, settings);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${path === '-' ? 'standard input' : path}: ${error.message}`);
  }
}

function* asText({ title, board, trace, notes, withSteps }: Answer): Generator<string> {
  if (withSteps) {
    for (const state of trace) yield transcriptLine(state);
    yield '';
  }
  const { outcome } = trace;
  if (board.kind === 'maze') yield* [...drawBoard(board, outcome.path), ''];
  const result = board.goals.length > 0 ? verdict(outcome) : 'explored all within reach';
  yield `${title}: ${result}, after ${counted(outcome.expanded, 'visit')}.`;
  const { path } = nameOutcome(outcome, board);
  if (path.length > 0) yield `Route: ${path.join(board.kind === 'maze' ? ' ' : ' -> ')}`;
  for (const note of notes) yield `Note: ${note}`;
}

function verdict(outcome: Outcome): string {
  const { result, moves, cost, pathCount, capped } = outcome;
  if (pathCount) {
    const limit = result === 'gave-up' ? ' within the step limit' : '';
    return `${routeCount(outcome)}${limit}, the shortest ${capped ? 'so far ' : ''}of ${counted(moves, 'move')}`;
  }
  switch (result) {
    case 'found':
      return `a route of ${counted(moves, 'move')}${cost === moves ? '' : ` that costs ${amount(cost, 4)}`}`;
    case 'unreachable':
      return 'there is no route';
    case 'looping':
      return 'looping, though a route may exist';
    default:
      return 'gave up at the step limit, though a route may exist';
  }
}

function* asJson({ board, trace, notes, withSteps }: Answer): Generator<string> {
  const size = board.kind === 'maze' && { width: board.width, height: board.height };
  const json = JSON.stringify({ ...nameOutcome(trace.outcome, board), ...size, notes });
  if (!withSteps) return yield json;

  // Written a line at a time, because the steps may not fit in one string.
  yield `${json.slice(0, -1)},"steps":[`;
  for (const state of trace)
    yield JSON.stringify(transcriptLine(state)) + (state.outcome ? '' : ',');
  yield ']}';
}
