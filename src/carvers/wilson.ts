import type { Random } from '../core/random.ts';
import type { Recorder, Steps } from '../core/recorder.ts';
import { msg } from '../locales/carvers.ts';
import type { Moment } from '../solvers/solver.ts';
import { beginMaze, join, passagesAt, type Carver } from './carver.ts';
import type { RoomGrid } from './room-grid.ts';

/**
 * Wilson's algorithm walks at random from a room outside the maze, and erases each cycle as it closes.
 * When the walk meets the maze, it is carved. Every possible maze is equally likely.
 */
function* carve(grid: RoomGrid, run: Recorder, random: Random): Steps {
  const walker = run.walker();
  const walk = run.callStack({ name: 'walk' });
  const [parent, inMaze] = [run.table('parent'), run.table('distance')];
  walker.face('up');
  beginMaze(run, grid.start);
  yield run.step('start', grid.start);

  for (const first of grid.rooms) {
    if (inMaze.has(first)) continue;
    walk.push(first);
    walker.face('up');
    yield run.step('move', first);

    while (!walk.isEmpty()) {
      const next = random.pick(grid.neighbours(walk.top()));
      walker.face(grid.directionFrom(walk.top(), next));
      if (inMaze.has(next)) {
        for (let from = next; !walk.isEmpty(); from = walk.pop()) {
          join(run, from, walk.top());
          parent.set(walk.top(), from);
        }
        yield run.step('carve', next);
      } else if (walk.has(next)) {
        while (walk.top() !== next) walk.pop();
        yield run.step('erase', next);
      } else {
        walk.push(next);
        yield run.step('move', next);
      }
    }
  }
}

const beginsWalk = ({ before }: Moment): boolean => ['start', 'carve'].includes(before.event);

export const wilson: Carver = {
  id: 'wilson',
  title: msg('wilson.title'),
  carve,
  events: {
    start: msg('wilson.start'),
    move: {
      line: (moment) => (beginsWalk(moment) ? 'begin' : 'move'),
      sentence: (moment) => msg(beginsWalk(moment) ? 'wilson.begin' : 'wilson.move'),
    },
    erase: msg('wilson.erase'),
    carve: {
      landmark: msg('wilson.landmark'),
      sentence(moment) {
        const { index } = moment.state;
        return msg('wilson.carve', {
          count: passagesAt(moment, index) - passagesAt(moment, index - 1),
        });
      },
    },
  },
};
