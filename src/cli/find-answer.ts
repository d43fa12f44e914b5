// Which search `solve` runs. With no --solver, a puzzle that is too hard for BFS goes to a faster one.
import { MAX_STEPS, record } from '../core/record.ts';
import type { Outcome } from '../core/state.ts';
import { counted } from '../core/words.ts';
import { ENGLISH } from '../locales/format.ts';
import { verdictOn } from '../solvers/common/negative-costs.ts';
import { appliesTo, cautionsFor, titleOf, type SolverConfig } from '../solvers/config.ts';
import { astar, idaStar } from '../solvers/index.ts';
import { parseOptions } from '../solvers/options.ts';
import { Puzzle } from '../worlds/puzzle/puzzle.ts';
import { isSolved, orderedTiles, parityProof } from '../worlds/puzzle/tiles.ts';
import type { World } from '../worlds/world.ts';
import type { Answer } from './answer.ts';
import { findingsOf } from './findings.ts';
import type { Report } from './progress.ts';
import { byBeamSearch, byFastIdaStar, suitsFastIdaStar } from './puzzle-solvers.ts';

const STEPS_BETWEEN_REPORTS = 100_000;
const NO_PATH: Outcome = { result: 'unreachable', path: [], moves: 0, cost: 0, expanded: 0 };

// The steps that each is given on a puzzle, and the Manhattan distance past which it is not tried.
// Those of BFS are enough for every 3 by 3 board.
const BFS_LIMITS = { steps: 1_000_000, distance: 24 };
const ASTAR_LIMITS = { steps: 2_000_000, distance: 44 };
// About twice what the hardest of Korf's 100 boards needs.
const FAST_IDA_STAR_NODES = 200_000_000;

interface Request {
  readonly config: SolverConfig;
  readonly isSolverChosen: boolean;
  readonly isGoalChosen: boolean;
  readonly hasOptions: boolean;
  readonly wantsSteps: boolean;
}

export function answerFor(board: World, request: Request, report: Report): Answer {
  const { config, isSolverChosen, hasOptions, wantsSteps } = request;
  if (!(board instanceof Puzzle)) return recorded(board, request, report);

  const proof = board.whyUnsolvable();
  if (proof) {
    const notes = [proof, ...(request.isGoalChosen ? [] : otherGoalNotes(board))];
    return { ...unrecorded(board, request, NO_PATH, notes), isProvedByParity: true };
  }
  if (!isSolverChosen)
    return recordedWithin(BFS_LIMITS, board, request, report) ?? substitute(board, request, report);

  if (config.solver === idaStar.solver && !wantsSteps && suitsFastIdaStar(board)) {
    const note = hasOptions
      ? `${FAST_NOTE} It takes no options: add --steps to use them.`
      : FAST_NOTE;
    return unrecorded(board, request, byFastIdaStar(board, report).outcome!, [note]);
  }
  const answer = recorded(board, request, report);
  if (answer.outcome.result !== 'gave-up') return answer;
  const advice = 'With no --solver, Mazewalk chooses one that can solve this puzzle.';
  return { ...answer, notes: [...answer.notes, advice] };
}

const FAST_NOTE =
  'A faster IDA* that records no steps solved this. Its count is the number of boards that it generated.';

function otherGoalNotes({ tiles, start, goalTiles, width }: Puzzle): string[] {
  const blankFirst = orderedTiles(goalTiles.length, 'blank-first');
  return isSolved(goalTiles) && !parityProof(tiles(start), blankFirst, width)
    ? ['It can reach the other usual goal, which has the blank first. Add --goal blank-first.']
    : [];
}

/** Optimal where that is practical. A* comes before the fast IDA* only because it has steps to print. */
function substitute(puzzle: Puzzle, request: Request, report: Report): Answer {
  const { hasOptions, wantsSteps } = request;
  let lowerBound = puzzle.estimate(puzzle.start);
  const explained = (answer: Answer, solver: string, optimal: boolean): Answer => ({
    ...answer,
    substitute: { solver, optimal },
    notes: [
      'This puzzle is too hard for BFS, the default solver. ' +
        (optimal
          ? 'This path is optimal.'
          : `This path may not be optimal: the lower bound is ${counted(lowerBound, 'move')}.`),
      ...answer.notes,
      ...(hasOptions ? ['The options of the solver were not used. Add --solver to use them.'] : []),
      ...(answer.steps?.length === 0
        ? ['There are no steps to print. Add --solver to see how far another solver gets.']
        : []),
    ],
  });

  if (wantsSteps || !suitsFastIdaStar(puzzle)) {
    const config = { solver: astar.solver, options: parseOptions({}, 'astar') };
    const answer = recordedWithin(ASTAR_LIMITS, puzzle, { ...request, config }, report);
    if (answer) return explained(answer, 'astar', true);
  }
  const notes: string[] = [];
  if (suitsFastIdaStar(puzzle)) {
    const fast = byFastIdaStar(puzzle, report, FAST_IDA_STAR_NODES);
    if (fast.outcome) {
      const answer = unrecorded(puzzle, request, fast.outcome, [FAST_NOTE]);
      return explained({ ...answer, title: 'IDA*' }, 'ida-star', true);
    }
    lowerBound = fast.lowerBound;
    notes.push(
      `IDA* stopped after ${counted(FAST_IDA_STAR_NODES, 'board')}. For an optimal path, add --solver ida-star, which may take a long time.`,
    );
  }
  const answer = unrecorded(puzzle, request, byBeamSearch(puzzle, report), notes);
  return explained({ ...answer, title: 'Beam search' }, 'beam', false);
}

function recordedWithin(
  { steps, distance }: typeof BFS_LIMITS,
  puzzle: Puzzle,
  request: Request,
  report: Report,
): Answer | undefined {
  if (puzzle.estimate(puzzle.start) > distance) return undefined;
  const answer = recorded(puzzle, request, report, steps);
  return answer.outcome.result === 'gave-up' ? undefined : answer;
}

function recorded(
  board: World,
  { config, wantsSteps }: Request,
  report: Report,
  maxSteps = MAX_STEPS,
): Answer {
  const { solver, options } = config;
  const title = ENGLISH.textOf(titleOf(config));
  const search = solver.search(board, options);
  const { run } = search;
  run.maxSteps = maxSteps;
  do report(`${title}: ${counted(run.visits.length, 'visit')} so far`);
  while (!search.advance(STEPS_BETWEEN_REPORTS).outcome);
  const trace = record(search, { maxSteps });

  const isForced = options.allowNegative && appliesTo('allowNegative', config, board);
  const verdicts = isForced && trace.outcome.result !== 'gave-up' ? [verdictOn(run)] : [];
  return {
    title,
    board,
    solver,
    findings: findingsOf(run, config),
    outcome: trace.outcome,
    notes: [...cautionsFor(config, board), ...verdicts].map((text) => ENGLISH.textOf(text)),
    steps: wantsSteps ? trace : undefined,
  };
}

function unrecorded(
  board: World,
  { config, wantsSteps }: Request,
  outcome: Outcome,
  notes: string[],
): Answer {
  const title = ENGLISH.textOf(titleOf(config));
  return {
    title,
    board,
    solver: config.solver,
    outcome,
    notes,
    steps: wantsSteps ? [] : undefined,
  };
}
