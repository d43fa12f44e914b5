// Tells how far one of our solvers visits in the order that a program did.
import type { Node, Problem } from '../../core/problem.ts';
import type { RecognisedSearch } from '../../programs/recognise/recognition.ts';
import type { SolverConfig } from '../../solvers/config.ts';

export const MOST_STEPS = 3_000_000;
const STEPS_AT_A_TIME = 32;

interface Agreement {
  /** How many nodes both first visit in the same order. */
  readonly count: number;
  /** Whether our solver visits a node after those. */
  readonly goesOn: boolean;
  readonly steps: number;
}

/** A program may never visit its start, but begin with the costs of its edges. */
export function visitsFromStart({ board, visits }: RecognisedSearch): readonly Node[] {
  return visits.includes(board.start) ? visits : [board.start, ...visits];
}

/** Runs a solver only for as long as it agrees. A node that is visited again does not count. */
export function agreement(
  { solver, options }: SolverConfig,
  problem: Problem,
  visits: readonly Node[],
): Agreement {
  const search = solver.search(problem, options);
  const { run } = search;
  run.maxSteps = MOST_STEPS;
  const seen = new Set<Node>();
  for (let read = 0; !run.outcome;) {
    for (search.advance(STEPS_AT_A_TIME); read < run.visits.length; read++) {
      const node = run.nodeAt(run.visits.get(read));
      if (!seen.has(node) && node !== visits[seen.size])
        return { count: seen.size, goesOn: true, steps: run.now };
      seen.add(node);
    }
  }
  return { count: seen.size, goesOn: false, steps: run.now };
}

/** Whether they agree until one of them stops. */
export function neverDiffers({ count, goesOn }: Agreement, visits: readonly Node[]): boolean {
  return count === visits.length || !goesOn;
}

/** Whether the solver would never differ, if it tried neighbours and broke ties as the program did. */
export function agreesWhenGuided(
  { solver, options }: SolverConfig,
  board: Problem,
  visits: readonly Node[],
): boolean {
  const places = new Map(visits.map((node, place) => [node, place]));
  const placeOf = (node: Node): number => places.get(node) ?? visits.length;
  const sorted = (nodes: Node[], sign: number): Node[] =>
    nodes.sort((one, other) => sign * (placeOf(one) - placeOf(other)));
  const { kind, frontier } = solver.search(board, options).advance(1);
  const sign = kind === 'wavefront' && frontier?.takes === 'newest' ? -1 : 1;
  const guided: Problem = {
    start: board.start,
    goals: board.goals,
    size: board.size,
    estimates: board.estimates,
    isGoal: (node) => board.isGoal(node),
    neighbours: (node) => sorted(board.neighbours(node), sign),
    roots: () => sorted(board.roots?.() ?? [], 1),
    cost: (from, to) => board.cost(from, to),
    estimate: (node, kind) => board.estimate!(node, kind),
    // Ties go by name, so each node is named by its place.
    name: (node) => String(placeOf(node)),
    node: (name) => visits[Number(name)],
  };
  const config: SolverConfig = { solver, options: { ...options, ties: 'name' } };
  return neverDiffers(agreement(config, guided, visits), visits);
}
