import { Heap, type Score } from '../core/containers/heap.ts';
import { Random } from '../core/random.ts';
import { WavefrontRun } from '../core/runs/wavefront.ts';
import type { Search, WavefrontState } from '../core/state.ts';
import { listOf, say, the, type Sentence } from '../solvers/sentence.ts';
import { added, withEvent, type Moment } from '../solvers/solver.ts';
import { finish, FINISH_EVENTS, FINISH_LINES, join, type Carver } from './carver.ts';
import type { RoomGrid } from './room-grid.ts';

const HIGHEST_PRIORITY = 99;
const drawn = (key: number): Score => ({ key, cost: 0, estimate: 0 });

/**
 * Prim's algorithm: each wall at the edge of the maze draws a random priority, and the lowest is
 * opened next. The maze grows outwards on all sides, with many short dead ends.
 */
function* prim(lot: RoomGrid, seed: number, loops: number): Search<WavefrontState> {
  const random = new Random(seed);
  const run = new WavefrontRun(lot, (clock) => new Heap(clock));
  const { frontier, parent, distance } = run;
  run.markEdges('passage');

  distance.set(lot.start, 0);
  frontier.add(lot.start, drawn(0));
  yield run.step('start', lot.start);

  while (frontier.size > 0) {
    const room = frontier.take();
    if (room !== lot.start) join(run, parent.get(room), room);
    yield run.step('take', room);

    for (const next of lot.neighbours(room).filter((other) => !distance.has(other))) {
      const priority = 1 + random.below(HIGHEST_PRIORITY);
      const lowestSoFar = frontier.scoreAt(next)?.key;
      if (lowestSoFar !== undefined && lowestSoFar <= priority) {
        yield run.step('skip', room, next);
      } else {
        frontier.replace(next, drawn(priority));
        parent.set(next, room);
        yield run.step(lowestSoFar === undefined ? 'add' : 'improve', room, next);
      }
    }
  }
  return yield* finish(run, lot, random, loops);
}

const pseudocode = {
  start: 'put the first room in the frontier',
  loop: 'while the frontier is not empty:',
  take: '  take the lowest, open its wall',
  each: '  for each wall to a room outside:',
  add: '    room is new: draw its number',
  improve: '    draw is lower: use this wall',
  skip: '    draw is not lower: skip it',
  ...FINISH_LINES,
};

function take({ state }: Moment<WavefrontState>): Sentence {
  const from = state.parent(state.node);
  if (from === undefined) return say`Take ${the(state.node)}, the first room of the maze.`;
  return say`${the(state.node)} had the lowest number, so dig to it from ${the(from)}.`;
}

export const primCarver: Carver<WavefrontState, keyof typeof pseudocode> = {
  id: 'prim',
  title: 'Prim',
  shortTitle: 'Prim',
  carve: prim,
  pseudocode,
  events: {
    start: {
      line: () => 'start',
      sentence: ({ state }) =>
        say`Every room is walled in. Put ${the(state.node)} in the frontier.`,
    },
    take: { line: () => 'take', sentence: take },
    add: {
      line: () => 'add',
      sentence: ({ state, scoreOf }) =>
        say`The wall to ${the(state.neighbour)} draws ${String(scoreOf!(state.neighbour!)!.key)}, and that room joins the frontier.`,
    },
    improve: {
      line: () => 'improve',
      sentence: ({ state, scoreOf }) =>
        say`The wall to ${the(state.neighbour)} draws ${String(scoreOf!(state.neighbour!)!.key)}, lower than that room had. It will be dug from here.`,
    },
    skip: {
      line: () => 'skip',
      sentence: ({ state, scoreOf }) =>
        say`The wall to ${the(state.neighbour)} draws nothing lower than the ${String(scoreOf!(state.neighbour!)!.key)} that it has. Skip it.`,
    },
    ...FINISH_EVENTS,
  },
  visit(moment, steps) {
    const fresh = added(steps);
    const lowered = withEvent(steps, 'improve').map((step) => step.neighbour!);
    const joins = fresh.length > 0 ? say` New in the frontier: ${listOf(fresh)}.` : '';
    const lowers = lowered.length > 0 ? say` Now lower: ${listOf(lowered)}.` : '';
    return say`${take(moment)}${joins}${lowers}`;
  },
};
