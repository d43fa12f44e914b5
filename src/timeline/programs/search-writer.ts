// Writes the changes that a program made to its search into a run.
import { Table } from '../../core/containers/table.ts';
import { hasEdge, type Node } from '../../core/problem.ts';
import type { Run } from '../../core/run.ts';
import type { RecognisedSearch, SearchChange } from '../../programs/recognise/recognition.ts';
import type { World } from '../../worlds/world.ts';
import { TracedFrontier, TracedStack } from './traced-frontier.ts';

/** Whether a node enters or leaves the frontier. Each such change has a step of its own. */
export function isMove({ event }: SearchChange): boolean {
  return event !== 'priority' && event !== 'distance' && event !== 'parent';
}

export class SearchWriter {
  readonly #run: Run;
  readonly #board: World;
  readonly #frontier: TracedFrontier | TracedStack;
  readonly #distances: Table;
  readonly #parents: Table;
  /** The node that is being visited. */
  #current: Node | undefined;

  constructor(run: Run, { board, frontier: { takes }, changes }: RecognisedSearch) {
    this.#run = run;
    this.#board = board;
    this.#frontier = takes === 'path' ? new TracedStack(run) : new TracedFrontier(run, takes);
    this.#distances = new Table(run);
    this.#parents = new Table(run);
    run.frontier = this.#frontier;
    // These tables stand in for what a frontier would infer, so only what was stored is shown.
    run.containers.set('distance', this.#distances);
    if (takes !== 'path' || changes.some(({ event }) => event === 'parent'))
      run.containers.set('parent', this.#parents);
  }

  /** At most one of the changes is a move. `endsWork` says that the visit has done its work by this step. */
  step(changes: readonly SearchChange[], endsWork: boolean): void {
    const run = this.#run;
    let isLowered = false;
    for (const change of changes) isLowered = this.#apply(change) || isLowered;

    const current = this.#current;
    const { event, node } = changes.find(isMove) ?? changes[0] ?? {};
    if (event === 'take' || event === 'drop' || event === 'push') run.step(event, node);
    else if (event === 'pop') run.step(event, current ?? node, node);
    else if (event && this.#isNeighbour(node))
      run.step(isLowered ? 'improve' : event === 'add' ? event : 'store', current!, node);
    else if (event === 'add') run.step('start', node);
    else if (current === undefined) run.step('no-search', this.#board.start);
    else run.step(endsWork ? 'work' : 'line', current);
  }

  /** Says whether it lowered a node's priority. */
  #apply(change: SearchChange): boolean {
    const frontier = this.#frontier;
    const { node } = change;
    if (change.event === 'parent') this.#parents.set(node, change.parent);
    else if (change.event === 'distance') {
      if (!Number.isNaN(change.distance) && !this.#board.isWall?.(node))
        this.#distances.set(node, change.distance);
    } else if (frontier instanceof TracedStack) {
      if (change.event === 'push') frontier.push(node);
      if (change.event === 'pop') frontier.pop();
      this.#current = frontier.isEmpty() ? undefined : frontier.top();
    } else if (change.event === 'add') frontier.add(node);
    else if (change.event === 'drop') frontier.drop(change.entry);
    else if (change.event === 'priority')
      return !Number.isNaN(change.priority) && frontier.setPriority(change.entry, change.priority);
    else if (change.event === 'take') {
      if (change.isDirect) frontier.add(node);
      frontier.takeEntry(change.entry);
      this.#current = node;
    }
    return false;
  }

  #isNeighbour(node: Node): boolean {
    const [board, current] = [this.#board, this.#current];
    if (current === undefined) return false;
    return board.link ? board.link(current, node) !== undefined : hasEdge(board, current, node);
  }
}
