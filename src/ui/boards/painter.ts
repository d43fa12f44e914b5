import type { Node } from '../../core/problem.ts';
import { isRough, WALL, WATER, type Grid } from '../../worlds/grid.ts';
import type { Lane } from '../timeline/lane.ts';
import type { Picture } from '../timeline/picture.ts';
import { roughness, shadeScale } from './scene.ts';

const SHADES = 64;

/** Keeps a canvas, at one pixel a cell, showing one step of a lane. */
export class Painter {
  readonly #grid: Grid;
  readonly #lane: Lane;
  readonly #context: CanvasRenderingContext2D;
  readonly #image: ImageData;
  readonly #pixels: Uint32Array;
  readonly #colours: Record<'floor' | 'wall' | 'water' | 'waiting', number>;
  /** The floor's colour for each cost of entering it. */
  readonly #rough: number[];
  readonly #shades: number[];
  readonly #shadeOf: (distance: number) => number;
  #painted: number | undefined;

  constructor(canvas: HTMLCanvasElement, grid: Grid, lane: Lane) {
    this.#grid = grid;
    this.#lane = lane;
    this.#context = canvas.getContext('2d')!;
    this.#image = this.#context.createImageData(grid.width, grid.height);
    this.#pixels = new Uint32Array(this.#image.data.buffer);

    const read = (token: string): number[] => resolveToken(canvas, token);
    this.#colours = {
      floor: pack(read('--floor')),
      wall: pack(read('--wall')),
      water: pack(read('--water')),
      waiting: pack(read('--waiting')),
    };
    const [near, far] = [read('--visited-near'), read('--visited-far')];
    this.#shades = Array.from({ length: SHADES + 1 }, (_, i) => blend(near, far, i / SHADES));
    this.#shadeOf = shadeScale(lane, SHADES);
    const [floor, rough] = [read('--floor'), read('--rough')];
    this.#rough = Array.from({ length: 10 }, (_, cost) => blend(floor, rough, roughness(cost)));
  }

  paint(picture: Picture, step: number): void {
    const { run } = this.#lane;
    const painted = this.#painted;
    const isNewRound = run.deepenings?.lengthAt(step) !== run.deepenings?.lengthAt(painted ?? step);
    if (
      painted === undefined ||
      Math.min(step, painted) < 0 ||
      isNewRound ||
      Math.abs(step - painted) > this.#grid.size / 2
    ) {
      for (let node = 0; node < this.#grid.size; node++) this.#colour(node, picture);
    } else {
      // A step changes only the nodes that it names.
      for (let each = Math.min(step, painted) + 1; each <= Math.max(step, painted); each++) {
        this.#colour(run.nodeAt(each), picture);
        const neighbour = run.neighbourAt(each);
        if (neighbour !== undefined) this.#colour(neighbour, picture);
      }
    }
    this.#painted = step;
    this.#context.putImageData(this.#image, 0, 0);
  }

  #colour(node: Node, { statusOf, distanceOf }: Picture): void {
    const { floor, wall, water, waiting } = this.#colours;
    const terrain = this.#grid.terrain(node);
    const status = statusOf(node);
    if (status === 'unseen') {
      const ground = isRough(terrain) ? this.#rough[terrain] : floor;
      this.#pixels[node] = terrain === WALL ? wall : terrain === WATER ? water : ground;
    } else {
      this.#pixels[node] =
        status === 'visited' ? this.#shades[this.#shadeOf(distanceOf(node)!)] : waiting;
    }
  }
}

/** A token's red, green and blue in the theme now in force, which only the browser can work out. */
function resolveToken(element: HTMLElement, token: string): number[] {
  element.style.color = `var(${token})`;
  const channels = getComputedStyle(element).color.match(/[\d.]+/g)!;
  element.style.removeProperty('color');
  return channels.slice(0, 3).map(Number);
}

function blend(from: number[], to: number[], part: number): number {
  return pack(from.map((channel, i) => channel + (to[i] - channel) * part));
}

function pack(channels: readonly number[]): number {
  return new Uint32Array(Uint8ClampedArray.of(...channels, 255).buffer)[0];
}
