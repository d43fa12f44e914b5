import { Stack } from '../containers/stack.ts';
import type { Node } from '../problem.ts';
import type { SearchEvent, StackState, StateJSON, Status } from '../state.ts';
import { Run } from './run.ts';
import { View } from './view.ts';

const STATUS = { never: 'unseen', inside: 'active', left: 'visited' } as const;

/** A search that backtracks: its stack is the route so far, and pushing a node visits it. */
export class StackRun extends Run<StackState> {
  readonly kind = 'stack';
  readonly frontier: Stack = new Stack(this);

  stateAt(step: number): StackState {
    return new StackView(this, step);
  }

  statusAt(node: Node, step: number): Status {
    return STATUS[this.frontier.placeAt(node, step)];
  }

  protected beginsVisit(event: SearchEvent): boolean {
    return event === 'start' || event === 'push';
  }
}

class StackView extends View<StackRun> implements StackState {
  readonly #run: StackRun;

  constructor(run: StackRun, index: number) {
    super(run, index);
    this.#run = run;
  }

  protected get run(): StackRun {
    return this.#run;
  }

  get stack(): Node[] {
    return this.run.frontier.nodesAt(this.index).reverse();
  }

  protected override fieldsOfKind(): Partial<StateJSON> {
    return { stack: this.names(this.stack) };
  }
}
