import { FLOOR, WALL } from '../../../worlds/maze/cells.ts';
import { roughness } from '../scene.ts';
import { ACTIVE, depthOf, SHADES, VISITED, WAITING, WET } from './looks.ts';

/** Red, green and blue, each up to 255. */
export type Colour = readonly number[];

export interface Palette {
  /** The colour of each look. */
  readonly looks: readonly Colour[];
  /** Waiting cells that are too small for their outline take some of its colour. */
  readonly front: Colour;
}

export function paletteOn(element: HTMLElement): Palette {
  const [floor, rough, near, far, waiting] = [
    'floor',
    'rough',
    'visited-near',
    'visited-far',
    'waiting',
  ].map((token) => resolve(element, token));
  const looks: Colour[] = Array(WAITING + 1).fill(floor);
  for (let cost = FLOOR + 1; cost < WET; cost++) looks[cost] = blend(floor, rough, roughness(cost));
  for (let shade = 0; shade <= SHADES; shade++)
    looks[VISITED + shade] = blend(near, far, depthOf(shade));
  looks[WALL] = resolve(element, 'wall');
  looks[WET] = resolve(element, 'water');
  looks[ACTIVE] = looks[WAITING] = waiting;
  return { looks, front: resolve(element, 'front') };
}

/** A token's colour in the theme now in force, which only the browser can work out. */
export function resolve(element: HTMLElement, token: string): Colour {
  element.style.color = `var(--${token})`;
  const channels = getComputedStyle(element).color.match(/[\d.]+/g)!;
  element.style.removeProperty('color');
  return channels.slice(0, 3).map(Number);
}

/** As a pixel of an `ImageData`. */
export function pack(colour: Colour): number {
  return new Int32Array(Uint8ClampedArray.of(...colour, 255).buffer)[0];
}

function blend(from: Colour, to: Colour, part: number): Colour {
  return from.map((channel, i) => channel + (to[i] - channel) * part);
}
