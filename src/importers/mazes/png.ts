// Reads a PNG's pixels. A general decoder would unpack all that a file holds before its size could be refused.
import { InputError } from '../../core/input-error.ts';
import { inflated } from '../../formats/inflate.ts';
import { MAX_FILE_BYTES } from '../text.ts';

const CHANNELS: Partial<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const PALETTE = 3;
/** Where each pass of an interlaced picture begins, and its strides. */
const INTERLACED = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  for (let bit = 0; bit < 8; bit++) byte = byte & 1 ? 0xedb88320 ^ (byte >>> 1) : byte >>> 1;
  return byte;
});

type Shade = (red: number, green: number, blue: number, alpha: number) => number;

const damaged = (): InputError => new InputError('this PNG is cut off or damaged. Save it again.');

/** Each pixel as the one byte that `shade` makes of it. */
export function readPng(
  bytes: Uint8Array,
  shade: Shade,
): { width: number; height: number; pixels: Uint8Array } {
  const chunks = chunksOf(bytes);
  const [head] = chunks.get('IHDR') ?? [];
  if (head?.length !== 13) throw damaged();
  const [width, height] = [0, 4].map((at) => wordAt(head, at));
  const [depth, colours, , , interlaced] = head.subarray(8);
  const channels = CHANNELS[colours];
  if (!channels || ![1, 2, 4, 8, 16].includes(depth) || width * height === 0) throw damaged();
  if (width * height * Math.max(1, (channels * depth) / 8) > MAX_FILE_BYTES)
    throw new InputError(
      `this picture is too large: ${width} by ${height} pixels is past the limit of 32 MB unpacked.`,
    );

  const passes = (interlaced ? INTERLACED : [[0, 0, 1, 1]]).map(([left, top, across, down]) => {
    const [columns, rows] = [Math.ceil((width - left) / across), Math.ceil((height - top) / down)];
    return {
      left,
      top,
      across,
      down,
      columns,
      rows: columns > 0 ? rows : 0,
      length: Math.ceil((columns * channels * depth) / 8),
    };
  });
  const size = passes.reduce((sum, { rows, length }) => sum + rows * (length + 1), 0);
  const data = inflated(chunks.get('IDAT') ?? [], 'zlib', size, damaged, damaged);
  if (data.length !== size) throw damaged();

  const [[palette] = [], [clear] = []] = [chunks.get('PLTE'), chunks.get('tRNS')];
  const sampleOf = (row: Uint8Array, i: number): number =>
    depth >= 8
      ? row[(i * depth) >> 3]
      : (row[(i * depth) >> 3] >> (8 - depth - ((i * depth) & 7))) & ((1 << depth) - 1);
  const isClear = (row: Uint8Array, i: number): boolean =>
    clear !== undefined &&
    [0, 1, 2]
      .slice(0, channels)
      .every((c) => sampleOf(row, i + c) === clear[2 * c + (depth === 16 ? 0 : 1)]);
  const shadeAt = (row: Uint8Array, i: number): number => {
    const first = sampleOf(row, i);
    if (colours === PALETTE) {
      if (!palette || 3 * first >= palette.length) throw damaged();
      return shade(
        palette[3 * first],
        palette[3 * first + 1],
        palette[3 * first + 2],
        clear?.[first] ?? 255,
      );
    }
    const alpha = channels % 2 === 0 ? sampleOf(row, i + channels - 1) : isClear(row, i) ? 0 : 255;
    if (channels > 2) return shade(first, sampleOf(row, i + 1), sampleOf(row, i + 2), alpha);
    const grey = depth < 8 ? (first * 255) / ((1 << depth) - 1) : first;
    return shade(grey, grey, grey, alpha);
  };

  const pixels = new Uint8Array(width * height);
  let at = 0;
  for (const { left, top, across, down, columns, rows, length } of passes) {
    let above: Uint8Array = new Uint8Array(length);
    for (let y = 0; y < rows; y++, at += length + 1) {
      const row = data.subarray(at + 1, at + 1 + length);
      unfilter(data[at], row, above, Math.ceil((channels * depth) / 8));
      for (let x = 0; x < columns; x++)
        pixels[(top + y * down) * width + left + x * across] = shadeAt(row, x * channels);
      above = row;
    }
  }
  return { width, height, pixels };
}

function wordAt(bytes: Uint8Array, at: number): number {
  return ((bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3]) >>> 0;
}

function chunksOf(bytes: Uint8Array): Map<string, Uint8Array[]> {
  const chunks = new Map<string, Uint8Array[]>();
  for (let at = 8; !chunks.has('IEND');) {
    const end = at + 8 + wordAt(bytes, at);
    if (end + 4 > bytes.length) throw damaged();
    let crc = -1;
    for (let i = at + 4; i < end; i++) crc = CRC_TABLE[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
    if (~crc >>> 0 !== wordAt(bytes, end)) throw damaged();
    const kind = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (!chunks.has(kind)) chunks.set(kind, []);
    if (end > at + 8) chunks.get(kind)!.push(bytes.subarray(at + 8, end));
    at = end + 4;
  }
  return chunks;
}

/** Each byte was stored as its difference from a guess, made from the bytes to its left and above. */
function unfilter(filter: number, row: Uint8Array, above: Uint8Array, stride: number): void {
  if (filter > 4) throw damaged();
  for (let i = 0; filter > 0 && i < row.length; i++) {
    const left = i < stride ? 0 : row[i - stride];
    const up = above[i];
    if (filter < 4) {
      row[i] += filter === 1 ? left : filter === 2 ? up : (left + up) >> 1;
      continue;
    }
    const corner = i < stride ? 0 : above[i - stride];
    const [toLeft, toUp, toCorner] = [
      Math.abs(up - corner),
      Math.abs(left - corner),
      Math.abs(left + up - 2 * corner),
    ];
    row[i] += toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
  }
}
