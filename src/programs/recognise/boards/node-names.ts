import { LONGEST_NAME } from '../../../worlds/graph/graph.ts';
import type { Datum, Time } from '../../heap-object.ts';
import { fieldOf, isObject, isScalar, keysOf } from '../values.ts';

/** A different name for each node. An object is named by the first field that tells the most apart. */
export function nodeNames(nodes: readonly Datum[], time: Time): string[] {
  const objects = nodes.filter((node) => isObject(node) && !node.isSequence);
  const countNames = (key: string | number): number => {
    const values = objects.map((object) => fieldOf(object, [key], time));
    return values.every(isScalar) ? new Set(values).size : 0;
  };
  const [nameKey] = keysOf(objects[0], time).sort((a, b) => countNames(b) - countNames(a));

  function nameOf(node: Datum, index: number): string {
    if (!isObject(node)) return String(node);
    if (node.isSequence) return `(${node.itemsAt(time).filter(isScalar).join(', ')})`;
    const name = node.getAt(nameKey, time);
    return String(isScalar(name) ? name : index + 1);
  }

  const used = new Set<string>();
  return nodes.map((node, index) => {
    const tidy =
      nameOf(node, index)
        .normalize()
        .replace(/\p{Cc}/gu, ' ')
        .trim() || "''";
    const first = tidy.slice(0, LONGEST_NAME - 8);
    let name = first;
    for (let copy = 2; used.has(name); copy++) name = `${first} (${copy})`;
    used.add(name);
    return name;
  });
}
