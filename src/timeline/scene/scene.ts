import type { Lane } from '../lane.ts';
import type { SceneSettings } from './drawing.ts';
import { drawGraph } from './graph/drawing.ts';
import { drawHexes } from './hex/drawing.ts';
import { drawMaze } from './maze/drawing.ts';
import { drawPuzzle } from './puzzle/drawing.ts';
import type { Scene } from './scene-data.ts';

const DRAWINGS = { maze: drawMaze, graph: drawGraph, hexes: drawHexes, puzzle: drawPuzzle };

/** What a lane's board shows at a step, on a screen or in a file. */
export function sceneAt(lane: Lane, step: number, settings: SceneSettings = {}): Scene {
  return DRAWINGS[lane.board.kind](lane, step, settings);
}
