// Reads a PNG with fast-png, which unpacks all that it is given. So the sizes are checked first.
import { decode, type DecodedPng } from 'fast-png';
import { zlibSync } from 'fflate';
import { InputError } from '../../core/input-error.ts';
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

type Visit = (pixel: number, red: number, green: number, blue: number, alpha: number) => void;

const damaged = (): InputError => new InputError('this PNG is cut off or damaged. Save it again.');
const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset);
const word = (number: number): number[] => [24, 16, 8, 0].map((shift) => (number >> shift) & 255);

export function readPng(bytes: Uint8Array): {
  width: number;
  height: number;
  forEachPixel(visit: Visit): void;
} {
  const chunks = chunksOf(bytes);
  const [width, height] = [16, 20].map((at) => viewOf(bytes).getUint32(at));
  const [depth, colourType, , , interlace] = bytes.subarray(24);
  const bits = CHANNELS[colourType] * depth;
  if (!(width * height * bits > 0)) throw damaged();
  if (
    (width * height * Math.max(8, bits)) / 8 > MAX_FILE_BYTES ||
    Math.max(width, height) > LONGEST_SIDE
  )
    throw new InputError(
      `this picture is too large: ${width} by ${height} pixels. The limits are 32 MB unpacked and ${LONGEST_SIDE} pixels a side.`,
    );
  const passes = (interlace ? PASSES : [[0, 0, 1, 1]])
    .map(([left, top, across, down]) => {
      const [columns, rows] = [
        Math.ceil((width - left) / across),
        Math.ceil((height - top) / down),
      ];
      const size = columns > 0 ? rows * (Math.ceil((columns * bits) / 8) + 1) : 0;
      return { first: top * width + left, across, down, columns, rows, size };
    })
    .filter(({ size }) => size > 0);
  const size = passes.reduce((sum, pass) => sum + pass.size, 0);
  const packed = joined(chunks.IDAT.map((chunk) => chunk.subarray(8, -4)));
  const data = inflated(packed, 'zlib', size, damaged, damaged);
  if (data.length !== size) throw damaged();

  const decoded = (head: Uint8Array, body: ArrayLike<number>[], checkCrc: boolean): DecodedPng => {
    try {
      return decode(joined([head, ...chunks.PLTE, ...chunks.tRNS, ...body, ...chunks.IEND]), {
        checkCrc,
      });
    } catch {
      throw damaged();
    }
  };
  const forEachPixel = (visit: Visit): void => {
    const head = joined([bytes.subarray(0, HEAD_BYTES)]);
    const isIndexed = colourType === INDEXED;
    if (!interlace || depth >= 8)
      return visitPixels(decoded(head, chunks.IDAT, true), isIndexed, 0, 1, width, visit);
    // fast-png misreads interlacing below 8 bits, so it gets each pass as a picture with no CRCs.
    // The checksum at the end of the packed data finds any damage.
    if (zlibSync(data, { level: 0 }).subarray(-4).join() !== packed.subarray(-4).join())
      throw damaged();
    let at = 0;
    for (const { first, across, down, columns, rows, size } of passes) {
      const body = zlibSync(data.subarray(at, (at += size)), { level: 0 });
      head.set([...word(columns), ...word(rows), depth, colourType, 0, 0, 0], 16);
      const pass = decoded(
        head,
        [word(body.length), chunks.IDAT[0].subarray(4, 8), body, word(0)],
        false,
      );
      visitPixels(pass, isIndexed, first, across, down * width, visit);
    }
  };
  return { width, height, forEachPixel };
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

function visitPixels(
  png: DecodedPng,
  isIndexed: boolean,
  first: number,
  across: number,
  down: number,
  visit: Visit,
): void {
  const { width, height, data, depth, channels, palette, transparency } = png;
  const [most, rowLength] = [2 ** depth - 1, data.length / height];
  const [scale, colourStep] = [255 / most, channels > 2 ? 1 : 0];
  const sample = (y: number, i: number): number =>
    depth >= 8
      ? data[y * rowLength + i]
      : (data[y * rowLength + ((i * depth) >> 3)] >> (8 - depth - ((i * depth) & 7))) & most;
  for (let y = 0; y < height; y++) {
    for (
      let x = 0, i = 0, pixel = first + y * down;
      x < width;
      x++, i += channels, pixel += across
    ) {
      const red = sample(y, i);
      if (isIndexed) {
        const colour = palette?.[red];
        if (!colour) throw damaged();
        visit(pixel, colour[0], colour[1], colour[2], colour[3] ?? 255);
        continue;
      }
      const green = sample(y, i + colourStep);
      const blue = sample(y, i + 2 * colourStep);
      const isClear =
        transparency?.[0] === red &&
        transparency[colourStep] === green &&
        transparency[2 * colourStep] === blue;
      const alpha = channels % 2 === 0 ? sample(y, i + channels - 1) : isClear ? 0 : most;
      visit(pixel, red * scale, green * scale, blue * scale, alpha * scale);
    }
  }
}
