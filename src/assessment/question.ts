import type { Node } from '../core/problem.ts';
import type { Run } from '../core/run.ts';
import { compareNames } from '../core/words.ts';
import type { ResolvedOptions } from '../solvers/options.ts';
import type { Solver } from '../solvers/solver.ts';

/** A run, and what it was run with. */
export interface SolverRun {
  readonly run: Run;
  readonly options: ResolvedOptions;
  /** There is none for a run that a test was given with no definition. */
  readonly solver?: Solver;
}

/** "Which goes next?", asked between two visits. */
export interface Question extends SolverRun {
  /** The step that is on show while it is asked. */
  readonly step: number;
  readonly answer: Node;
  /** The step that begins the answer's visit. */
  readonly answerStep: number;
}

/** Enough of a frontier to see past the spare copies of its first node. */
const COPIES = 16;

/** There is none before the first visit, or after the last. */
export function questionAfter(
  { run, options, solver }: SolverRun,
  visits: number,
): Question | undefined {
  if (visits < 1 || visits >= run.visits.length) return undefined;
  const answerStep = run.visits.get(visits);
  let step = run.kind === 'wavefront' ? answerStep - 1 : run.visits.get(visits - 1);
  while (run.eventAt(step) === 'drop') step--;
  return { run, options, solver, step, answerStep, answer: run.nodeAt(answerStep) };
}

/** An author's solver may do anything between its steps, so only what its run shows is said of it. */
export function isAuthors({ solver }: SolverRun): boolean {
  return solver !== undefined && !solver.builtIn;
}

/** A solver that gives an order, groups, edges or a cycle has no use for a goal. */
export function seeksPath(run: Run): boolean {
  return run.outcome?.result !== 'done';
}

/** Whether the search has anything to decide. Along a corridor it has not. */
export function offersChoice(question: Question): boolean {
  const { run, step, answer, answerStep } = question;
  if (run.kind === 'wavefront')
    return run.frontier!.sizeAt(step) > 1 && waitingIn(question, COPIES).length > 1;

  const here = run.nodeAt(step);
  const ways = run.problem.neighbours(here);
  if (run.kind === 'walker') return ways.length > (step === 0 ? 1 : 2);
  const backsUp = run.parentAt(answer, answerStep) !== here;
  return backsUp || ways.filter((node) => run.statusAt(node, step) === 'unseen').length > 1;
}

/** The nodes that could be taken, once each, in the order that they will be. */
export function waitingIn({ run, step }: Question, most?: number): Node[] {
  const nodes = new Set(run.frontier!.nodesAt(step, 0, most));
  return [...nodes].filter((node) => run.statusAt(node, step) === 'waiting');
}

/** At most so many nodes to choose from, with the answer among them, in an order that tells nothing. */
export function choicesIn(question: Question, most: number): Node[] {
  const { run, step, answer } = question;
  const { problem } = run;
  const near =
    run.kind === 'wavefront'
      ? waitingIn(question)
      : run
          .frontier!.nodesAt(step, 0, 3)
          .flatMap((node) => problem.neighbours(node))
          .filter((node) => run.statusAt(node, step) !== 'active');
  // The two ends are where the tempting ones are.
  const rivals = near.flatMap((node, i) => (i < most ? [node, near.at(-1 - i)!] : []));
  return [
    ...new Set([answer, ...(run.frontier!.forgets === 'round' ? [problem.start] : []), ...rivals]),
  ]
    .slice(0, most)
    .sort((one, other) => compareNames(problem.name(one), problem.name(other)));
}
