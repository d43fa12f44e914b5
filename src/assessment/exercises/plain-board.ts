// A board as the student's function gets it.

export type Cell = readonly [row: number, column: number];

export interface GraphBoard {
  /** A list of neighbours, or the cost of the edge to each. */
  readonly graph: Readonly<Record<string, readonly string[] | Readonly<Record<string, number>>>>;
  readonly start: string;
  readonly goal: string;
  /** For A*, the heuristic of each node. It is consistent. */
  readonly h?: Readonly<Record<string, number>>;
}

export interface MazeBoard {
  /** `#` is a wall. An open cell is `.`, or the cost of entering it. */
  readonly maze: readonly (readonly ('#' | '.' | number)[])[];
  readonly start: Cell;
  readonly goal: Cell;
}

/** Plain JSON. Its fields are the function's arguments, in order. */
export type ExerciseBoard = GraphBoard | MazeBoard;
