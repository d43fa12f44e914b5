// Blends each square of cells into one pixel. A long seek does this for every cell, so it reads several at a time.
import { WAITING } from '../../../timeline/scene/maze/looks.ts';
import type { Colour } from '../../../timeline/scene/colours.ts';
import { pack } from '../canvas.ts';

/** In cells a side. */
export const LARGEST_BLOCK = 4;
const OPAQUE = 255 << 24;
const EITHER_WAITING = (WAITING << 8) | WAITING;

/** A board's looks, and the picture that is made of them. */
interface Buffers {
  readonly looks: DataView;
  readonly columns: number;
  readonly pixels: Int32Array;
  /** If this is given, it gathers the pixels in which a cell waits. */
  readonly waiting: number[] | undefined;
}

/** Fills a stretch of pixels from the blocks that begin at a cell. */
export type Downsampler = (buffers: Buffers, cell: number, from: number, to: number) => void;

export function downsamplerOf(colours: readonly Colour[], block: number): Downsampler {
  if (block === 1) return single(colours);
  return block === 2 ? twoByTwo(colours) : larger(colours, block);
}

function single(colours: readonly Colour[]): Downsampler {
  const packed = Int32Array.from(colours, pack);
  return ({ looks, pixels, waiting }, cell, from, to) => {
    for (let pixel = from; pixel < to; pixel++, cell++) {
      const look = looks.getUint8(cell);
      if (waiting && look === WAITING) waiting.push(pixel);
      pixels[pixel] = packed[look];
    }
  };
}

/** The size at which a projector shows a large map, so it has a loop of its own. Two halves add up to a pixel. */
function twoByTwo(colours: readonly Colour[]): Downsampler {
  const halves = pairsOf(sharesOf(colours, 2)).map(asPixel);
  return ({ looks, columns, pixels, waiting }, cell, from, to) => {
    let pixel = from;
    for (; pixel + 1 < to; pixel += 2, cell += 4) {
      const upper = looks.getInt32(cell, true);
      const lower = looks.getInt32(cell + columns, true);
      if (waiting && (upper | lower) & EITHER_WAITING) waiting.push(pixel);
      if (waiting && ((upper | lower) >> 16) & EITHER_WAITING) waiting.push(pixel + 1);
      pixels[pixel] = OPAQUE | (halves[upper & 0xffff] + halves[lower & 0xffff]);
      pixels[pixel + 1] = OPAQUE | (halves[upper >>> 16] + halves[lower >>> 16]);
    }
    if (pixel >= to) return;
    const [upper, lower] = [looks.getUint16(cell, true), looks.getUint16(cell + columns, true)];
    if ((upper | lower) & EITHER_WAITING) waiting?.push(pixel);
    pixels[pixel] = OPAQUE | (halves[upper] + halves[lower]);
  };
}

function larger(colours: readonly Colour[], block: number): Downsampler {
  const shares = sharesOf(colours, block);
  const pairs = pairsOf(shares);
  return ({ looks, columns, pixels, waiting }, cell, from, to) => {
    for (let pixel = from; pixel < to; pixel++, cell += block) {
      let sum = 0;
      let bits = 0;
      for (let down = 0, at = cell; down < block; down++, at += columns) {
        const pair = looks.getUint16(at, true);
        const rest = block === 4 ? looks.getUint16(at + 2, true) : looks.getUint8(at + 2);
        sum = (sum + pairs[pair] + (block === 4 ? pairs[rest] : shares[rest])) | 0;
        bits |= pair | rest;
      }
      if (waiting && bits & EITHER_WAITING) waiting.push(pixel);
      pixels[pixel] = OPAQUE | asPixel(sum);
    }
  };
}

/** Each look's share of a pixel, as three channels of ten bits, so that one sum blends a block. */
function sharesOf(colours: readonly Colour[], block: number): Int32Array {
  return Int32Array.from(colours, (colour) =>
    colour.reduce(
      (sum, channel, i) => sum | (((4 * Math.round(channel)) / block ** 2) << (10 * i)),
      0,
    ),
  );
}

/** The shares of two looks side by side, by their two bytes. */
function pairsOf(shares: Int32Array): Int32Array {
  const pairs = new Int32Array(shares.length << 8);
  for (let one = 0; one < shares.length; one++) {
    for (let other = 0; other < shares.length; other++)
      pairs[(one << 8) | other] = shares[one] + shares[other];
  }
  return pairs;
}

function asPixel(sum: number): number {
  return ((sum >> 2) & 0xff) | ((sum >> 4) & 0xff00) | ((sum >> 6) & 0xff0000);
}
