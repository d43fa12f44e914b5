import type { Random } from '../core/random.ts';
import type { Recorder, Steps } from '../core/recorder.ts';
import type { Message } from '../locales/message.ts';
import { msg } from '../locales/carvers.ts';
import { scoreOf } from '../solvers/common/best-first.ts';
import { PLAIN_PRIORITY_LABEL } from '../solvers/common/layers.ts';
import { listed, neighboursIn } from '../solvers/common/steps.ts';
import type { Moment } from '../solvers/solver.ts';
import { beginMaze, join, type Carver } from './carver.ts';
import type { RoomGrid } from './room-grid.ts';

const HIGHEST_PRIORITY = 99;

/**
 * In Prim's algorithm, each wall at the edge of the maze draws a random priority, and the lowest is
 * opened next. The maze grows outwards on all sides, with many short dead ends.
 */
function* carve(grid: RoomGrid, run: Recorder, random: Random): Steps {
  const frontier = run.priorityQueue();
  const inMaze = run.table('distance');
  frontier.add(grid.start, 0);
  beginMaze(run, grid.start);
  yield run.step('start', grid.start);

  while (!frontier.isEmpty()) {
    const room = frontier.take();
    if (room !== grid.start) join(run, frontier.parent(room)!, room);
    yield run.step('take', room);

    for (const next of grid.neighbours(room).filter((other) => !inMaze.has(other))) {
      const priority = 1 + random.below(HIGHEST_PRIORITY);
      const isNew = !frontier.hasSeen(next);
      if (isNew || frontier.canLower(next, priority)) {
        frontier.lower(next, priority);
        yield run.step(isNew ? 'add' : 'improve', room, next);
      } else {
        yield run.step('skip', room, next);
      }
    }
  }
}

const take = ({ state, problem }: Moment): Message =>
  msg(state.node === problem.start ? 'prim.takeFirst' : 'prim.take');
const drawn = (moment: Moment): { key: number } => ({
  key: scoreOf(moment, moment.state.neighbour).key,
});

export const prim: Carver = {
  id: 'prim',
  title: msg('prim.title'),
  carve,
  layers: { key: PLAIN_PRIORITY_LABEL },
  events: {
    start: msg('prim.start'),
    take,
    add: (moment) => msg('prim.add', drawn(moment)),
    improve: (moment) => msg('prim.improve', drawn(moment)),
    skip: (moment) => msg('prim.skip', drawn(moment)),
  },
  visit(moment, steps) {
    const [added, lowered] = [neighboursIn(steps), neighboursIn(steps, 'improve')];
    return [
      take(moment),
      ...(added.length > 0 ? [msg('prim.added', listed(added))] : []),
      ...(lowered.length > 0 ? [msg('prim.lowered', listed(lowered))] : []),
    ];
  },
};
