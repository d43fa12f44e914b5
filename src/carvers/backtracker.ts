import { Random } from '../core/random.ts';
import { StackRun } from '../core/runs/stack.ts';
import type { Search, StackState } from '../core/state.ts';
import { counted } from '../core/words.ts';
import { say, the, type Sentence } from '../solvers/sentence.ts';
import { withEvent, type Moment } from '../solvers/solver.ts';
import { finish, FINISH_EVENTS, FINISH_LINES, join, type Carver } from './carver.ts';
import type { RoomGrid } from './room-grid.ts';

/**
 * The recursive backtracker: dig on from the newest room into a random new one, and back up when
 * there is none. It makes long, winding corridors with few dead ends.
 */
function* backtracker(lot: RoomGrid, seed: number, loops: number): Search<StackState> {
  const random = new Random(seed);
  const run = new StackRun(lot);
  const { frontier: stack, distance } = run;
  run.markEdges('passage');

  distance.set(lot.start, 0);
  stack.push(lot.start);
  yield run.step('start', lot.start);

  while (stack.top !== undefined) {
    const room = stack.top;
    const fresh = lot.neighbours(room).filter((next) => !distance.has(next));
    if (fresh.length === 0) {
      stack.pop();
      yield run.step('pop', stack.top ?? room, room);
    } else {
      const next = random.pick(fresh);
      join(run, room, next);
      stack.push(next);
      yield run.step('push', next);
    }
  }
  return yield* finish(run, lot, random, loops);
}

const pseudocode = {
  start: 'push the first room',
  loop: 'while the stack is not empty:',
  pop: '  if the top has no new neighbour: pop',
  push: '  else: dig to one at random, push it',
  ...FINISH_LINES,
};

function dig({ state }: Moment<StackState>): Sentence {
  return say`From ${the(state.parent(state.node))}, pick a new room at random: ${the(state.node)}. Dig through to it and push it.`;
}

export const backtrackerCarver: Carver<StackState, keyof typeof pseudocode> = {
  id: 'backtracker',
  title: 'Recursive backtracker',
  shortTitle: 'Backtracker',
  carve: backtracker,
  pseudocode,
  events: {
    start: {
      line: () => 'start',
      sentence: ({ state }) =>
        say`Every room is walled in. Begin the maze at ${the(state.node)}, and push it.`,
    },
    push: { line: () => 'push', sentence: dig },
    pop: {
      line: () => 'pop',
      sentence: ({ state }) =>
        say`Every room next to ${the(state.neighbour)} is already in the maze. Pop it.`,
    },
    ...FINISH_EVENTS,
  },
  visit(moment, steps) {
    const pops = withEvent(steps, 'pop');
    if (pops.length === 0) return dig(moment);
    return say`${the(pops[0].neighbour)} has no new neighbour. Pop ${counted(pops.length, 'room')}, back to ${the(pops.at(-1)!.node)}, and dig from there to ${the(moment.state.node)}.`;
  },
};
