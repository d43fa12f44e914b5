import { withRole } from '../core/layers.ts';
import type { Node } from '../core/problem.ts';
import type { Random } from '../core/random.ts';
import type { Recorder, Steps } from '../core/recorder.ts';
import type { Message } from '../locales/message.ts';
import { msg } from '../locales/carvers.ts';
import type { Moment, SolverDefinition } from '../solvers/solver.ts';
import type { RoomGrid } from './room-grid.ts';

/** A maze generator, explained to the player in the same way as a solver. */
export interface Carver extends Pick<
  SolverDefinition,
  'id' | 'shortTitle' | 'layers' | 'hasNoTree' | 'pseudocode' | 'events' | 'visit'
> {
  readonly title: Message;
  /** Joins all the rooms in one tree. */
  carve(grid: RoomGrid, run: Recorder, random: Random): Steps;
}

/** Makes this room the whole maze, for a carver that grows one tree. */
export function beginMaze(run: Recorder, room: Node): void {
  run.table('distance').set(room, 0);
}

/** Opens the wall between a room of the maze and a new one. */
export function join(run: Recorder, from: Node, room: Node): void {
  const distance = run.table('distance');
  run.edgeTable('passages').set(from, room, 1);
  distance.set(room, distance.get(from)! + 1);
}

/** The rooms form a tree, so each further wall that is opened makes a cycle. */
export function* addCycles(grid: RoomGrid, run: Recorder, random: Random, count: number): Steps {
  const passages = run.edgeTable('passages');
  const walls = count > 0 ? grid.walls().filter((wall) => !passages.get(...wall)) : [];
  for (let opened = 0; opened < count && walls.length > 0; opened++) {
    const [[room, other]] = walls.splice(random.below(walls.length), 1);
    passages.set(room, other, 1);
    yield run.step('breach', room, other);
  }
  return { result: 'carved' };
}

export function passagesAt({ layers }: Moment, step: number): number {
  return withRole(layers, 'passages')[0].data.sizeAt(step);
}

export const LAST_EVENTS: SolverDefinition['events'] = {
  breach: { sentence: msg('carver.breach'), isStop: true },
  carved(moment) {
    const rooms = (moment.problem as RoomGrid).rooms.length;
    const passages = passagesAt(moment, moment.state.index);
    return msg('carver.carved', { rooms, passages, loops: passages - rooms + 1 });
  },
};
