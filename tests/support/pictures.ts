// Paints mazes as programs do. It shares no code with the reader.
import { crc32, deflateSync } from 'node:zlib';

export const [BLACK, WHITE, CLEAR] = [
  [0, 0, 0, 255],
  [255, 255, 255, 255],
  [0, 0, 0, 0],
];
const GREEN = [0, 170, 0, 255];
export const RED = [230, 20, 20, 255];
export const grey = (level) => [level, level, level, 255];

/** A generator of whole numbers from `least` to `most`. */
export function dice(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (least, most) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return least + Math.floor((state / 2 ** 32) * (most - least + 1));
  };
}

export class Canvas {
  constructor(width, height, colour) {
    [this.width, this.height] = [Math.ceil(width), Math.ceil(height)];
    this.data = new Uint8ClampedArray(this.width * this.height * 4);
    new Uint32Array(this.data.buffer).fill(new Uint32Array(Uint8Array.from(colour).buffer)[0]);
  }

  /** A pixel that is partly covered is blended. */
  blend(x, y, colour, cover) {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height || cover <= 0) return;
    const at = 4 * (y * this.width + x);
    const [under, over] = [this.data[at + 3] * (1 - cover), colour[3] * cover];
    for (let i = 0; i < 3; i++)
      this.data[at + i] = (this.data[at + i] * under + colour[i] * over) / (under + over);
    this.data[at + 3] = under + over;
  }

  rectangle(left, top, width, height, colour) {
    const cover = (at, from, size) => Math.min(at + 1, from + size) - Math.max(at, from);
    for (let y = Math.floor(top); y < top + height; y++)
      for (let x = Math.floor(left); x < left + width; x++)
        this.blend(x, y, colour, cover(x, left, width) * cover(y, top, height));
    return this;
  }

  dot(middleX, middleY, radius, colour) {
    for (let y = Math.floor(middleY - radius - 1); y < middleY + radius + 1; y++)
      for (let x = Math.floor(middleX - radius - 1); x < middleX + radius + 1; x++)
        this.blend(
          x,
          y,
          colour,
          Math.min(1, radius + 0.5 - Math.hypot(x + 0.5 - middleX, y + 0.5 - middleY)),
        );
    return this;
  }

  scaled(factor, isSmooth) {
    const copy = new Canvas(
      Math.round(this.width * factor),
      Math.round(this.height * factor),
      CLEAR,
    );
    const taps = (at, size, newSize) => {
      const place = ((at + 0.5) * size) / newSize;
      if (!isSmooth) return [[Math.floor(place), 1]];
      const low = Math.floor(place - 0.5);
      return [
        [Math.max(0, low), low + 1.5 - place],
        [Math.min(size - 1, low + 1), place - 0.5 - low],
      ];
    };
    const columns = Array.from({ length: copy.width }, (_, x) => taps(x, this.width, copy.width));
    for (let y = 0, at = 0; y < copy.height; y++) {
      const rows = taps(y, this.height, copy.height);
      for (const column of columns) {
        for (let i = 0; i < 4; i++) {
          let sum = 0;
          for (const row of rows)
            for (const tap of column)
              sum += row[1] * tap[1] * this.data[4 * (row[0] * this.width + tap[0]) + i];
          copy.data[at++] = sum;
        }
      }
    }
    return copy;
  }

  png() {
    const length = 4 * this.width;
    const rows = Buffer.alloc((length + 1) * this.height);
    for (let y = 0; y < this.height; y++)
      rows.set(this.data.subarray(y * length, (y + 1) * length), y * (length + 1) + 1);
    return pngFile(
      pngHeader(this.width, this.height, 8, 6),
      pngChunk('IDAT', deflateSync(rows, { level: 1 })),
    );
  }
}

function marked(rows, roll, isFree) {
  for (const mark of 'SG') {
    const free = rows.flatMap((row, y) =>
      row.flatMap((cell, x) => (cell === '.' && isFree(x, y) ? [[x, y]] : [])),
    );
    const [x, y] = free[roll(0, free.length - 1)];
    rows[y][x] = mark;
  }
  return rows.map((row) => row.join(''));
}

/** Rows of # . S G, with walls at random. */
export function scattered(roll, width, height, percent, hasOuterWall) {
  const isBorder = (x, y) => x % (width - 1) === 0 || y % (height - 1) === 0;
  const isWall = (x, y) =>
    (hasOuterWall && isBorder(x, y)) || (roll(0, 99) < percent && (y !== 1 || x > 3));
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (isWall(x, y) ? '#' : '.')),
  );
  return marked(rows, roll, () => true);
}

/** A maze with one path between any two cells. Its cells are at odd places, with walls between them. */
export function carved(roll, width, height) {
  const rows = Array.from({ length: 2 * height + 1 }, () => Array(2 * width + 1).fill('#'));
  const carve = (x, y) => {
    rows[y][x] = '.';
    for (
      const ways = [
        [1, 0],
        [0, 1],
        [-1, 0],
        [0, -1],
      ];
      ways.length > 0;
    ) {
      const [[dx, dy]] = ways.splice(roll(0, ways.length - 1), 1);
      if (rows[y + 2 * dy]?.[x + 2 * dx] !== '#') continue;
      rows[y + dy][x + dx] = '.';
      carve(x + 2 * dx, y + 2 * dy);
    }
  };
  carve(1, 1);
  return marked(rows, roll, (x, y) => x % 2 && y % 2);
}

const eachCell = (rows, visit) =>
  rows.forEach((row, y) => [...row].forEach((cell, x) => visit(cell, x, y)));

/** Filled cells, with grid lines if `line` is more than 0. */
export function blockPicture(
  rows,
  {
    pitch,
    tall = pitch,
    line = 0,
    lineColour = BLACK,
    outerLines = true,
    margin = 0,
    dots = false,
    wall = BLACK,
    floor = WHITE,
    paper = floor,
  },
) {
  const [columns, origin] = [rows[0].length, outerLines ? margin : margin - line];
  const [width, height] = [columns * pitch, rows.length * tall].map(
    (size) => size + (outerLines ? line : -line),
  );
  const canvas = new Canvas(width + 2 * margin, height + 2 * margin, paper);
  canvas.rectangle(margin, margin, width, height, line ? lineColour : floor);
  eachCell(rows, (cell, x, y) => {
    const [left, top, mark] = [
      origin + line + x * pitch,
      origin + line + y * tall,
      { S: GREEN, G: RED }[cell],
    ];
    canvas.rectangle(
      left,
      top,
      pitch - line,
      tall - line,
      cell === '#' ? wall : (!dots && mark) || floor,
    );
    if (mark && dots)
      canvas.dot(
        left + (pitch - line) / 2,
        top + (tall - line) / 2,
        (Math.min(pitch, tall) - line) / 3,
        mark,
      );
  });
  return canvas;
}

/** Draws the rows that `carved` gives. A margin or pitch that is not whole gives anti-aliased walls. */
export function thinPicture(
  rows,
  {
    pitch,
    line,
    margin = 0,
    posts = false,
    dots = true,
    wall = BLACK,
    floor = WHITE,
    grid = undefined,
  },
) {
  const place = (at) => margin + Math.floor(at / 2) * pitch;
  const canvas = new Canvas(
    place(rows[0].length) + line + margin,
    place(rows.length) + line + margin,
    floor,
  );
  const draw = (x, y, colour) =>
    canvas.rectangle(place(x), place(y), line + (x % 2) * pitch, line + (y % 2) * pitch, colour);
  if (grid) eachCell(rows, (_, x, y) => (x + y) % 2 && draw(x, y, grid));
  eachCell(rows, (cell, x, y) => {
    const mark = { S: GREEN, G: RED }[cell];
    if (mark && dots)
      canvas.dot(
        place(x) + (pitch + line) / 2,
        place(y) + (pitch + line) / 2,
        (pitch - line) / 3,
        mark,
      );
    else if (mark)
      canvas.rectangle(place(x) + line, place(y) + line, pitch - line, pitch - line, mark);
  });
  eachCell(rows, (cell, x, y) => cell === '#' && (posts || (x + y) % 2) && draw(x, y, wall));
  return canvas;
}

/** A sheet in the form that was painted. */
export function rowsIn({ width, height, symbols, cells, thinWalls }) {
  const at = (x, y) =>
    ({ black: '#', white: '.', green: 'S', red: 'G' })[symbols[cells[y * width + x]]] ?? '?';
  const thin = (x, y) => {
    if (x % 2 && y % 2) return at(x >> 1, y >> 1);
    if (x % (2 * width) === 0 || y % (2 * height) === 0 || (x + y) % 2 === 0) return '#';
    return thinWalls[((y - 1) >> 1) * width + ((x - 1) >> 1)] & (x % 2 ? 2 : 1) ? '#' : '.';
  };
  const [across, down] = [width, height].map((size) => (thinWalls ? 2 * size + 1 : size));
  return Array.from({ length: down }, (_, y) =>
    Array.from({ length: across }, (_, x) => (thinWalls ? thin : at)(x, y)).join(''),
  );
}

const word = (number) => Buffer.from(Uint32Array.of(number).buffer).swap32();

export function pngChunk(kind, body) {
  const named = Buffer.concat([Buffer.from(kind), Buffer.from(body)]);
  return Buffer.concat([word(named.length - 4), named, word(crc32(named))]);
}

export const pngHeader = (width, height, depth, colourType, interlace = 0) =>
  pngChunk('IHDR', [...word(width), ...word(height), depth, colourType, 0, 0, interlace]);

export const pngFile = (...chunks) =>
  Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks, pngChunk('IEND', [])]);

/** The pass in which each pixel of an 8 by 8 tile is stored. */
const ADAM7 = '16462646 77777777 56565656 77777777 36463646 77777777 56565656 77777777'.split(' ');

/** `pixels` are rows of lists of samples. Each row is stored as its difference from the one above. */
export function encoded(pixels, depth, colourType, isInterlaced, ...chunks) {
  const data = [...(isInterlaced ? '1234567' : '0')].flatMap((pass) =>
    pixels
      .map((row, y) => row.filter((_, x) => !isInterlaced || ADAM7[y % 8][x % 8] === pass).flat())
      .filter((samples) => samples.length > 0)
      .map((samples) => samples.map((sample) => sample.toString(2).padStart(depth, '0')).join(''))
      .map((bits) => bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, '0'), 2)))
      .flatMap((row, y, rows) => [2, ...row.map((byte, i) => byte - (rows[y - 1]?.[i] ?? 0))]),
  );
  const header = pngHeader(
    pixels[0].length,
    pixels.length,
    depth,
    colourType,
    Number(isInterlaced),
  );
  return pngFile(header, ...chunks, pngChunk('IDAT', deflateSync(Buffer.from(data))));
}
