import type { EdgeTable, EdgeValue } from '../core/containers/edge-table.ts';
import { DIRECTIONS, type Direction } from '../core/direction.ts';
import { directionsIn, type Edge, type Node, type Order } from '../core/problem.ts';
import {
  FLOOR,
  openCells,
  setThinWall,
  WALL,
  type Cells,
  type WallStyle,
} from '../worlds/maze/cells.ts';
import type { Run } from '../core/run.ts';
import { Grid } from '../worlds/maze/grid.ts';

export interface RoomGridSize {
  readonly width: number;
  readonly height: number;
  readonly walls: WallStyle;
}

/**
 * A board of walled-in rooms, before any carving. As a problem, a room's neighbours are the rooms
 * across its walls. Block walls take up every other row and column, so even sizes grow by one.
 */
export class RoomGrid extends Grid {
  readonly rooms: readonly Node[];

  constructor(size: RoomGridSize) {
    super(walledRooms(size), 0, []);
    const rooms: Node[] = [];
    for (let node = 0; node < this.size; node++) if (this.terrain(node) !== WALL) rooms.push(node);
    this.rooms = rooms;
  }

  override neighbours(room: Node, order: Order = DIRECTIONS): Node[] {
    const rooms: Node[] = [];
    for (const direction of directionsIn(order)) {
      const next = this.step(room, direction);
      if (next !== undefined) rooms.push(next);
    }
    return rooms;
  }

  override step(room: Node, direction: Direction): Node | undefined {
    const next = this.beside(room, direction);
    return this.isThin || next === undefined ? next : this.beside(next, direction);
  }

  /** Each wall between two rooms, once. */
  walls(): Edge[] {
    return this.rooms.flatMap((room) =>
      this.neighbours(room, ['right', 'down']).map((other): Edge => [room, other]),
    );
  }

  directionFrom(room: Node, to: Node): Direction {
    return DIRECTIONS.find((direction) => this.step(room, direction) === to)!;
  }

  /** The board with these passages open. A finished maze gets its goal, in the far corner. */
  carved(passages: readonly EdgeValue[], isFinished: boolean): Grid {
    const cells = this.copyCells();
    for (const { from, to } of passages) {
      if (this.isThin) setThinWall(cells, from, to, false);
      else cells.terrain[(from + to) / 2] = FLOOR;
    }
    return new Grid(cells, this.start, isFinished ? [this.size - 1] : []);
  }

  /** The rooms on either side of a block that lies between two. */
  roomsAcross(block: Node): Node[] {
    const ways: Direction[] = this.point(block).x % 2 ? ['left', 'right'] : ['up', 'down'];
    return ways.map((way) => this.beside(block, way)!);
  }
}

function walledRooms({ width, height, walls }: RoomGridSize): Cells {
  if (walls === 'thin') {
    const cells = openCells(width, height, walls);
    cells.terrain.forEach((_, node) => {
      if ((node + 1) % width > 0) setThinWall(cells, node, node + 1, true);
      if (node + width < width * height) setThinWall(cells, node, node + width, true);
    });
    return cells;
  }
  const cells = openCells(width | 1, height | 1, walls);
  cells.terrain.fill(WALL);
  for (let y = 0; y < cells.height; y += 2) {
    for (let x = 0; x < cells.width; x += 2) cells.terrain[y * cells.width + x] = FLOOR;
  }
  return cells;
}

/** The maze that a carver's run has made. */
export function mazeOf({ problem, containers, now }: Run): Grid {
  return (problem as RoomGrid).carved((containers.get('passages') as EdgeTable).edgesAt(now), true);
}
