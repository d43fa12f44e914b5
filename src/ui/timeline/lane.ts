import { Integers } from '../../core/containers/integers.ts';
import type { Node } from '../../core/problem.ts';
import type { Run } from '../../core/runs/run.ts';
import type { Outcome, State } from '../../core/state.ts';
import { fitted, titleOf, type Entrant } from '../../solvers/entrant.ts';
import type { Rules } from '../../solvers/options.ts';
import type { Moment, Solver } from '../../solvers/solver.ts';
import type { World } from '../../worlds/world.ts';
import { DepthFirstFacts } from './depth-first.ts';

/** The step before a search has begun. */
export const READY = -1;

/**
 * One solver's run, cut into beats. Beat n is the nth visit, and beat 0 is whatever comes before
 * the first. After the visits, each step of a walk home or loop added is a beat. So is the ending,
 * unless it is a goal found by the last visit.
 */
export class Lane {
  readonly board: World;
  readonly solver: Solver;
  readonly options: Rules;
  readonly title: string;
  readonly run: Run;
  readonly outcome: Outcome;
  readonly lastStep: number;
  readonly lastBeat: number;
  /** The greatest distance that the run ever writes. */
  readonly reach: number = 0;
  readonly depthFirst: DepthFirstFacts | undefined;
  #ordinals: Int32Array | undefined;
  readonly #beatStarts = new Integers();
  /** The steps at which a node is visited for the first time. */
  readonly #firstVisits = new Integers();

  constructor(board: World, { solver, options }: Entrant, run: Run) {
    this.board = board;
    this.solver = solver;
    this.options = fitted(options, board);
    this.title = titleOf({ solver, options });
    this.run = run;
    this.outcome = run.outcome!;
    this.lastStep = run.now - 1;

    const startIsVisit = run.visits.length > 0 && run.visits.get(0) === 0;
    this.#beatStarts.push(startIsVisit ? READY : 0);
    const visited = new Uint8Array(run.extent);
    for (let visit = 0; visit < run.visits.length; visit++) {
      const step = run.visits.get(visit);
      this.#beatStarts.push(step);
      if (!visited[run.nodeAt(step)]) this.#firstVisits.push(step);
      visited[run.nodeAt(step)] = 1;
    }
    for (let step = Math.max(0, this.firstStepOf(run.visits.length)); step < run.now; step++) {
      const event = run.eventAt(step);
      if (event === 'back' || event === 'breach') this.#beatStarts.push(step);
    }
    const followsBeat = this.lastStep - this.#beatStarts.get(this.#beatStarts.length - 1) === 1;
    if (this.outcome.result !== 'found' || !followsBeat) this.#beatStarts.push(this.lastStep);
    this.lastBeat = this.#beatStarts.length - 1;

    for (let node = 0; node < run.extent; node++) {
      this.reach = Math.max(this.reach, run.distanceAt(node, this.lastStep) ?? 0);
    }
    this.depthFirst = DepthFirstFacts.of(this);
  }

  /** Unlike `outcome.expanded`, this always counts the goal's. */
  get visitCount(): number {
    return this.run.visits.length;
  }

  beatOf(step: number): number {
    return this.#beatStarts.countUpTo(step) - 1;
  }

  firstStepOf(beat: number): number {
    return beat >= this.#beatStarts.length ? this.lastStep : this.#beatStarts.get(beat);
  }

  lastStepOf(beat: number): number {
    return beat >= this.lastBeat ? this.lastStep : this.#beatStarts.get(beat + 1) - 1;
  }

  /** The one step that stands for a beat: for a wavefront, when the neighbours have joined. */
  stepShownFor(beat: number): number {
    if (this.run.kind === 'wavefront' || beat >= this.lastBeat) {
      let step = this.lastStepOf(beat);
      while (this.run.eventAt(step) === 'drop') step--;
      return step;
    }
    const first = this.firstStepOf(beat);
    return this.run.eventAt(first + 1) === 'route' ? first + 1 : first;
  }

  /** The node of the nth visit, counted from 1. */
  visitedIn(beat: number): Node | undefined {
    const { visits } = this.run;
    return beat >= 1 && beat <= visits.length ? this.run.nodeAt(visits.get(beat - 1)) : undefined;
  }

  /** The first beat after `after` that visits this node. */
  beatVisiting(node: Node, after = 0): number | undefined {
    for (let beat = after + 1; beat <= this.run.visits.length; beat++) {
      if (this.visitedIn(beat) === node) return beat;
    }
    return undefined;
  }

  firstStepWhere(test: (step: number) => boolean): number | undefined {
    for (let step = 0; step <= this.lastStep; step++) if (test(step)) return step;
    return undefined;
  }

  visitsBy(step: number): number {
    return this.run.visits.countUpTo(step);
  }

  differentNodesBy(step: number): number {
    return this.#firstVisits.countUpTo(step);
  }

  /** The states after one step, up to and including another. */
  statesBetween(after: number, upTo: number): State[] {
    return Array.from({ length: upTo - after }, (_, i) => this.run.stateAt(after + 1 + i));
  }

  moment(step: number): Moment {
    const { run, options } = this;
    const before = run.stateAt(Math.max(READY, step - 1));
    return {
      state: run.stateAt(step),
      before,
      problem: run.problem,
      options,
      edges: run.edges,
      scoreOf: (node) => run.scoreAt(node, step),
      limit: run.limitAt?.(step),
    };
  }

  /** The nodes given a cheaper route after one step, up to and including another. */
  improvedBetween(after: number, upTo: number): Set<Node> {
    const nodes = new Set<Node>();
    for (let step = after + 1; this.solver.ranks && step <= upTo; step++) {
      if (this.run.eventAt(step) === 'improve') nodes.add(this.run.neighbourAt(step)!);
    }
    return nodes;
  }

  /** Whether a wave from the goal has reached this node, and none from the start. */
  isInBackwardWave(node: Node, step: number): boolean {
    const [, backward] = this.run.lines;
    return backward !== undefined && this.run.lineWith(node, step) === backward;
  }

  /** A node's place, from 1, in the order that this search first met them. It is 0 if it never did. */
  ordinalOf(node: Node): number {
    if (!this.#ordinals) {
      const ordinals = (this.#ordinals = new Int32Array(this.run.extent));
      for (let step = 0, count = 0; step <= this.lastStep; step++)
        ordinals[this.run.neighbourAt(step) ?? this.run.nodeAt(step)] ||= ++count;
    }
    return this.#ordinals[node] ?? 0;
  }

  /** How this search had come to a node by that step. Empty if it had not. */
  routeTo(node: Node, step: number): Node[] {
    if (this.run.statusAt(node, step) === 'unseen') return [];
    return this.solver.routeTo?.(this.moment(step), node) ?? this.run.routeTo(node, step);
  }
}
