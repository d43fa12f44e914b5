import type { View } from '../../../timeline/scene/scene-data.ts';
import { cellOf } from './look-history.ts';
import { downsamplerOf, type Downsampler } from './downsample.ts';
import type { Colour } from '../../../timeline/scene/colours.ts';
import { FRONT } from '../../../timeline/scene/maze/looks.ts';
import { pack } from '../canvas.ts';

/** A short seek repaints squares of this many pixels a side. */
const TILE = 32;
/** More changes than this are all over the picture, so finding their tiles would save nothing. */
const MOST_TRACED = 20_000;

/** Whole cells of a board, painted with a square of `block` cells a side to each pixel. */
interface Crop extends View {
  readonly block: number;
  /** Whether a pixel is so small that the frontier must be drawn thicker to be seen. */
  readonly thickensFront: boolean;
}

/** Keeps a canvas showing the looks of some of a board's cells, given the colour of each look. */
export class Painter {
  readonly #context: CanvasRenderingContext2D;
  readonly #image: ImageData;
  readonly #pixels: Int32Array;
  readonly #crop: Crop;
  readonly #columns: number;
  readonly #downsample: Downsampler;
  readonly #front: number;
  #looks: Uint8Array | undefined;

  constructor(canvas: HTMLCanvasElement, columns: number, crop: Crop, colours: readonly Colour[]) {
    const width = Math.ceil(crop.width / crop.block);
    const height = Math.ceil(crop.height / crop.block);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    this.#context = canvas.getContext('2d')!;
    this.#image = new ImageData(width, height);
    this.#pixels = new Int32Array(this.#image.data.buffer);
    this.#crop = crop;
    this.#columns = columns;
    this.#downsample = downsamplerOf(colours, crop.block);
    this.#front = pack(colours[FRONT]);
  }

  /** Paints all of these looks if they are new to it, and otherwise the tiles that have changed. */
  paint(looks: Uint8Array, changes: Int32Array): void {
    const { width, height } = this.#image;
    const isNew = looks !== this.#looks;
    this.#looks = looks;
    const tiles = isNew || changes.length > MOST_TRACED ? undefined : this.#tilesOf(changes);
    if (!tiles) return this.#paintPart(0, 0, width, height);
    for (const tile of tiles) {
      const [left, top] = [(tile % width) * TILE, Math.floor(tile / width) * TILE];
      // A thickened frontier reaches one pixel into the next tiles.
      const side = TILE + 1;
      this.#paintPart(left, top, Math.min(left + side, width), Math.min(top + side, height));
    }
  }

  #tilesOf(changes: Int32Array): Int32Array {
    const { x, y, width, height, block } = this.#crop;
    const side = block * TILE;
    const tiles = new Set<number>();
    for (const change of changes) {
      const across = (cellOf(change) % this.#columns) - x;
      const down = Math.floor(cellOf(change) / this.#columns) - y;
      if (across >= 0 && down >= 0 && across < width && down < height)
        tiles.add(Math.floor(down / side) * this.#image.width + Math.floor(across / side));
    }
    return Int32Array.from(tiles).sort();
  }

  #paintPart(left: number, top: number, right: number, bottom: number): void {
    const { x, y, width, height, block, thickensFront } = this.#crop;
    const [pixels, stride] = [this.#pixels, this.#image.width];
    const looks = new DataView(this.#looks!.buffer);
    const whole = Math.min(right, Math.floor(width / block));
    // The frontier may reach in from the pixels above and to the left, so those are mixed too.
    const first = Math.max(0, left - 1);
    const waiting: number[] | undefined = thickensFront ? [] : undefined;
    const buffers = { looks, columns: this.#columns, pixels, waiting };
    for (let row = Math.max(0, top - 1); row < bottom; row++) {
      // A block that would hang over the far edge is moved in.
      const cell = (y + Math.min(row * block, height - block)) * this.#columns + x;
      const at = row * stride;
      this.#downsample(buffers, cell + first * block, at + first, at + whole);
      this.#downsample(buffers, cell + width - block, at + whole, at + right);
    }
    for (const pixel of waiting ?? []) {
      const end = pixel + (pixel % stride < stride - 1 ? 2 : 1);
      pixels.fill(this.#front, pixel, end).fill(this.#front, pixel + stride, end + stride);
    }
    this.#context.putImageData(this.#image, 0, 0, left, top, right - left, bottom - top);
  }
}
