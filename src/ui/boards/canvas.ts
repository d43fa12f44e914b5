import { colourOf, type Colour, type Theme } from '../../timeline/scene/colours.ts';
import type { Bitmap } from '../../timeline/scene/scene-data.ts';
import { theme } from '../theme.svelte.ts';

/** The colours in force on an element, which only the browser can work out. */
export function themeOn(element: Element): Theme {
  // An effect that asks for them runs again when they change.
  void theme.isDark;
  const { style } = element as HTMLElement;
  const known = new Map<string, Colour>();
  return (token) => {
    if (!known.has(token)) {
      style.color = `var(--${token})`;
      known.set(
        token,
        getComputedStyle(element)
          .color.match(/[\d.]+/g)!
          .map(Number),
      );
      style.removeProperty('color');
    }
    return known.get(token)!;
  };
}

/** As a pixel of an `ImageData`. */
export function pack(colour: Colour): number {
  return new Int32Array(Uint8ClampedArray.of(...colour.slice(0, 3), 255).buffer)[0];
}

export function paintBitmap(
  canvas: HTMLCanvasElement,
  bitmap: Bitmap,
  themed: Element = canvas,
): void {
  const { width, height, pixels, paints } = bitmap;
  const colours = themeOn(themed);
  const packed = Int32Array.from(paints, (paint) =>
    paint === 'none' ? 0 : pack(colourOf(paint, colours)!),
  );
  const image = new ImageData(width, height);
  const painted = new Int32Array(image.data.buffer);
  for (let i = 0; i < pixels.length; i++) painted[i] = packed[pixels[i]];
  Object.assign(canvas, { width, height }).getContext('2d')!.putImageData(image, 0, 0);
}
