import type { Node } from '../core/problem.ts';
import type { Graph, Link } from '../worlds/graph/graph.ts';
import type { Lane } from './lane.ts';

type EdgeKind = 'tree' | 'back' | 'forward' | 'cross';

interface Stamped<T> {
  readonly value: T;
  readonly step: number;
}

/** What depth-first search learns of a graph. Its clock ticks at each push and each pop. */
export class DepthFirstFacts {
  readonly #discovered = new Map<Node, Stamped<number>>();
  readonly #finished = new Map<Node, Stamped<number>>();
  readonly #kinds = new Map<Link, Stamped<EdgeKind>>();

  /** Only a stack that enters each node once has such facts. */
  static of({ run, board, lastStep }: Lane): DepthFirstFacts | undefined {
    if (board.kind !== 'graph' || run.kind !== 'stack' || run.routes || run.deepenings)
      return undefined;
    const facts = new DepthFirstFacts();
    for (let step = 0; step <= lastStep; step++) {
      const [event, node, other] = [run.eventAt(step), run.nodeAt(step), run.neighbourAt(step)!];
      if (event === 'start' || event === 'push') facts.#tick(facts.#discovered, node, step);
      if (event === 'pop') facts.#tick(facts.#finished, other, step);
      const parent = event === 'push' ? run.parentAt(node, step) : undefined;
      if (parent !== undefined) facts.#classify(board, parent, node, step);
      if (event === 'skip') facts.#classify(board, node, other, step);
    }
    return facts;
  }

  timesAt(node: Node, step: number): { discovered?: number; finished?: number } {
    return {
      discovered: knownBy(step, this.#discovered.get(node)),
      finished: knownBy(step, this.#finished.get(node)),
    };
  }

  kindAt(link: Link, step: number): EdgeKind | undefined {
    return knownBy(step, this.#kinds.get(link));
  }

  /** The edge that this step gave its kind, if it did. */
  isClassifiedAt(link: Link, step: number): boolean {
    return this.#kinds.get(link)?.step === step;
  }

  #tick(times: Map<Node, Stamped<number>>, node: Node, step: number): void {
    times.set(node, { value: this.#discovered.size + this.#finished.size + 1, step });
  }

  /** An edge that runs both ways keeps the kind that it is first met as. */
  #classify(graph: Graph, from: Node, to: Node, step: number): void {
    const link = graph.link(from, to)!;
    if (this.#kinds.has(link)) return;
    const [here, there] = [this.#discovered.get(from)!, this.#discovered.get(to)!];
    let value: EdgeKind = here.value < there.value ? 'forward' : 'cross';
    if (!this.#finished.has(to)) value = there.step === step ? 'tree' : 'back';
    this.#kinds.set(link, { value, step });
  }
}

function knownBy<T>(step: number, fact: Stamped<T> | undefined): T | undefined {
  return fact && fact.step <= step ? fact.value : undefined;
}
