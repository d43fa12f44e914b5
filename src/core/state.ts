import type { Direction } from './direction.ts';
import type { Node } from './problem.ts';

/** Only a carver ends with `carved`. */
const RESULTS = ['found', 'unreachable', 'looping', 'gave-up', 'carved'] as const;
export type Result = (typeof RESULTS)[number];

export const EVENTS = [
  'start',
  'take',
  'add',
  'skip',
  'improve',
  'back',
  'push',
  'pop',
  'route',
  'blocked',
  'move',
  'erase',
  'carve',
  'breach',
  'drop',
  'meet',
  'deepen',
  ...RESULTS,
] as const;
export type SearchEvent = (typeof EVENTS)[number];

/** `waiting` is in the frontier and `active` is on the stack. */
export type Status = 'unseen' | 'waiting' | 'active' | 'visited';

export interface Outcome {
  readonly result: Result;
  /** From the start to the goal, both included. Empty if no route was found. */
  readonly path: readonly Node[];
  /** The moves along the path. A walker counts every move it made, whatever the result. */
  readonly moves: number;
  readonly cost: number;
  /** How many visits the search made. */
  readonly expanded: number;
  /** From all-paths: how many routes it listed, and whether it stopped before trying every way. */
  readonly pathCount?: number;
  readonly capped?: boolean;
}

export type OutcomeJSON = Omit<Outcome, 'path'> & { readonly path: string[] };

/** A state with names in place of nodes. */
export interface StateJSON {
  kind: State['kind'];
  index: number;
  event: SearchEvent;
  node: string;
  neighbour?: string;
  frontier?: string[];
  priorities?: number[];
  stack?: string[];
  heading?: Direction;
  wall?: Direction;
  outcome?: OutcomeJSON;
}

interface CommonState {
  readonly index: number;
  readonly event: SearchEvent;
  /** Where the search stands. */
  readonly node: Node;
  /** What it is looking at, if anything. After a `pop`, the node that it has just left. */
  readonly neighbour: Node | undefined;
  /** Only the last state has one. */
  readonly outcome: Outcome | undefined;
  status(node: Node): Status;
  /** The node before this one, on the route that the search now holds to it. */
  parent(node: Node): Node | undefined;
  /** How far that route goes: in cost for Dijkstra, greedy search and A*, and otherwise in moves. */
  distance(node: Node): number | undefined;
  toJSON(): StateJSON;
}

export interface WavefrontState extends CommonState {
  readonly kind: 'wavefront';
  /** In the order it will be taken. */
  readonly frontier: Node[];
  /** From a best-first search, the key of each node in `frontier`. */
  readonly priorities: number[] | undefined;
}

export interface StackState extends CommonState {
  readonly kind: 'stack';
  /** Bottom first, so it reads as the route from the start. */
  readonly stack: Node[];
}

export interface WalkerState extends CommonState {
  readonly kind: 'walker';
  readonly heading: Direction;
  /** In a `blocked` state, the direction that was tried. */
  readonly wall: Direction | undefined;
}

/** The run just after one event. It never changes. */
export type State = WavefrontState | StackState | WalkerState;

/** A solver at work: it yields each state, and returns the outcome that its last state carries. */
export type Search<S extends State = State> = Generator<S, Outcome, void>;
