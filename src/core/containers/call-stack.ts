import { hasEdge, type Node } from '../problem.ts';
import type { Status } from '../state.ts';
import type { Owner } from './clock.ts';
import { Peak, type Frontier, type FrontierName, type Score } from './frontier.ts';
import { Integers } from './integers.ts';
import { Log } from './log.ts';
import { Table } from './table.ts';

/** One push, numbered from 1. */
type Frame = number;
const NONE = 0;

/**
 * The stack of a depth-first search, which is the path from its root. Each push makes a frame that
 * points to the one below it, so the stack at any step is the chain from that step's top.
 */
export class CallStack implements Frontier {
  readonly name: FrontierName;
  readonly takes = 'newest';
  readonly forgets: Frontier['forgets'];
  readonly peak = new Peak();
  /** The step that began each round after the first, with the last frame of the round before. */
  readonly rounds: Log;
  readonly changes: Log | undefined;
  private readonly nodes = new Integers();
  private readonly below = new Integers();
  private readonly heights = new Integers();
  /** The step that popped each frame plus one, which leaves 0 to mean never. */
  private readonly poppedAt = new Integers();
  /** The cost of the path to each frame, filled in when it is asked for. */
  private readonly costs = [0];
  /** For each node on the stack, its neighbours still to try: what a recursive call would remember. */
  private readonly untried: (Node[] | undefined)[] = [];
  private readonly frames: Table;
  private readonly tops: Log;
  private readonly run: Owner;
  private current: Frame = NONE;
  private count = 0;

  constructor(run: Owner, name: FrontierName, forgets: Frontier['forgets']) {
    this.run = run;
    this.name = name;
    this.forgets = forgets;
    this.rounds = new Log(run);
    this.changes = run.settings.checksNodes ? new Log(run) : undefined;
    this.frames = new Table(run);
    this.tops = new Log(run);
  }

  get size(): number {
    return this.untried.length;
  }

  isEmpty(): boolean {
    return this.current === NONE;
  }

  top(): Node {
    if (this.isEmpty()) throw new RangeError('the stack is empty');
    return this.nodes.get(this.current);
  }

  /** Whether the node is on the stack. */
  has(node: Node): boolean {
    return this.statusAt(node, this.run.now) === 'active';
  }

  hasSeen(node: Node): boolean {
    return this.frameAt(node, this.run.now) !== NONE;
  }

  /** The nodes from this one, which is on the stack, up to the top. */
  from(node: Node): Node[] {
    return this.chain(this.current, this.size - this.depthOf(node)).reverse();
  }

  /** The depth at which a node was last pushed, or infinity. */
  depthOf(node: Node): number {
    return this.distanceAt(node, this.run.now) ?? Infinity;
  }

  /** The cost of the path that the stack holds. */
  cost(): number {
    return this.costOf(this.current);
  }

  /** Each neighbour of the top node in turn, and then undefined. */
  nextNeighbour(): Node | undefined {
    const { problem, settings } = this.run;
    const top = this.top();
    this.untried[this.size - 1] ??= [...problem.neighbours(top, settings.order)].reverse();
    return this.untried.at(-1)!.pop();
  }

  push(node: Node): void {
    const frame = ++this.count;
    this.nodes.set(frame, node);
    this.below.set(frame, this.current);
    this.heights.set(frame, this.untried.push(undefined));
    this.frames.set(node, frame);
    this.changes?.push(node);
    this.tops.push((this.current = frame));
    this.peak.change(1, this.run.now);
    this.run.beginVisit();
  }

  pop(): Node {
    const node = this.top();
    this.untried.pop();
    this.changes?.push(node);
    this.poppedAt.set(this.current, this.run.now + 1);
    this.tops.push((this.current = this.below.get(this.current)));
    this.peak.change(-1, this.run.now);
    return node;
  }

  /** Makes every node unseen. */
  newRound(): void {
    this.rounds.push(this.count);
  }

  sizeAt(step: number): number {
    return this.heights.get(this.tops.lastAt(step) ?? NONE);
  }

  nodesAt(step: number, from = 0, to = Infinity): Node[] {
    return this.chain(this.tops.lastAt(step) ?? NONE, to).slice(from);
  }

  statusAt(node: Node, step: number): Status {
    const frame = this.frameAt(node, step);
    if (frame === NONE) return 'unseen';
    return this.isPopped(frame, step) ? 'visited' : 'active';
  }

  parentAt(node: Node, step: number): Node | undefined {
    const parent: Node | undefined = this.chain(this.frameAt(node, step), 2)[1];
    const mayBeJump = parent !== undefined && this.run.settings.checksNodes;
    return mayBeJump && !hasEdge(this.run.problem, parent, node) ? undefined : parent;
  }

  distanceAt(node: Node, step: number): number | undefined {
    const frame = this.frameAt(node, step);
    return frame === NONE ? undefined : this.heights.get(frame) - 1;
  }

  pathTo(node: Node, step: number): Node[] {
    return this.chain(this.frameAt(node, step), Infinity).reverse();
  }

  scoreAt(node: Node, step: number): Score | undefined {
    const frame = this.frameAt(node, step);
    if (frame === NONE) return undefined;
    const [cost, estimate] = [this.costOf(frame), this.run.settings.estimate?.(node) ?? 0];
    return { key: cost + estimate, cost, estimate };
  }

  /** The node's latest frame, unless that is forgotten. */
  private frameAt(node: Node, step: number): Frame {
    const frame = this.frames.at(node, step) ?? NONE;
    if (this.forgets === 'popped') return this.isPopped(frame, step) ? NONE : frame;
    return this.forgets && frame <= (this.rounds.lastAt(step) ?? NONE) ? NONE : frame;
  }

  private isPopped(frame: Frame, step: number): boolean {
    return (this.poppedAt.get(frame) || Infinity) - 1 <= step;
  }

  private costOf(frame: Frame): number {
    const { costs, nodes, run } = this;
    for (let next = costs.length; next <= frame; next++) {
      const below = this.below.get(next);
      if (below === NONE) costs.push(0);
      else costs.push(costs[below] + run.problem.cost(nodes.get(below), nodes.get(next)));
    }
    return costs[frame];
  }

  private chain(top: Frame, most: number): Node[] {
    const nodes: Node[] = [];
    for (let frame = top; frame !== NONE && nodes.length < most; frame = this.below.get(frame))
      nodes.push(this.nodes.get(frame));
    return nodes;
  }
}
