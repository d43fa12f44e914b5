import type { Node } from '../core/problem.ts';
import type { Random } from '../core/random.ts';
import type { Run } from '../core/runs/run.ts';
import type { Search, State } from '../core/state.ts';
import { counted } from '../core/words.ts';
import { say, the } from '../solvers/sentence.ts';
import type { Explanation, Solver } from '../solvers/solver.ts';
import type { RoomGrid } from './room-grid.ts';

/** A maze generator, explained to the player in the same way as a solver. */
export interface Carver<S extends State = State, Line extends string = string> extends Pick<
  Solver<S, Line>,
  'id' | 'title' | 'shortTitle' | 'events' | 'visit'
> {
  carve(lot: RoomGrid, seed: number, loops: number): Search<S>;
  readonly pseudocode: Record<Line, string>;
}

/** Opens the wall between a room of the maze and a new one. */
export function join(run: Run, from: Node, room: Node): void {
  run.edges!.mark(from, room);
  run.parent.set(room, from);
  run.distance.set(room, run.distance.get(from) + 1);
}

/** How every carver ends. Its rooms form a tree, so each further wall that it opens makes a loop. */
export function* finish<S extends State>(
  run: Run<S>,
  lot: RoomGrid,
  random: Random,
  loops: number,
): Search<S> {
  const passages = run.edges!;
  const walls = lot.rooms.flatMap((room) =>
    lot
      .neighbours(room, ['right', 'down'])
      .filter((other) => passages.count(room, other) === 0)
      .map((other) => [room, other]),
  );
  for (let opened = 0; opened < loops && walls.length > 0; opened++) {
    const [[room, other]] = walls.splice(random.below(walls.length), 1);
    passages.mark(room, other);
    yield run.step('breach', room, other);
  }
  return yield* run.end('carved');
}

export const FINISH_LINES = {
  loops: 'for each loop wanted: open any wall',
  done: 'stop, the maze is carved',
};

export const FINISH_EVENTS: Record<
  'breach' | 'carved',
  Explanation<State, keyof typeof FINISH_LINES>
> = {
  breach: {
    line: () => 'loops',
    sentence: ({ state }) =>
      say`Open the wall between ${the(state.node)} and ${the(state.neighbour)}. They were already joined, so this makes a loop.`,
  },
  carved: {
    line: () => 'done',
    sentence({ state, problem, edges }) {
      const [rooms, passages] = [(problem as RoomGrid).rooms.length, edges!.sizeAt(state.index)];
      const loops = passages - rooms + 1;
      const shape =
        loops === 0
          ? 'so there is exactly one route between any two'
          : `with ${counted(loops, 'loop')}`;
      return say`The maze is carved: ${counted(rooms, 'room')} and ${counted(passages, 'passage')}, ${shape}.`;
    },
  },
};
