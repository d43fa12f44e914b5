import { RoomGrid } from '../../../carvers/room-grid.ts';
import type { Node } from '../../../core/problem.ts';
import { WALL } from '../../../worlds/maze/cells.ts';
import type { Grid } from '../../../worlds/maze/grid.ts';
import type { Lane } from '../../lane.ts';
import { cached } from '../cached.ts';
import { progressAt, type Progress } from '../step-facts.ts';

/** The maze, or as much of it as a carver has made by this step. */
export function gridAt(lane: Lane, step: number): Grid {
  const { board } = lane;
  if (!(board instanceof RoomGrid)) return board as Grid;
  const isFinished = step === lane.lastStep && lane.outcome.result === 'carved';
  return cached(lane, 'grid', [step], () =>
    board.carved(lane.layer('passages')!.edgesAt(step), isFinished),
  );
}

/** A carver knows only rooms, so a block that has been dug out takes after the rooms it joins. */
export function cellProgressAt(lane: Lane, step: number): Progress {
  const { board } = lane;
  const { statusOf, distanceOf } = progressAt(lane, step);
  if (!(board instanceof RoomGrid)) return { statusOf, distanceOf };
  const grid = gridAt(lane, step);
  const isDug = (cell: Node): boolean =>
    board.terrain(cell) === WALL && grid.terrain(cell) !== WALL;
  return {
    statusOf(cell) {
      if (!isDug(cell)) return statusOf(cell);
      return board.roomsAcross(cell).every((room) => statusOf(room) === 'active')
        ? 'active'
        : 'visited';
    },
    distanceOf: (cell) => distanceOf(isDug(cell) ? board.roomsAcross(cell)[0] : cell),
  };
}
