import { mazeOf, type RoomGrid } from '../../../carvers/room-grid.ts';
import type { Node } from '../../../core/problem.ts';
import type { Result } from '../../../core/state.ts';
import type { Lane } from '../../../timeline/lane.ts';
import { firstDifference } from '../../../timeline/landmarks.ts';
import { findTarget } from '../../../timeline/target.ts';
import { makeTimeline } from '../../../timeline/timeline.ts';
import { StepValues } from './step-values.ts';
import type { NamedEdge } from './write-value.ts';

/** What a lesson's prose can ask about a whole search and its board. As a step, it is the last one. */
export class RunValues extends StepValues {
  readonly #lanes: readonly Lane[];

  constructor(lane: Lane, lanes: readonly Lane[], names: Set<string>) {
    super(lane, lane.lastStep, names);
    this.#lanes = lanes;
  }

  /** The search as a phrase with this step shows it. */
  at(step: string | number): StepValues {
    const { place, exact } = findTarget(String(step), this.#lanes);
    const timeline = makeTimeline(this.#lanes, exact ? 'line' : 'cell');
    const shown = timeline.stepAt(timeline.stopAt(place), this.lane);
    return new StepValues(this.lane, shown, this.names);
  }

  get result(): Result {
    return this.lane.outcome.result;
  }

  get moves(): number {
    return this.lane.outcome.moves;
  }

  get cost(): number {
    return this.lane.outcome.cost;
  }

  get steps(): number {
    return this.lane.lastStep;
  }

  get peak(): number | undefined {
    return this.lane.run.frontier?.peak.size;
  }

  get difference(): number | undefined {
    return firstDifference(this.#lanes);
  }

  visit(count: number): string | undefined {
    return this.nameIfAny(this.lane.visitedIn(count));
  }

  get visited(): string[] {
    return Array.from({ length: this.lane.visitCount }, (_, i) => this.visit(i + 1)!);
  }

  get path(): string[] {
    return this.lane.outcome.path.map(this.name);
  }

  get order(): string[] | undefined {
    return this.lane.outcome.order?.map(this.name);
  }

  get groups(): string[][] | undefined {
    return this.lane.outcome.groups?.map((group) => group.map(this.name));
  }

  get edges(): NamedEdge[] | undefined {
    return this.lane.outcome.edges?.map(this.nameEdge);
  }

  get cycle(): string[] | undefined {
    return this.lane.outcome.cycle?.map(this.name);
  }

  get nodes(): string[] | undefined {
    return this.lane.outcome.nodes?.map(this.name);
  }

  get pathCount(): number | undefined {
    return this.lane.outcome.pathCount;
  }

  get pathLengths(): number[] | undefined {
    const paths = this.lane.layer('paths');
    return paths && Array.from({ length: paths.count }, (_, i) => paths.movesOf(i));
  }

  get passages(): number | undefined {
    return this.lane.layer('passages')?.sizeAt(this.lane.lastStep);
  }

  get deadEnds(): number | undefined {
    if (this.result !== 'carved') return undefined;
    const maze = mazeOf(this.lane.run);
    return this.#places!.filter((room) => maze.neighbours(room).length === 1).length;
  }

  get size(): number | undefined {
    return this.#places?.length;
  }

  get edgeCount(): number | undefined {
    const { board } = this.lane;
    return 'links' in board ? (board.links as unknown[]).length : undefined;
  }

  get start(): string {
    return this.name(this.lane.board.start);
  }

  get goals(): string[] {
    return this.lane.board.goals.map(this.name);
  }

  /** In the order that this search tries them. */
  neighbours(name: string): string[] {
    return this.lane.run.problem.neighbours(this.nodeNamed(name)).map(this.name);
  }

  costOf(from: string, to: string): number {
    return this.lane.board.cost(this.nodeNamed(from), this.nodeNamed(to));
  }

  get #places(): readonly Node[] | undefined {
    const { board } = this.lane;
    if (this.result === 'carved') return (board as RoomGrid).rooms;
    return 'nodes' in board ? board.nodes : undefined;
  }
}
