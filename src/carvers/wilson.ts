import { Stack } from '../core/containers/stack.ts';
import { DIRECTIONS, type Direction } from '../core/direction.ts';
import type { Node } from '../core/problem.ts';
import { Random } from '../core/random.ts';
import { WalkerRun } from '../core/runs/walker.ts';
import type { Search, SearchEvent, Status, WalkerState } from '../core/state.ts';
import { counted } from '../core/words.ts';
import { say, the } from '../solvers/sentence.ts';
import { finish, FINISH_EVENTS, FINISH_LINES, join, type Carver } from './carver.ts';
import type { RoomGrid } from './room-grid.ts';

/**
 * Wilson's algorithm: from a room outside the maze, walk at random and erase each loop as it closes.
 * On meeting the maze, carve the walk. Every possible maze is equally likely.
 */
function* wilson(lot: RoomGrid, seed: number, loops: number): Search<WalkerState> {
  const random = new Random(seed);
  const run = new WilsonRun(lot);
  const { frontier: walk, distance } = run;
  run.markEdges('passage');

  distance.set(lot.start, 0);
  yield run.stand('start', lot.start, 'up');

  for (const first of lot.rooms) {
    if (distance.has(first)) continue;
    walk.push(first);
    yield run.stand('move', first, 'up');

    while (walk.top !== undefined) {
      const next = random.pick(lot.neighbours(walk.top));
      const heading = lot.directionFrom(walk.top, next);
      if (distance.has(next)) {
        for (let from = next; walk.top !== undefined; from = walk.pop()) join(run, from, walk.top);
        yield run.stand('carve', next, heading);
      } else if (walk.has(next)) {
        while (walk.top !== next) walk.pop();
        yield run.stand('erase', next, heading);
      } else {
        walk.push(next);
        yield run.stand('move', next, heading);
      }
    }
  }
  return yield* finish(run, lot, random, loops);
}

/** A walker that keeps its walk on a stack. A room is visited only once it is part of the maze. */
class WilsonRun extends WalkerRun {
  override readonly frontier: Stack = new Stack(this, 'walk');

  stand(event: SearchEvent, room: Node, heading: Direction): WalkerState {
    this.headings.push(DIRECTIONS.indexOf(heading));
    return this.step(event, room);
  }

  override statusAt(room: Node, step: number): Status {
    return this.frontier.placeAt(room, step) === 'inside' ? 'active' : super.statusAt(room, step);
  }

  override routeTo(room: Node, step: number): Node[] {
    return this.alongParents(room, step);
  }

  protected override beginsVisit(event: SearchEvent): boolean {
    return super.beginsVisit(event) || event === 'erase' || event === 'carve';
  }
}

const pseudocode = {
  start: 'put the first room in the maze',
  loop: 'for each room outside the maze:',
  begin: '  begin a walk there',
  walk: '  step to a random neighbour:',
  move: '    if it is new: walk on',
  erase: '    if on the walk: erase the loop',
  carve: '    if in the maze: carve the walk',
  ...FINISH_LINES,
};

const beginsWalk = (before: WalkerState): boolean => ['start', 'carve'].includes(before.event);

export const wilsonCarver: Carver<WalkerState, keyof typeof pseudocode> = {
  id: 'wilson',
  title: 'Wilson',
  shortTitle: 'Wilson',
  carve: wilson,
  pseudocode,
  events: {
    start: {
      line: () => 'start',
      sentence: ({ state }) =>
        say`Every room is walled in. The maze begins as the single room ${the(state.node)}.`,
    },
    move: {
      line: ({ before }) => (beginsWalk(before) ? 'begin' : 'move'),
      sentence: ({ state, before }) =>
        beginsWalk(before)
          ? say`Begin a new walk at ${the(state.node)}, the first room that is outside the maze.`
          : say`Step at random from ${the(before.node)} to ${the(state.node)}. Nothing is dug yet.`,
    },
    erase: {
      line: () => 'erase',
      sentence: ({ state }) =>
        say`The walk has come back to ${the(state.node)}. Erase the loop, and go on from there.`,
    },
    carve: {
      line: () => 'carve',
      sentence: ({ state, edges }) =>
        say`The walk meets the maze at ${the(state.node)}. Carve it, which adds ${counted(edges!.sizeAt(state.index) - edges!.sizeAt(state.index - 1), 'room')}.`,
    },
    ...FINISH_EVENTS,
  },
};
