// Makes the shapes of a scene.
import type { Point } from '../../worlds/cell-names.ts';
import type { Paint } from './colours.ts';
import type { Attributes, Bitmap, Shape, View } from './scene-data.ts';
import { outline, placed, ROUND } from './styles.ts';

type Optional = Shape | false | undefined;
export type Child = Optional | readonly Optional[];

const KEYS_IN_LIST = 2 ** 24;

/** Keys each shape by its place, so that one that is left out does not shift the others. */
export function keyed(...children: Child[]): Shape[] {
  const shapes: Shape[] = [];
  children.forEach((child, place) => {
    const list = (Array.isArray(child) ? child : [child]) as Optional[];
    list.forEach((shape, i) => {
      if (!shape) return;
      const { tag, key = i, attributes, children, text, bitmap } = shape;
      shapes.push({ tag, key: place * KEYS_IN_LIST + key, attributes, children, text, bitmap });
    });
  });
  return shapes;
}

export function group(attributes: Attributes, ...children: Child[]): Shape {
  return { tag: 'g', attributes, children: keyed(...children) };
}

export function path(d: string, attributes?: Attributes): Shape {
  return { tag: 'path', attributes: { d, ...attributes } };
}

export function circle({ x, y }: Point, r: number, attributes?: Attributes): Shape {
  return { tag: 'circle', attributes: { cx: x, cy: y, r, ...attributes } };
}

export function rect({ x, y, width, height }: View, attributes?: Attributes): Shape {
  return { tag: 'rect', attributes: { x, y, width, height, ...attributes } };
}

/** A square about a point. */
export function square({ x, y }: Point, side: number, attributes?: Attributes): Shape {
  return rect({ x: x - side / 2, y: y - side / 2, width: side, height: side }, attributes);
}

export function text(content: string | number, attributes: Attributes): Shape {
  return { tag: 'text', attributes, text: String(content) };
}

/** Text centred on a point's height. It is set large and scaled down, since WebKit misplaces or drops letters under a pixel high. */
export function textAt(
  content: string | number,
  at: Point,
  size: number,
  more?: Attributes,
): Shape {
  return text(content, { y: 35, 'font-size': 100, transform: placed(at, size / 100), ...more });
}

export function image({ x, y, width, height }: View, bitmap: Bitmap, more?: Attributes): Shape {
  const attributes = { x, y, width, height, preserveAspectRatio: 'none', ...more };
  return { tag: 'image', attributes, bitmap };
}

export const ORIGIN: Point = { x: 0, y: 0 };
/** A line with round ends and corners. */
export function line(d: string, paint: Paint, width: number, name?: string): Shape {
  return path(d, { ...outline(paint, width), ...ROUND, class: name });
}

export function polyline(points: readonly Point[]): string {
  return points.map(({ x, y }, i) => `${i ? 'L' : 'M'}${+x.toFixed(2)} ${+y.toFixed(2)}`).join('');
}
