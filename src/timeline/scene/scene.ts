import type { Node } from '../../core/problem.ts';
import { positionsOf } from '../../worlds/graph/graph-layout.ts';
import type { Graph } from '../../worlds/graph/graph.ts';
import type { Grid } from '../../worlds/maze/grid.ts';
import type { World, WorldKind } from '../../worlds/world.ts';
import type { Lane } from '../lane.ts';
import type { SceneSettings } from './drawing.ts';
import { drawGraph } from './graph/drawing.ts';
import { withTags } from './graph/tag-shapes.ts';
import { drawHexes } from './hex/drawing.ts';
import { drawSmallMaze, needsCanvas } from './maze/drawing.ts';
import { drawLargeMaze } from './maze/large.ts';
import { drawPuzzle } from './puzzle/drawing.ts';
import { tilesOf } from './puzzle/tiles.ts';
import type { Scene } from './scene-data.ts';

const DRAWINGS = { maze: drawMaze, graph: layOutAndDraw, hexes: drawHexes, puzzle: drawPuzzle };
const TOKENS: Partial<Record<WorldKind, { draw(board: World, node: Node): Scene }>> = {
  puzzle: { draw: tilesOf },
};

function drawMaze(lane: Lane, step: number, settings: SceneSettings): Scene {
  return (needsCanvas(lane.board as Grid) ? drawLargeMaze : drawSmallMaze)(lane, step, settings);
}

function layOutAndDraw(lane: Lane, step: number, settings: SceneSettings): Scene {
  return drawGraph(lane, step, settings, positionsOf(lane.board as Graph), withTags);
}

/** What a lane's board shows at a step, on a screen or in a file. */
export function sceneAt(lane: Lane, step: number, settings: SceneSettings = {}): Scene {
  return DRAWINGS[lane.board.kind](lane, step, settings);
}

/** A picture of a node whose name would say too little, in a square of side 1. */
export function tokenOf(board: World, node: Node): Scene | undefined {
  return TOKENS[board.kind]?.draw(board, node);
}
