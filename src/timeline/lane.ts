import { withRole, type Layer, type LayerData, type Role } from '../core/layers.ts';
import type { Edge, Node } from '../core/problem.ts';
import type { Run } from '../core/run.ts';
import { stateAt } from '../core/state-view.ts';
import type { Outcome, State } from '../core/state.ts';
import type { Message } from '../locales/message.ts';
import { fitted, titleOf, type SolverConfig } from '../solvers/config.ts';
import type { ResolvedOptions } from '../solvers/options.ts';
import type { Moment, Solver } from '../solvers/solver.ts';
import type { World } from '../worlds/world.ts';
import { READY, RunIndex, type Scan } from './run-index.ts';

export { READY };

/**
 * One solver's run, cut into beats. Beat n is the nth visit, and beat 0 is whatever comes before
 * the first. After the visits, each event that the solver declares a stop is a beat, or else the edges
 * that are left. So is the ending, unless it is a goal found by the last visit. A run that is still growing
 * gets a new lane from time to time.
 */
export class Lane {
  readonly board: World;
  readonly solver: Solver;
  readonly options: ResolvedOptions;
  readonly title: Message;
  readonly run: Run;
  readonly index: RunIndex;
  /** Until the run has ended, the lane stops short of the beat that is being recorded. */
  readonly isWhole: boolean;
  /** Unless the lane is whole, this says only that there is no answer yet. */
  readonly outcome: Outcome;
  readonly lastStep: number;
  readonly lastBeat: number;
  /** Unlike `outcome.expanded`, this always counts the goal's. */
  readonly visitCount: number;
  #reach: number | undefined;
  #layers: Layer[] | undefined;
  #ordinals: Int32Array | undefined;

  constructor(board: World, { solver, options }: SolverConfig, run: Run) {
    this.board = board;
    this.solver = solver;
    this.options = fitted(options, board);
    this.title = titleOf({ solver, options });
    this.run = run;
    this.index = RunIndex.of(run, solver);
    this.isWhole = run.outcome !== undefined;
    const expanded = (this.visitCount = run.visits.length);
    this.outcome = run.outcome ?? { result: 'gave-up', path: [], moves: 0, cost: 0, expanded };
    this.lastStep = run.now - 1;
    this.lastBeat = this.index.beatStarts.length - (this.isWhole ? 1 : 2);
  }

  /** The greatest finite distance that the run ever writes. */
  get reach(): number {
    if (this.#reach === undefined) {
      this.#reach = 0;
      for (let node = 0; node < this.run.extent; node++) {
        const distance = this.run.distanceAt(node, this.lastStep) ?? 0;
        if (distance > this.#reach && distance < Infinity) this.#reach = distance;
      }
    }
    return this.#reach;
  }

  get layers(): Layer[] {
    return (this.#layers ??= this.run.settings.layers?.(this.run) ?? []);
  }

  layersWith<R extends Role>(role: R): Layer<R>[] {
    return withRole(this.layers, role);
  }

  /** What the first layer with this role holds, if there is one. */
  layer<R extends Role>(role: R): LayerData[R] | undefined {
    return this.layersWith(role)[0]?.data as LayerData[R] | undefined;
  }

  stateAt(step: number): State {
    return stateAt(this.run, step);
  }

  /** Whether the run is over by this beat. */
  endsBy(beat: number): boolean {
    return this.isWhole && beat >= this.lastBeat;
  }

  beatOf(step: number): number {
    return this.index.beatStarts.countUpTo(step) - 1;
  }

  firstStepOf(beat: number): number {
    return this.endsBy(beat - 1) ? this.lastStep : this.index.beatStarts.get(beat);
  }

  lastStepOf(beat: number): number {
    return this.endsBy(beat) ? this.lastStep : this.index.beatStarts.get(beat + 1) - 1;
  }

  /** The one step that stands for a beat: for a wavefront, when the neighbours have joined. */
  stepShownFor(beat: number): number {
    const first = this.firstStepOf(beat);
    if (this.run.kind === 'wavefront' || this.endsBy(beat) || first === this.index.restBegins) {
      const { passedOver = ['drop', 'restart'] } = this.solver;
      let step = this.lastStepOf(beat);
      while (step > first && passedOver.includes(this.run.eventAt(step))) step--;
      return step;
    }
    return this.run.eventAt(first + 1) === 'route' ? first + 1 : this.run.lastFollowing(first);
  }

  /** The node of the nth visit, counted from 1. */
  visitedIn(beat: number): Node | undefined {
    const { visits } = this.run;
    return beat >= 1 && beat <= visits.length ? this.run.nodeAt(visits.get(beat - 1)) : undefined;
  }

  /** The edge of the nth visit, where visits are edges. */
  edgeIn(beat: number): Edge | undefined {
    const from = this.run.kind === 'edges' ? this.visitedIn(beat) : undefined;
    const to = from === undefined ? from : this.run.neighbourAt(this.firstStepOf(beat));
    return to === undefined ? undefined : [from!, to];
  }

  /** An edge that gives a parent visits the node that it leads to. Any other visits both its ends. */
  isVisitTo(node: Node, beat: number): boolean {
    const edge = this.edgeIn(beat);
    if (!edge) return this.visitedIn(beat) === node;
    return edge[1] === node || (edge[0] === node && Boolean(this.run.settings.hidesParents));
  }

  /** The first beat after `after` that visits this node. */
  beatVisiting(node: Node, after = 0): number | undefined {
    for (let beat = after + 1; beat <= this.run.visits.length; beat++) {
      if (this.isVisitTo(node, beat)) return beat;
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
    return this.index.firstVisits.countUpTo(step);
  }

  /** The states after one step, up to and including another. */
  statesBetween(after: number, upTo: number): State[] {
    return Array.from({ length: upTo - after }, (_, i) => this.stateAt(after + 1 + i));
  }

  moment(step: number): Moment {
    const { run, options, layers } = this;
    const [state, before] = [this.stateAt(step), this.stateAt(Math.max(READY, step - 1))];
    return { state, before, problem: run.problem, options, run, layers };
  }

  /** The nodes given a cheaper path after one step, up to and including another. */
  improvedBetween(after: number, upTo: number): Set<Node> {
    const nodes = new Set<Node>();
    const hasCosts = this.layer('priority') || this.run.kind === 'edges';
    for (let step = after + 1; hasCosts && step <= upTo; step++) {
      if (this.run.eventAt(step) === 'improve') nodes.add(this.run.neighbourAt(step)!);
    }
    return nodes;
  }

  /** The nodes that joined the frontier in these steps. */
  addedBetween(after: number, upTo: number): Node[] {
    const nodes: Node[] = [];
    for (let step = after + 1; step <= upTo; step++)
      if (this.run.eventAt(step) === 'add') nodes.push(this.run.neighbourAt(step)!);
    return nodes;
  }

  /** Whether a wave from the goal has reached this node, and none from the start. */
  isInBackwardWave(node: Node, step: number): boolean {
    return this.run.queueWith(node, step)?.name === 'fromGoal';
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
  pathTo(node: Node, step: number): Node[] {
    if (this.solver.hasNoTree || this.run.statusAt(node, step) === 'unseen') return [];
    return this.solver.pathTo?.(this.moment(step), node) ?? this.run.pathTo(node, step);
  }
}

/** What one step of these lanes is called: the kind of their board, `edges`, or `mixed`. */
export function unitOf(lanes: readonly Lane[]): string {
  const count = lanes.filter(({ run }) => run.kind === 'edges').length;
  if (count === 0 || lanes[0].layer('passages')) return lanes[0].board.kind;
  return count === lanes.length ? 'edges' : 'mixed';
}

/** A scan of these lanes together, which goes on from where it was when their runs were shorter. */
export function scanOf(lanes: readonly Lane[], name: string, from: number): Scan {
  return lanes[0].index.scan(name + lanes.map((lane) => lane.index.id), from);
}
