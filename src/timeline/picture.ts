import { RoomGrid } from '../carvers/room-grid.ts';
import type { Node } from '../core/problem.ts';
import type { Status } from '../core/state.ts';
import { WALL } from '../worlds/maze/cells.ts';
import type { Grid } from '../worlds/maze/grid.ts';
import type { Lane } from './lane.ts';

/** What one lane knows of each place at one step. */
export interface Picture {
  statusOf(cell: Node): Status;
  distanceOf(cell: Node): number | undefined;
}

export interface MazePicture extends Picture {
  readonly grid: Grid;
}

export function pictureOf({ run }: Lane, step: number): Picture {
  return {
    statusOf: (node) => run.statusAt(node, step),
    distanceOf: (node) => run.distanceAt(node, step),
  };
}

export function mazePictureOf(lane: Lane, step: number): MazePicture {
  const { board, lastStep } = lane;
  const { statusOf, distanceOf } = pictureOf(lane, step);
  if (!(board instanceof RoomGrid)) return { grid: board as Grid, statusOf, distanceOf };

  // A carver knows only rooms, so a block that has been dug out takes after the rooms it joins.
  const grid = board.carved(
    lane.layer('passages')!.edgesAt(step),
    step === lastStep && lane.outcome.result === 'carved',
  );
  const isDug = (cell: Node): boolean =>
    board.terrain(cell) === WALL && grid.terrain(cell) !== WALL;
  return {
    grid,
    statusOf(cell) {
      if (!isDug(cell)) return statusOf(cell);
      return board.roomsAcross(cell).every((room) => statusOf(room) === 'active')
        ? 'active'
        : 'visited';
    },
    distanceOf: (cell) => distanceOf(isDug(cell) ? board.roomsAcross(cell)[0] : cell),
  };
}
