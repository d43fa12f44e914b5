// Adjacency lists in a program: a dictionary from each node to its neighbours, or a list of such lists.
import { InputError } from '../../core/input-error.ts';
import { FIT, type Fit } from '../importer.ts';
import type { Source } from '../source.ts';
import { TO_HEADING } from './titles.ts';
import type { Edge, Listing } from './listing.ts';
import { attributesOf, isDictionary, type Value } from './literal.ts';
import { isAmount, isWhole } from './numbers.ts';
import {
  MAZE_NAME,
  NOTHING,
  topProgram,
  wholeProgram,
  withProgram,
  type Program,
} from './program.ts';
import { graphImporter } from './readings.ts';

export const dictionary = graphImporter({ fit, list });

function fit(source: Source): Fit {
  const program = topProgram(source);
  if (!program) return FIT.none;
  const lists = program.value.items!;
  if (isDictionary(program.value)) return lists[0].key!.items ? FIT.none : FIT.certain;
  if (
    lists.some(isDictionary) &&
    !lists.every(({ items }) => items?.every(({ key }) => isWhole(key?.text ?? '')))
  )
    return FIT.none;
  if (lists.some(({ items }) => items?.some((item) => item.items || item.key)))
    return lists.every(({ items = [] }) => items.every((item) => item.items || item.key))
      ? FIT.certain
      : FIT.none;

  const rows = lists.map(({ items = [] }) => items.map(({ text }) => text!));
  // A maze's row repeats a symbol, and a node's list does not repeat a neighbour.
  const areLists = rows.every((row) => row.every(isWhole) && new Set(row).size === row.length);
  if (!areLists || /edge/i.test(program.name) || MAZE_NAME.test(program.name)) return FIT.none;
  const isUneven = rows.some((row) => row.length !== rows[0].length);
  return isUneven || areNeighbours(program, rows) ? FIT.certain : FIT.none;
}

/** Rows of one length may be edges or a matrix, so they need more proof. */
function areNeighbours({ name }: Program, rows: readonly string[][]): boolean {
  return rows.every((row, node) =>
    row.every(
      (other) =>
        Number(other) !== node &&
        (/adj|neighbo/i.test(name) ? rows[+other] : rows[+other]?.includes(String(node))),
    ),
  );
}

function list(source: Source): Listing {
  const program = wholeProgram(source)!;
  const { value } = program;
  const nodes = value.items!.map(({ key, line }, place) => ({
    name: key?.text ?? String(place),
    line,
  }));
  const isOneWay = !/undirected/i.test(value.opening ?? '');
  const edges = value.items!.flatMap(({ items = [] }, place) =>
    items
      .filter(({ text, key }) => key || !NOTHING.test(text ?? ''))
      .map((item): Edge => ({
        from: nodes[place].name,
        ...neighbourIn(item),
        isOneWay,
        line: item.line,
      })),
  );
  const stray = !isDictionary(value) && edges.find(({ to }) => !(Number(to) < nodes.length));
  if (stray)
    throw new InputError(
      `there is no list for the node "${stray.to}". The lists are counted from 0, so the last is ${nodes.length - 1}.`,
      stray.line,
    );
  const note = `Read as adjacency lists, with ${isOneWay ? 'an edge from each node to its neighbours' : 'each edge running both ways'}.`;
  return withProgram({ nodes, edges, notes: [note] }, program, source);
}

/** `'B'`, `'B': 5`, `'B': {'weight': 5}`, `('B', 5)`, `(5, 'B')`, `{'B': 5}` or `{'to': 'B', 'weight': 5}`. */
function neighbourIn(item: Value): Pick<Edge, 'to' | 'cost' | 'values'> {
  const { key, text, items = [], line } = item;
  if (key?.text !== undefined && text !== undefined)
    return { to: key.text, cost: NOTHING.test(text) ? undefined : text };
  if (key?.text !== undefined && items.every((each) => each.key && !each.items))
    return { to: key.text, values: attributesOf(item) };
  if (!key && text !== undefined) return { to: text };
  if (!key && isDictionary(item)) {
    const values = attributesOf(item);
    const to = [...values].find(
      ([name]) => TO_HEADING.test(name) || /^(node|vertex|neighbou?r|id|name|city)$/i.test(name),
    );
    if (to && values.delete(to[0])) return { to: to[1], values };
    if (items.length === 1) return neighbourIn(items[0]);
  } else if (!key && items.length > 0 && items.every((each) => each.text !== undefined)) {
    const texts = items.map((each) => each.text!);
    const at = Math.max(
      0,
      texts.findIndex((each) => !isAmount(each)),
    );
    if (texts.length === 2) return { to: texts[at], cost: texts[1 - at] };
    const values = new Map(
      texts.flatMap((each, i) => (i === at ? [] : [[String(i + 1), each] as const])),
    );
    return { to: texts[at], values };
  }
  throw new InputError(`write a neighbour as 'B', ('B', 5) or 'B': 5.`, line);
}
