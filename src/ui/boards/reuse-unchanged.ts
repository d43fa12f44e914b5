import type { Attributes, Shape } from '../../timeline/scene/scene-data.ts';

/** The new shapes, but with the old object for each that has not changed, so that Svelte skips it. */
export function reuseUnchanged(old: readonly Shape[], shapes: readonly Shape[]): readonly Shape[] {
  if (old === shapes) return old;
  // Keys rise along a list.
  let place = 0;
  const reused = shapes.map((shape) => {
    while (place < old.length && old[place].key! < shape.key!) place++;
    const before = old[place];
    if (!before || before.key !== shape.key || before.tag !== shape.tag) return shape;
    const children = shape.children && reuseUnchanged(before.children ?? [], shape.children);
    const isSame =
      children === before.children && shape.text === before.text && shape.bitmap === before.bitmap;
    return isSame && areEqual(shape.attributes, before.attributes)
      ? before
      : { ...shape, children };
  });
  return reused.length === old.length && reused.every((shape, i) => shape === old[i])
    ? old
    : reused;
}

function areEqual(one: Attributes, other: Attributes): boolean {
  for (const name in one) if (one[name] !== other[name]) return false;
  for (const name in other) if (!(name in one)) return false;
  return true;
}
