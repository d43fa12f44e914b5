import type { Node } from '../../../core/problem.ts';
import { isRough, WALL, WATER } from '../../../worlds/maze/cells.ts';
import type { Grid } from '../../../worlds/maze/grid.ts';
import { cellsFigure } from '../cells-figure.ts';
import type { Figure } from '../drawing.ts';
import { endAt, isMarked, type Users } from '../ends.ts';
import { circle, path, textAt } from '../shapes.ts';
import { BOLD, outline, stroke } from '../styles.ts';
import { centre, rulingPath, terrainPath, thinWallsPath } from './paths.ts';

export function mazeFigure([first]: readonly Grid[], users: Users): Figure<Grid> {
  const goalsOf = (grid: Grid): readonly Node[] => (isMarked('goal', users) ? grid.goals : []);
  return cellsFigure<Grid>(first, users, centre, (grid, mm) => [
    path(terrainPath(grid, WATER), { fill: 'water' }),
    path(rulingPath(grid), stroke('edge', 0.15 * mm)),
    path(terrainPath(grid, WALL), { fill: 'wall' }),
    path(`M0 0H${grid.width}V${grid.height}H0z${thinWallsPath(grid)}`, {
      ...outline('ink', (grid.isThin ? 0.8 : 0.4) * mm),
      'stroke-linecap': 'square',
    }),
    Array.from({ length: grid.size }, (_, cell) => {
      const [cost, { x, y }] = [grid.terrain(cell), centre(grid, cell)];
      if (!isRough(cost)) return undefined;
      const isEnd = endAt(cell, grid, users) !== undefined;
      return isEnd ? textAt(cost, { x: x + 0.38, y: y - 0.34 }, 0.3) : textAt(cost, { x, y }, 0.5);
    }),
    goalsOf(grid).map((goal) =>
      circle(centre(grid, goal), 0.36, { fill: 'card', ...stroke('ink', 0.05) }),
    ),
    goalsOf(grid).map((goal) => textAt('G', centre(grid, goal), 0.5, BOLD)),
  ]);
}
