import { colourOf, cssOf, type Theme } from './colours.ts';
import type { Attributes } from './scene-data.ts';

type Written = Record<string, string | number | undefined>;

/** A shape's attributes as SVG has them: in a theme's own colours, or else in CSS variables. */
export function svgAttributes(attributes: Attributes, theme?: Theme): Written {
  const written: Written = { ...attributes };
  for (const name of ['fill', 'stroke'] as const) {
    const paint = attributes[name];
    if (!paint) continue;
    const colour = theme && colourOf(paint, theme);
    written[name] = colour ? `rgb(${colour.slice(0, 3).map(Math.round).join(', ')})` : cssOf(paint);
    if (colour?.[3] !== undefined) written[`${name}-opacity`] = colour[3].toFixed(3);
  }
  return written;
}
