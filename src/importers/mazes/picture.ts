// Turns a picture of a maze into cells, whose symbols are the names of colours.
import { InputError } from '../../core/input-error.ts';
import { readPng } from './png.ts';
import { cropped, outerSymbol, sampled, type Sheet } from './sheet.ts';

const COLOURS = ['black', 'white', 'red', 'green', 'blue'];
/** A shade is a lightness up to this, or above it one of the strong colours. */
const LIGHTEST = 250;
const STRONG = 90;
const MOST_BLURRED = 0.2;

function shade(red: number, green: number, blue: number, alpha: number): number {
  if (alpha < 128) return LIGHTEST;
  const most = Math.max(red, green, blue);
  const middle = red + green + blue - most - Math.min(red, green, blue);
  if (most - middle > STRONG) return LIGHTEST + (most === red ? 1 : most === green ? 2 : 3);
  return Math.round(((0.3 * red + 0.59 * green + 0.11 * blue) * LIGHTEST) / 255);
}

export function readPicture(bytes: Uint8Array, notes: string[]): Sheet {
  const { width, height, pixels } = readPng(bytes, shade);
  const counts = new Uint32Array(256);
  for (let i = 0; i < pixels.length; i++) counts[pixels[i]]++;
  const greys = counts.subarray(0, LIGHTEST + 1);
  const [darkest, lightest] = [greys.findIndex(Boolean), greys.findLastIndex(Boolean)];
  const third = (lightest - darkest) / 3;
  const blurred = greys.reduce(
    (sum, count, grey) => sum + (grey > darkest + third && grey < lightest - third ? count : 0),
    0,
  );
  if (blurred > pixels.length * MOST_BLURRED)
    throw new InputError(
      'there is no maze here: the picture needs dark walls on a light floor, with little between.',
    );
  const divide = third > 10 ? (darkest + lightest) / 2 : LIGHTEST / 2;
  for (let i = 0; i < pixels.length; i++)
    pixels[i] = pixels[i] > LIGHTEST ? pixels[i] - LIGHTEST + 1 : Number(pixels[i] > divide);

  let sheet: Sheet = { width, height, symbols: COLOURS, cells: pixels };
  const inside = cropped(sheet, 'white');
  if (
    inside.width < width - 1 &&
    inside.height < height - 1 &&
    (outerSymbol(inside) ?? 'white') !== 'white'
  ) {
    notes.push('The margin around the outer wall is left out.');
    sheet = inside;
  }
  return unscaled(sheet, notes);
}

/** A cell is as many pixels as divide every stretch of columns, or of rows, that are alike. */
function unscaled(sheet: Sheet, notes: string[]): Sheet {
  const { width, height, cells } = sheet;
  const [newColumn, newRow] = [
    new Uint8Array(width).fill(1, 0, 1),
    new Uint8Array(height).fill(1, 0, 1),
  ];
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      if (x > 0 && cells[cell] !== cells[cell - 1]) newColumn[x] = 1;
      if (y > 0 && cells[cell] !== cells[cell - width]) newRow[y] = 1;
    }
  }
  const startsOf = (isNew: Uint8Array): number[] => {
    const starts: number[] = [];
    for (let i = isNew.indexOf(1); i >= 0 && starts.length <= 2 ** 12; i = isNew.indexOf(1, i + 1))
      starts.push(i);
    return starts;
  };
  const [columns, rows] = [startsOf(newColumn), startsOf(newRow)];
  const lengths = (starts: number[], end: number): number[] =>
    starts.map((start, i) => (starts[i + 1] ?? end) - start);
  const stretches = [...lengths(columns, width), ...lengths(rows, height)];
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  const scale = stretches.length === 2 ? 1 : stretches.reduce(divisor);

  // Lines are thin, and corridors wide, if the stretches are short and long by turns.
  const own = lengths(columns, width);
  const hasThinLines =
    own.length > 4 && own.every((length, i) => (i % 2 ? length > 2 * own[0] : length === own[0]));
  if (hasThinLines || (scale === 1 && stretches.length > 2 && !stretches.includes(1))) {
    notes.push(
      'The picture is not scaled evenly, so each band of like pixels is read as one row or column.',
    );
    return sampled(sheet, columns, rows);
  }
  if (scale > 1) notes.push(`Each cell is read as ${scale} by ${scale} pixels.`);
  const every = (count: number): number[] =>
    Array.from({ length: Math.min(count / scale, 2 ** 12) }, (_, i) => i * scale);
  return sampled(sheet, every(width), every(height));
}
