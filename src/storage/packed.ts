// A board that was read when its lesson was built, so that the lesson's page needs no reader.
import type { Point } from '../worlds/cell-names.ts';
import { laidOut } from '../worlds/graph/graph-places.ts';
import { Graph, type GraphParts } from '../worlds/graph/graph.ts';
import type { Cells } from '../worlds/maze/cells.ts';
import { Grid } from '../worlds/maze/grid.ts';

type PackedMaze = Omit<Cells, 'terrain' | 'thinWalls'> &
  Pick<Grid, 'kind' | 'start' | 'goals'> & { terrain: number[]; thinWalls?: number[] };
type PackedGraph = GraphParts & Pick<Graph, 'kind'> & { places?: Point[] };
export type Packed = PackedMaze | PackedGraph;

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
const graphWorld: Unpacker = {
  kind: 'graph',
  unpack(packed: PackedGraph) {
    const graph = new Graph(packed);
    laidOut.set(graph, packed.places ?? packed.vertices.map(({ at }) => at!));
    return graph;
  },
};

const UNPACKERS = [mazeWorld, graphWorld];

export function unpack(packed: Packed): Grid | Graph {
  return UNPACKERS.find(({ kind }) => kind === packed.kind)!.unpack(packed);
}
