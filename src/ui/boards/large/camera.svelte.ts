import type { Point } from '../../../worlds/cell-names.ts';
import type { View } from '../../../timeline/scene/scene-data.ts';

/** The closest view is this many cells along its longer side. */
const FEWEST_CELLS = 4;
/** The share of a view at each edge that a followed cell keeps out of. */
const FOLLOW_MARGIN = 0.15;

const cameras = new WeakMap<object, Camera>();

/** Where the boards of one player look. */
export class Camera {
  /** How many times larger than the whole board's fit. */
  zoom = $state(1);
  centre: Point = $state.raw({ x: 0, y: 0 });
  /** Each board then keeps its own current cell in view. */
  follows = $state(false);
  /** The width over the height of the room that a board has. A close view fills that. */
  roomRatio: number | undefined = $state();
  readonly #width: number;
  readonly #height: number;

  constructor(width: number, height: number) {
    this.#width = width;
    this.#height = height;
  }

  /** It lasts through edits, until the board changes its size. */
  static of(player: object, width: number, height: number): Camera {
    const camera = cameras.get(player);
    if (camera && camera.#width === width && camera.#height === height) return camera;
    cameras.set(player, new Camera(width, height));
    return cameras.get(player)!;
  }

  get mostZoom(): number {
    return Math.max(...this.#span) / FEWEST_CELLS;
  }

  /** How many cells the room would hold, across and down, at the scale of the whole board. */
  get #span(): [number, number] {
    const [width, height, ratio] = [this.#width, this.#height, this.roomRatio];
    if (!ratio) return [width, height];
    return [Math.max(width, height * ratio), Math.max(height, width / ratio)];
  }

  /** The view about a point, or as near as the board's edges allow. */
  viewAbout({ x, y }: Point): View {
    const [across, down] = this.#span;
    const width = Math.min(this.#width, across / this.zoom);
    const height = Math.min(this.#height, down / this.zoom);
    return {
      x: clamp(x - width / 2, 0, this.#width - width),
      y: clamp(y - height / 2, 0, this.#height - height),
      width,
      height,
    };
  }

  /** Zooms from a view, and keeps a point of the board where it is on the screen. */
  zoomBy(factor: number, view: View, fixed: Point = middleOf(view)): void {
    const zoom = clamp(this.zoom * factor, 1, this.mostZoom);
    const [{ x, y }, shrink] = [middleOf(view), this.zoom / zoom];
    this.zoom = zoom;
    this.centre = { x: fixed.x + (x - fixed.x) * shrink, y: fixed.y + (y - fixed.y) * shrink };
    if (zoom === 1) this.follows = false;
  }

  moveTo(centre: Point): void {
    this.follows = false;
    this.centre = centre;
  }
}

export function middleOf({ x, y, width, height }: View): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Whether a point is in a view, and at least a share of its size from the edges. */
export function isWithin(view: View, { x, y }: Point, margin = 0): boolean {
  const middle = middleOf(view);
  const part = 0.5 - margin;
  return (
    Math.abs(x - middle.x) <= view.width * part && Math.abs(y - middle.y) <= view.height * part
  );
}

/** Whether a followed cell may stay where it is: well inside the view, with its neighbours whole. */
export function keepsInView(view: View, cell: Point): boolean {
  return isWithin(view, cell, Math.max(FOLLOW_MARGIN, 1.5 / Math.min(view.width, view.height)));
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
