import type { Node } from '../../../core/problem.ts';
import type { Point } from '../../../worlds/cell-names.ts';
import type { Hexes } from '../../../worlds/hex/hexes.ts';
import type { Lane } from '../../lane.ts';
import type { SceneSettings } from '../drawing.ts';
import { edgeInHand, improvedAt } from '../edge-facts.ts';
import { isMarked } from '../ends.ts';
import { cellEdges, cross, symbolOf } from '../markers.ts';
import type { Scene, Shape } from '../scene-data.ts';
import { circle, group, line, ORIGIN, polyline, textAt } from '../shapes.ts';
import { BOLD, CENTRED, outline, placed } from '../styles.ts';
import {
  currentAt,
  labelsAt,
  looksAt,
  needsFrontierBand,
  pathAt,
  pointedPathAt,
} from '../step-facts.ts';
import { fieldOf } from './field.ts';
import { centreOf } from './geometry.ts';

export function drawHexes(lane: Lane, step: number, settings: SceneSettings): Scene {
  const board = lane.board as Hexes;
  const [state, current] = [lane.stateAt(step), currentAt(lane, step)];
  const [lookOf, labelOn, found] = [looksAt(lane, step), labelsAt(lane, step), pathAt(lane, step)];
  const looked = edgeInHand(lane, step, settings.showsLook) ?? [];
  const at = (cell: Node, right = 0, down = 0): Point => {
    const { x, y } = centreOf(board, cell);
    return { x: x + right, y: y + down };
  };
  const through = (cells: readonly Node[]): string => polyline(cells.map((cell) => at(cell)));

  function labelOf(cell: Node): Shape | undefined {
    const label = board.blocked.has(cell) ? undefined : labelOn(cell);
    if (label === undefined) return undefined;
    const { fill = 'floor', ink } = lookOf(cell);
    const [isFound, size] = [found.includes(cell), 0.42 * Math.min(1, 2.8 / label.length)];
    return group(
      { transform: placed(at(cell)) },
      circle(ORIGIN, 0.27, { fill: isFound ? 'current' : fill }),
      textAt(label, ORIGIN, size, { fill: isFound ? 'on-strong' : ink }),
    );
  }
  return fieldOf(
    board,
    {
      ...settings,
      isTrapped: state.event === 'unreachable',
      hidesGoals: !isMarked('goal', [lane]),
      lookOf,
    },
    board.cells.map(
      (cell) => needsFrontierBand(lookOf(cell)) && circle(at(cell), 0.35, outline('waiting', 0.11)),
    ),
    line(through(state.kind === 'stack' ? state.stack : []), 'thread', 0.11, 'thread'),
    line(through(pointedPathAt(lane, step, settings)), 'pointed', 0.11, 'pointed-route'),
    line(through(found) + through(looked), 'current', 0.11, 'route'),
    cellEdges(lane, step, board.cells, (cell) => at(cell)),
    group({ ...CENTRED, ...BOLD }, board.cells.map(labelOf)),
    board.cells.map((cell) => symbolOf(lookOf(cell), at(cell, 0, -0.3), 0.08)),
    improvedAt(lane, step, settings).map((cell) =>
      circle(at(cell), 0.45, outline('cheaper', 0.11)),
    ),
    current !== undefined && circle(at(current), 0.45, outline('current', 0.11)),
    settings.ruledOut?.map((cell) => cross(at(cell, 0.32, -0.32), 0.2)),
  );
}
