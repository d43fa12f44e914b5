// Reduces a picture to one byte a pixel: a grey, or the colour of a mark.
import type { Size } from '../../worlds/cell-names.ts';
import { boxOf, type Box } from '../arithmetic.ts';
import { readPng } from './png.ts';

/** A tone is a grey from 0 to this. The tones above it are `HUES`. */
export const WHITE = 250;
export const HUES = ['red', 'green', 'blue', 'yellow', 'purple'];
const [RED, GREEN, BLUE, YELLOW, PURPLE] = HUES.map((_, i) => WHITE + 1 + i);
export const LEAST_CONTRAST = 30;
/** A change of tone up to this is passed over. */
export const NOISE = 10;
const LEAST_CHROMA = 90;
const MOST_CRISP_GREYS = 3;

export const [DARK, LIGHT] = [0, 1];
/** The place of a tone among black, white and `HUES`. */
export const symbolOf = (tone: number, divide: number): number =>
  tone > WHITE ? tone - WHITE + LIGHT : tone > divide ? LIGHT : DARK;

export interface Picture extends Size {
  readonly tones: Uint8Array;
  /** The tone half way between the darkest and the lightest grey, or -1 if they are alike. */
  readonly divide: number;
  /** It has so few greys that it cannot have been smoothed. */
  readonly isCrisp: boolean;
  /** The colour that took the place of black or white. */
  readonly paint?: string;
  /** Where each of the `HUES` that it has is. */
  readonly marks: readonly Box[];
}

function hueOf(red: number, green: number, blue: number): number {
  const least = Math.min(red, green, blue);
  const chroma = Math.max(red, green, blue) - least;
  if (chroma <= LEAST_CHROMA) return 0;
  // Orange and brown go with yellow, so that they are not taken for a red mark.
  const isMixed =
    (red + green + blue - 3 * least) / chroma > (red > green && least === blue ? 1.35 : 1.6);
  if (isMixed && least !== red) return least === blue ? YELLOW : PURPLE;
  return blue === least + chroma ? BLUE : red > green ? RED : GREEN;
}

export function pictureOf(bytes: Uint8Array): Picture {
  const { width, height, forEachPixel } = readPng(bytes);
  const [tones, hues, alphas] = [0, 1, 2].map(() => new Uint8Array(width * height));
  const counts = new Uint32Array(256);
  forEachPixel((pixel, [red, green, blue, alpha]) => {
    tones[pixel] = Math.round(((0.3 * red + 0.59 * green + 0.11 * blue) * WHITE) / 255);
    alphas[pixel] = alpha;
    if (alpha < 128) return;
    hues[pixel] = hueOf(red, green, blue);
    counts[hues[pixel] || (tones[pixel] > WHITE / 2 ? WHITE : 0)]++;
  });
  const opaque = counts.reduce((sum, count) => sum + count);
  const inside = opaque < tones.length ? boxOf(alphas, width, (alpha) => alpha >= 128) : undefined;
  const isFloorClear = inside !== undefined && opaque < 0.9 * inside.width * inside.height;

  // A colour that takes the place of black or white is no mark.
  const [dark, light] = [counts[0], isFloorClear ? Infinity : counts[WHITE]];
  const hue = counts.indexOf(Math.max(...counts.subarray(RED)), RED);
  const otherHues = opaque - dark - counts[WHITE] - counts[hue];
  const isPaint =
    counts[hue] > Math.max(1.5 * otherHues, 2 * Math.min(dark, light)) &&
    (light > dark || hue === YELLOW);
  const hasLightWalls = isFloorClear && counts[WHITE] > 2 * dark;
  const isUsed = new Uint8Array(256);
  for (let i = 0; i < tones.length; i++) {
    const isPainted = isPaint && hues[i] === hue;
    const ink = isFloorClear && isPaint ? WHITE : hasLightWalls ? tones[i] : WHITE - tones[i];
    tones[i] = hues[i] && !isPainted ? hues[i] : WHITE - Math.round((ink * alphas[i]) / 255);
    isUsed[tones[i]] = 1;
  }
  const [darkest, lightest] = [isUsed.indexOf(1), isUsed.lastIndexOf(1, WHITE)];
  const divide = lightest - darkest > LEAST_CONTRAST ? (darkest + lightest) / 2 : -1;
  const used = [RED, GREEN, BLUE, YELLOW, PURPLE].filter((mark) => isUsed[mark]);
  const marks = used.map((mark) => boxOf(tones, width, (tone) => tone === mark)!);
  const isCrisp = isUsed.subarray(0, RED).filter(Boolean).length <= MOST_CRISP_GREYS;
  const paint = isPaint ? HUES[hue - RED] : undefined;
  return { width, height, tones, divide, isCrisp, marks, paint };
}
