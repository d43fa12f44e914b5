import type { Clock } from '../containers/clock.ts';
import type { Entries } from '../containers/entries.ts';
import type { Frontier } from '../containers/frontier.ts';
import type { Heap } from '../containers/heap.ts';
import type { Node, Problem } from '../problem.ts';
import type { SearchEvent, StateJSON, Status, WavefrontState } from '../state.ts';
import { Run, type Origin } from './run.ts';
import { View } from './view.ts';

const STATUS = { never: 'unseen', inside: 'waiting', left: 'visited' } as const;

/** A search that spreads: nodes wait in a frontier, and taking one visits it. */
export class WavefrontRun<F extends Frontier = Frontier> extends Run<WavefrontState> {
  readonly kind = 'wavefront';
  readonly frontier: F;

  constructor(problem: Problem, makeFrontier: (clock: Clock) => F, origin?: Origin) {
    super(problem, origin);
    this.frontier = makeFrontier(this);
  }

  override get lines(): readonly Entries[] {
    return [this.frontier as Frontier as Entries];
  }

  override get heap(): Heap | undefined {
    return this.frontier.takes === 'lowest' ? (this.lines[0] as Heap) : undefined;
  }

  stateAt(step: number): WavefrontState {
    return new WavefrontView(this, step);
  }

  statusAt(node: Node, step: number): Status {
    return STATUS[this.frontier.placeAt(node, step)];
  }

  protected beginsVisit(event: SearchEvent): boolean {
    return event === 'take';
  }
}

/** A wavefront whose parents, distances and routes are read from the tree of its entries. */
export class TreeRun<F extends Frontier = Frontier> extends WavefrontRun<F> {
  override distanceAt(node: Node, step: number): number | undefined {
    const line = this.lineWith(node, step);
    return line?.distanceOf(line.leadAt(node, step)!);
  }

  override parentAt(node: Node, step: number): Node | undefined {
    const line = this.lineWith(node, step);
    const parent = line?.parentOf(line.leadAt(node, step)!);
    return parent === undefined ? undefined : line!.nodeOf(parent);
  }

  override routeTo(node: Node, step: number = this.now): Node[] {
    const line = this.lineWith(node, step)!;
    return line.routeOf(line.leadAt(node, step)!);
  }
}

class WavefrontView extends View<WavefrontRun> implements WavefrontState {
  readonly #run: WavefrontRun;

  constructor(run: WavefrontRun, index: number) {
    super(run, index);
    this.#run = run;
  }

  protected get run(): WavefrontRun {
    return this.#run;
  }

  get frontier(): Node[] {
    return this.run.frontier.nodesAt(this.index);
  }

  get priorities(): number[] | undefined {
    const { heap } = this.run;
    return heap?.entriesAt(this.index).map((entry) => heap.scoreOf(entry).key);
  }

  protected override fieldsOfKind(): Partial<StateJSON> {
    const { priorities } = this;
    return { frontier: this.names(this.frontier), ...(priorities && { priorities }) };
  }
}
