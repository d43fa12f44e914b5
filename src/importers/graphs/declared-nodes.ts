// For the formats that declare their nodes, by a list or by a count, before edges may use them.
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import { assertRoom, type Edge, type ListedNode } from './listing.ts';

const endsOf = (edges: readonly Edge[]): ListedNode[] =>
  edges.flatMap(({ from, to, line }) => [from, to].map((name) => ({ name, line })));

/** All the nodes of a file that numbers them: from 1, or from 0 if it mentions that node. */
export function numberedNodes(
  count: number,
  edges: readonly Edge[],
  listed: readonly ListedNode[] = [],
): ListedNode[] {
  assertRoom(count, edges.length);
  const used = [...listed, ...endsOf(edges)];
  const isUsed = (number: number): boolean => used.some(({ name }) => name === String(number));
  const first = isUsed(0) && !isUsed(count) ? 0 : 1;
  const names = new Set(Array.from({ length: count }, (_, i) => String(first + i)));
  const last = first + count - 1;
  for (const { name, line } of used)
    if (!names.has(name))
      throw new InputError(
        msg('graphFile.outOfRange', { name: name.slice(0, 20), first, last }),
        line,
      );
  return [...Array.from(names, (name) => ({ name })), ...listed];
}

/** Each node must be declared once, and each edge must join declared nodes. */
export function assertDeclared(nodes: readonly ListedNode[], edges: readonly Edge[]): void {
  const ids = new Set<string>();
  for (const { name, line } of nodes) {
    if (ids.has(name))
      throw new InputError(msg('graphFile.sameId', { id: name.slice(0, 20) }), line);
    ids.add(name);
  }
  for (const { name, line } of endsOf(edges))
    if (!ids.has(name))
      throw new InputError(msg('graphFile.unknownId', { id: name.slice(0, 20) }), line);
}
