import type { Score } from '../../../core/containers/frontier.ts';
import type { TableValue } from '../../../core/containers/table.ts';
import type { Direction } from '../../../core/direction.ts';
import { InputError } from '../../../core/input-error.ts';
import type { NodeValues } from '../../../core/layers.ts';
import type { Node } from '../../../core/problem.ts';
import type { State } from '../../../core/state.ts';
import { anyOf } from '../../../core/words.ts';
import type { Lane } from '../../../timeline/lane.ts';
import { parseCellName } from '../../../worlds/cell-names.ts';
import { NamedEdge } from './write-value.ts';

/** What a lesson's prose can ask about one step of a search. Nodes are given and returned by name. */
export class StepValues {
  protected readonly lane: Lane;
  readonly #step: number;
  /** Collects the names that can go in backticks, as an author would type them. */
  protected readonly names: Set<string>;

  constructor(lane: Lane, step: number, names: Set<string>) {
    this.lane = lane;
    this.#step = step;
    this.names = names;
  }

  get #state(): State {
    return this.lane.stateAt(this.#step);
  }

  get event(): string {
    return this.#state.event;
  }

  get node(): string {
    return this.name(this.#state.node);
  }

  get neighbour(): string | undefined {
    return this.nameIfAny(this.#state.neighbour);
  }

  get heading(): Direction | undefined {
    return this.#state.toJSON().heading;
  }

  get frontier(): string[] | NamedEdge[] | undefined {
    const state = this.#state;
    if (state.kind === 'edges') return state.edges.map(this.nameEdge);
    return state.kind === 'wavefront' ? state.frontier.map(this.name) : undefined;
  }

  get priorities(): number[] | undefined {
    return this.#state.toJSON().priorities;
  }

  get stack(): string[] | undefined {
    const state = this.#state;
    return state.kind === 'stack' ? state.stack.map(this.name) : undefined;
  }

  get visits(): number {
    return this.lane.visitsBy(this.#step);
  }

  get counter(): TableValue | undefined {
    return this.lane.layer('counter')?.at(this.#step);
  }

  distance(name: string): number | undefined {
    return this.#state.distance(this.nodeNamed(name));
  }

  parent(name: string): string | undefined {
    return this.nameIfAny(this.#state.parent(this.nodeNamed(name)));
  }

  pathTo(name: string): string[] {
    return this.lane.pathTo(this.nodeNamed(name), this.#step).map(this.name);
  }

  g(name: string): number | undefined {
    return this.#score(name)?.cost;
  }

  h(name: string): number | undefined {
    return this.#score(name)?.estimate;
  }

  f(name: string): number | undefined {
    return this.#score(name)?.key;
  }

  table(layerName: string, name: string): TableValue | undefined {
    const tables = this.lane.layers.filter(({ role }) => /^(label|colour|column)$/.test(role));
    const layer = tables.find((each) => each.name === layerName);
    if (layer) return (layer.data as NodeValues).at(this.nodeNamed(name), this.#step);
    const known = anyOf(tables.map((each) => each.name));
    throw new InputError(`there is no table "${layerName}".${known && ` Use ${known}.`}`);
  }

  #score(name: string): Score | undefined {
    return this.lane.layer('priority')?.scoreAt(this.nodeNamed(name), this.#step);
  }

  protected nodeNamed(name: string): Node {
    return this.lane.run.problem.node(String(name));
  }

  protected readonly name = (node: Node): string => {
    const name = this.lane.board.name(node);
    // In backticks, a graph's node called A1 would follow the reader's naming of cells.
    if (this.lane.board.point || !(parseCellName(name) || name.includes('`'))) this.names.add(name);
    return name;
  };

  protected readonly nameEdge = ([from, to]: readonly [Node, Node]): NamedEdge =>
    new NamedEdge(this.name(from), this.name(to));

  protected nameIfAny(node: Node | undefined): string | undefined {
    return node === undefined ? undefined : this.name(node);
  }
}
