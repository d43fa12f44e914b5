import { positionsOf } from '../worlds/graph/graph-layout.ts';
import type { Graph } from '../worlds/graph/graph.ts';
import type { Grid } from '../worlds/maze/grid.ts';
import type { Packed } from './packed.ts';

export function pack(board: Grid | Graph): Packed {
  const { start, goals } = board;
  if (board.kind === 'graph') {
    const { kind, vertices, links, remarks } = board;
    const places = vertices.every(({ at }) => at) ? undefined : positionsOf(board);
    return { kind, vertices, links, remarks, start, goals, places };
  }
  const { terrain, thinWalls, ...rest } = board.copyCells();
  return {
    kind: 'maze',
    ...rest,
    terrain: [...terrain],
    thinWalls: thinWalls && [...thinWalls],
    start,
    goals,
  };
}
