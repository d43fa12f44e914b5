// A board that was read when its lesson was built, so that the lesson's page needs no reader.
import { Graph, type GraphParts } from '../worlds/graph.ts';
import { Grid, type Cells } from '../worlds/grid.ts';

type PackedMaze = Omit<Cells, 'terrain' | 'thinWalls'> &
  Pick<Grid, 'kind' | 'start' | 'goals'> & { terrain: number[]; thinWalls?: number[] };
export type Packed = PackedMaze | (GraphParts & Pick<Graph, 'kind'>);

export function pack(board: Grid | Graph): Packed {
  const { start, goals } = board;
  if (board.kind === 'graph') {
    const { kind, vertices, links, remarks } = board;
    return { kind, vertices, links, remarks, start, goals };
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

interface Unpacker {
  readonly kind: Packed['kind'];
  unpack(packed: Packed): Grid | Graph;
}

const mazeWorld: Unpacker = {
  kind: 'maze',
  unpack({ terrain, thinWalls, start, goals, ...rest }: PackedMaze) {
    const cells = {
      ...rest,
      terrain: Uint8Array.from(terrain),
      thinWalls: thinWalls && Uint8Array.from(thinWalls),
    };
    return new Grid(cells, start, goals);
  },
};
const graphWorld: Unpacker = { kind: 'graph', unpack: (parts) => new Graph(parts as GraphParts) };

const UNPACKERS = [mazeWorld, graphWorld];

export function unpack(packed: Packed): Grid | Graph {
  return UNPACKERS.find(({ kind }) => kind === packed.kind)!.unpack(packed);
}
