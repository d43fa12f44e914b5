// Reads a PNG with fast-png, which unpacks all that it is given. So the sizes are checked first.
import { decode, type DecodedPng } from 'fast-png';
import { zlibSync } from 'fflate';
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import type { Size } from '../../worlds/cell-names.ts';
import { inflated, joined } from '../inflate.ts';
import { MAX_FILE_BYTES } from '../text.ts';

/** The signature and the header chunk. */
const HEAD_BYTES = 33;
const MOST_CHUNKS = 2 ** 16;
const LONGEST_SIDE = 2 ** 15;
/** For each colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];
const INDEXED = 3;
/** Where each pass of an interlaced picture begins, and its strides. */
// prettier-ignore
const PASSES = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];
const ONE_PASS = [0, 0, 1, 1];

/** Red, green, blue and alpha, each from 0 to 255. */
type Colour = readonly number[];
type Visit = (pixel: number, colour: Colour) => void;

const damaged = (): InputError => new InputError(msg('mazePicture.damaged'));
const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset);
const word = (number: number): number[] => [24, 16, 8, 0].map((shift) => (number >> shift) & 255);

export function readPng(bytes: Uint8Array): Size & { forEachPixel(visit: Visit): void } {
  const { PLTE, tRNS, IDAT, IEND } = chunksOf(bytes);
  const [width, height] = [16, 20].map((at) => viewOf(bytes).getUint32(at));
  const [depth, colourType, , , interlace] = bytes.subarray(24);
  const bits = CHANNELS[colourType] * depth;
  assertSize(width, height, bits);
  const passes = (interlace ? PASSES : [ONE_PASS]).flatMap(([left, top, across, down]) => {
    const [columns, rows] = [(width - left) / across, (height - top) / down].map(Math.ceil);
    const size = rows * (Math.ceil((columns * bits) / 8) + 1);
    return columns * rows > 0 ? { place: [left, top, across, down], columns, rows, size } : [];
  });
  const size = passes.reduce((sum, pass) => sum + pass.size, 0);
  const packed = joined(IDAT.map((chunk) => chunk.subarray(8, -4)));
  const data = inflated(packed, 'zlib', size, damaged, damaged);
  if (data.length !== size) throw damaged();

  const forEachPixel = (visit: Visit): void => {
    const head = joined([bytes.subarray(0, HEAD_BYTES)]);
    const visitPass = (body: ArrayLike<number>[], place: number[], checkCrc: boolean): void => {
      const png = decoded(joined([head, ...PLTE, ...tRNS, ...body, ...IEND]), checkCrc);
      const [left, top, across, down] = place;
      for (let y = 0; y < png.height; y++)
        for (let x = 0; x < png.width; x++)
          visit((top + y * down) * width + left + x * across, colourAt(png, colourType, x, y));
    };
    if (!interlace || depth >= 8) return visitPass(IDAT, ONE_PASS, true);
    // fast-png misreads interlacing below 8 bits, so it gets each pass as a picture with no CRCs.
    // The checksum at the end of the packed data finds any damage.
    if (zlibSync(data, { level: 0 }).subarray(-4).join() !== packed.subarray(-4).join())
      throw damaged();
    let at = 0;
    for (const { place, columns, rows, size } of passes) {
      const body = zlibSync(data.subarray(at, (at += size)), { level: 0 });
      head.set([...word(columns), ...word(rows), depth, colourType, 0, 0, 0], 16);
      visitPass([word(body.length), IDAT[0].subarray(4, 8), body, word(0)], place, false);
    }
  };
  return { width, height, forEachPixel };
}

function assertSize(width: number, height: number, bits: number): void {
  if (!(width * height * bits > 0)) throw damaged();
  const bytes = width * height * Math.max(1, bits / 8);
  if (bytes > MAX_FILE_BYTES || Math.max(width, height) > LONGEST_SIDE)
    throw new InputError(msg('mazePicture.tooLarge', { width, height, limit: LONGEST_SIDE }));
}

/** Only the chunks that pixels need. Another, such as a colour profile, could unpack to any size. */
function chunksOf(bytes: Uint8Array): Record<string, Uint8Array[]> {
  const chunks: Record<string, Uint8Array[]> = { PLTE: [], tRNS: [], IDAT: [], IEND: [] };
  const kindAt = (at: number): string => String.fromCharCode(...bytes.subarray(at + 4, at + 8));
  for (let at = HEAD_BYTES, count = 0; chunks.IEND.length === 0; count++) {
    if (kindAt(8) !== 'IHDR' || at + 12 > bytes.length || count > MOST_CHUNKS) throw damaged();
    chunks[kindAt(at)]?.push(bytes.subarray(at, at + 12 + viewOf(bytes).getUint32(at)));
    at += 12 + viewOf(bytes).getUint32(at);
  }
  return chunks;
}

function decoded(bytes: Uint8Array, checkCrc: boolean): DecodedPng {
  try {
    return decode(bytes, { checkCrc });
  } catch {
    throw damaged();
  }
}

function sampleAt({ data, depth, height }: DecodedPng, y: number, i: number): number {
  const row = y * (data.length / height);
  if (depth >= 8) return data[row + i];
  return (data[row + ((i * depth) >> 3)] >> (8 - depth - ((i * depth) & 7))) & ((1 << depth) - 1);
}

function colourAt(png: DecodedPng, colourType: number, x: number, y: number): Colour {
  const { depth, channels, palette, transparency: clear } = png;
  const [i, step, scale] = [x * channels, channels > 2 ? 1 : 0, 255 / ((1 << depth) - 1)];
  const red = sampleAt(png, y, i);
  if (colourType === INDEXED) {
    const colour = palette?.[red];
    if (!colour) throw damaged();
    return [colour[0], colour[1], colour[2], colour[3] ?? 255];
  }
  const [green, blue] = [sampleAt(png, y, i + step), sampleAt(png, y, i + 2 * step)];
  const isClear = clear?.[0] === red && clear[step] === green && clear[2 * step] === blue;
  const alpha = channels % 2 ? (isClear ? 0 : 255) : sampleAt(png, y, i + channels - 1) * scale;
  return [red * scale, green * scale, blue * scale, alpha];
}
