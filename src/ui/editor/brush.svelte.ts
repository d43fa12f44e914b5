import type { Node } from '../../core/problem.ts';
import type { Point } from '../../worlds/cell-names.ts';
import { withBlock, withThinWall } from '../../worlds/maze/grid-edits.ts';
import { FLOOR, WALL } from '../../worlds/maze/cells.ts';
import type { BoardEditor } from '../boards/editor.ts';
import { centre, regionPath } from '../boards/paths.ts';
import { nearestStreet } from '../boards/large/aim.ts';
import { ARROWS, nearestCell } from '../boards/pointing.ts';
import type { Notices } from '../common/notices.svelte.ts';
import { nameOn } from '../preferences.svelte.ts';
import {
  blockStroke,
  costStroke,
  emptied,
  eraseStroke,
  goalStroke,
  nearestThinWall,
  startStroke,
  thinStroke,
  type Stroke,
} from './strokes.ts';
import type { Workbench } from './workbench.svelte.ts';

export type Tool = 'wall' | 'cost' | 'erase' | 'start' | 'goal' | 'inspect';

const RIGHT_BUTTON = 2;
/** On a board of thin walls, a press nearer than this to a line means the line and not the cell. */
const LINE_REACH = 0.22;
/** An end that is put on a wall or in a courtyard goes to a street within so many times the pointer's leeway. */
const SNAP = 4;

/** Turns presses, drags and keys on a board into edits, according to the tool in hand. */
export class Brush implements BoardEditor {
  readonly keyHelp =
    'Enter uses the tool. S puts the start here and G the goal. Shift with an arrow adds or removes a thin wall.';
  /** What the Cost tool makes a cell cost to enter. */
  cost = $state(5);
  #tool: Tool = $state('wall');
  #drag: { readonly stroke: Stroke; at: Point } | undefined;
  readonly #bench: Workbench;
  readonly #notices: Notices;

  constructor(bench: Workbench, notices: Notices) {
    this.#bench = bench;
    this.#notices = notices;
  }

  /** A maze that is only half carved can be looked at, but not edited. */
  get tool(): Tool {
    return this.#bench.playback.scenario.carving ? 'inspect' : this.#tool;
  }

  set tool(tool: Tool) {
    this.#tool = tool;
    if (tool !== 'inspect') this.#bench.stopWatching();
  }

  get isActive(): boolean {
    return this.tool !== 'inspect' && !this.#bench.isPresented;
  }

  get paints(): boolean {
    return this.tool !== 'start' && this.tool !== 'goal';
  }

  get hatched(): string {
    const { reached } = this;
    return reached ? regionPath(this.#bench.grid, (node) => reached[node] > 0) : '';
  }

  get reached(): Uint8Array | undefined {
    return this.#bench.cutOff?.reached;
  }

  press(event: PointerEvent, at: Point, leeway = 0): void {
    const stroke = this.#strokeFor(event, at, leeway);
    this.#drag = stroke && { stroke, at };
    if (this.#drag) this.drag(at);
  }

  drag(at: Point): void {
    const drag = this.#drag;
    if (!drag) return;
    this.#bench.edit(drag.stroke(this.#bench.grid, drag.at, at), drag);
    drag.at = at;
  }

  release(): void {
    this.#drag = undefined;
  }

  key({ key, shiftKey }: KeyboardEvent, cursor: Node): boolean {
    const { grid } = this.#bench;
    const side = ARROWS[key];
    if (side && shiftKey && grid.isThin) {
      const other = grid.beside(cursor, side);
      if (other !== undefined)
        this.#bench.edit(withThinWall(grid, cursor, other, !grid.hasThinWall(cursor, other)));
      return true;
    }
    const tool = { Enter: this.tool, ' ': this.tool, s: 'start', S: 'start', g: 'goal', G: 'goal' }[
      key
    ];
    const at = centre(grid, cursor);
    if (tool === 'start' || tool === 'goal')
      this.#bench.edit(this.#placing(tool, cursor)(grid, at, at));
    else if (tool === 'cost') this.#bench.edit(this.#costing(cursor)(grid, at, at));
    else if (tool === 'erase') this.#bench.edit(emptied(grid, cursor));
    else if (tool) this.#bench.edit(withBlock(grid, cursor, grid.terrain(cursor) !== WALL));
    return tool !== undefined;
  }

  #strokeFor(event: PointerEvent, at: Point, leeway: number): Stroke | undefined {
    const { grid } = this.#bench;
    const cell = nearestCell(at, grid);
    // Ctrl comes first, because a Mac may report Ctrl+click as a right click.
    if (event.ctrlKey || event.metaKey) return eraseStroke();
    if (event.altKey) return blockStroke(true);
    const placing = (
      endpoint: 'start' | 'goal',
      from = nearestStreet(at, grid, SNAP * leeway),
    ): Stroke => {
      const stroke = this.#placing(endpoint, from);
      return (current, last, to) =>
        stroke(current, last, centre(current, nearestStreet(to, current, SNAP * leeway)));
    };
    if (event.button === RIGHT_BUTTON) return placing('goal');
    if (event.button !== 0) return undefined;

    const line = nearestThinWall(grid, at);
    const isOnLine = grid.isThin && line.across < LINE_REACH;
    if (this.tool === 'start' || this.tool === 'goal') return placing(this.tool);
    const held = [grid.start, ...grid.goals].find((end) => {
      const { x, y } = centre(grid, end);
      return (end === cell && !isOnLine) || Math.hypot(x - at.x, y - at.y) < leeway;
    });
    if (held !== undefined) return placing(held === grid.start ? 'start' : 'goal', held);
    if (this.tool === 'cost') return this.#costing(cell);
    if (!grid.isThin || (grid.terrain(cell) === WALL && !isOnLine)) {
      return this.tool === 'wall' ? blockStroke(grid.terrain(cell) !== WALL) : eraseStroke();
    }

    const { cells } = line;
    // A press takes the nearest line, unless it is at a corner, where it only begins a drag.
    const takesNearest = cells && line.alongside > LINE_REACH && (this.tool === 'wall' || isOnLine);
    const isWall = this.tool === 'wall' && !(takesNearest && grid.hasThinWall(...cells));
    const rest = thinStroke(isWall);
    return (current, from, to) =>
      rest(takesNearest ? withThinWall(current, ...cells, isWall) : current, from, to);
  }

  /** Begun on a cell that has the cost already, it takes costs away. */
  #costing(cell: Node): Stroke {
    return costStroke(this.#bench.grid.terrain(cell) === this.cost ? FLOOR : this.cost);
  }

  #placing(endpoint: 'start' | 'goal', cell: Node): Stroke {
    const { grid } = this.#bench;
    if (grid.terrain(cell) === WALL)
      this.#notices.say(`${nameOn(grid, cell)} is a wall, so the ${endpoint} cannot go there.`);
    return endpoint === 'start'
      ? startStroke
      : goalStroke(grid.isGoal(cell) ? cell : grid.goals[0]);
  }
}
