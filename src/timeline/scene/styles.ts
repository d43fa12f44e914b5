// Attributes that many shapes share.
import type { Point } from '../../worlds/cell-names.ts';
import type { Paint } from './colours.ts';
import type { Attributes } from './scene-data.ts';

export const CENTRED = { 'text-anchor': 'middle' };
export const BOLD = { 'font-weight': 700 };
export const ROUND = { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };

export function stroke(paint: Paint, width: number, dashes?: string): Attributes {
  return { stroke: paint, 'stroke-width': width, 'stroke-dasharray': dashes };
}

export function outline(paint: Paint, width: number, dashes?: string): Attributes {
  return { fill: 'none', ...stroke(paint, width, dashes) };
}

/** Keeps a text legible where a line crosses it. */
export function halo(width: number): Attributes {
  return { ...stroke('card', width), 'stroke-linejoin': 'round', 'paint-order': 'stroke' };
}

export function placed({ x, y }: Point, scale = 1): string {
  return scale === 1 ? `translate(${x} ${y})` : `translate(${x} ${y}) scale(${scale})`;
}
