// What is known of the search that a program made.
import type { Node } from '../../core/problem.ts';
import type { World } from '../../worlds/world.ts';
import type { Time } from '../heap-object.ts';

/** A variable's name, which may go on to a field, as in `self.edges`. */
export type VariableName = string;

/** What the student has pointed out, or an exercise knows. */
export interface Hints {
  readonly board?: VariableName;
  /** A variable, or a recursive function. */
  readonly frontier?: VariableName;
  /** Which of the program's searches to show, from 0. By default, the first. */
  readonly search?: number;
  /** The board that an exercise gave the program. */
  readonly given?: World;
  /** The exercise asks for no search, so none is looked for. */
  readonly isGivenOnly?: boolean;
}

/** One change to the search. An entry is one addition to the frontier, numbered from 0. */
export type SearchChange = {
  readonly time: Time;
  readonly node: Node;
  /** The visit to a start that is never in the frontier. Such a `take` has an entry, but no `add`. */
  readonly isDirect?: boolean;
} & (
  | { readonly event: 'add'; readonly entry: number }
  /** The entry's priority, from its `add` on or whenever it changes. */
  | { readonly event: 'priority'; readonly entry: number; readonly priority: number }
  /** A `take` begins a visit. A `drop` removes an entry with no visit, as for a node that was visited before. */
  | { readonly event: 'take' | 'drop'; readonly entry: number }
  /** For a frontier that is the path from the start. A `push` begins a visit. */
  | { readonly event: 'push' | 'pop' }
  // These two are what the program itself stored, in a table or in its entries.
  | { readonly event: 'distance'; readonly distance: number }
  | { readonly event: 'parent'; readonly parent: Node }
);

export interface RecognisedSearch {
  /** Its start is the first node visited, unless the program begins at its neighbours. It has a goal if the program stopped at one. */
  readonly board: World;
  readonly boardName: VariableName;

  /** The id of the solver that it behaves as. Undefined if it fits none, or several equally. */
  readonly method: string | undefined;
  readonly frontier: {
    /** Undefined where no variable holds it, as in a scan for the least distance. */
    readonly name: VariableName | undefined;
    /** `path` is a call stack, or a list used as one. `any` follows no rule that we know. */
    readonly takes: 'oldest' | 'newest' | 'lowest' | 'any' | 'path';
    /** Whether `name` is a recursive function. */
    readonly isCallStack: boolean;
  };
  /** In the order of time. */
  readonly changes: readonly SearchChange[];
  /** Each node once, in the order first visited. */
  readonly visits: readonly Node[];
  /** The path that the program itself built from the start, if it built one. */
  readonly path: readonly Node[] | undefined;
}

/** Why no search is shown. */
type Doubt = 'noBoard' | 'noSearch' | 'doesNotFit' | 'cannotDraw';

export interface Recognition {
  /** Only a reading that was checked against its board. */
  readonly search?: RecognisedSearch;
  readonly doubt?: Doubt;
  /** For each search that the program made, its `method` and the function that made it. */
  readonly searches: readonly { readonly method: string | undefined; readonly where: string }[];
  /** The variables that could be pointed out. */
  readonly choices: Readonly<Record<'board' | 'frontier', readonly VariableName[]>>;
}
