// What a program's other values say about its graph.
import type { Source } from '../source.ts';
import { endsIn } from './graph-text.ts';
import { onLine, type End, type ListedNode, type Listing } from './listing.ts';
import { attributesOf, isDictionary, type Value } from '../literal.ts';
import { isAmount, isWhole, readAmount } from './numbers.ts';
import type { Program } from './program.ts';

const NODES_NAME =
  /^(\w+[._])?(nodes?|vertices|vertex|v|names|labels|cities)(_?(names|labels|list|data))?$/i;
const ESTIMATES_NAME = /heur|estimat|sld|straight|^h$|^h_|_h$|^h[A-Z]|^$/i;
const END_NAMES = {
  start: /^(start|source|src)(_?(node|vertex|city))?$/i,
  goal: /^(goal|end|target|dest(ination)?)(_?(node|vertex|city))?$/i,
};

export function valueNamed({ others }: Program, name: RegExp): Value | undefined {
  return others.find((each) => name.test(each.name) && !each.mistake)?.value;
}

/** Adds the program's list of nodes, its heuristic, and its start and goal. */
export function withProgram(
  listing: Listing,
  program: Program | undefined,
  source: Source,
): Listing {
  if (!program) return listing;
  const used = new Set([
    ...listing.nodes.map(({ name }) => name),
    ...listing.edges.flatMap(({ from, to }) => [from, to]),
  ]);
  const declared = nodesIn(program, used);
  const estimates = estimatesIn(program, used);
  const names = new Set([...used, ...declared.flatMap(({ name, label = name }) => [name, label])]);
  const written = endsIn(source).filter(({ role, name }) => role === 'no goal' || names.has(name));
  const assigned = (['start', 'goal'] as const).flatMap((role): End[] => {
    const { text: name = '', line } = valueNamed(program, END_NAMES[role]) ?? {};
    return names.has(name) ? [{ role, name, line }] : [];
  });
  return {
    ...listing,
    // The heuristic comes last, so that it does not change the order of the nodes.
    nodes: [
      ...declared,
      ...Array.from(used, (name) => ({ name, line: program.value.line })),
      ...estimates,
    ],
    ends: written.length > 0 ? written : assigned,
    notes: listing.notes.concat(
      estimates.length > 0 ? `The heuristic is read from line ${estimates[0].line}.` : [],
    ),
  };
}

function estimatesIn({ others }: Program, nodes: ReadonlySet<string>): ListedNode[] {
  const table = others.find(
    ({ name, value }) =>
      ESTIMATES_NAME.test(name) &&
      isDictionary(value) &&
      value.items!.every(({ text = '' }) => isAmount(text)) &&
      value.items!.some(({ key }) => nodes.has(key!.text!)),
  );
  return (table?.value.items ?? []).map(({ key, text, line }) => ({
    name: key!.text ?? '',
    estimate: onLine(line, () => readAmount(text!, 'the estimate')),
    line,
  }));
}

/** The list of nodes. Edges name a node by its id, or else by its place in this list. */
function nodesIn({ others }: Program, used: ReadonlySet<string>): ListedNode[] {
  const list = others.find(({ name, value }) => NODES_NAME.test(name) && value.items);
  const nodes = (list?.value.items ?? []).map((item, place) => {
    const entries = attributesOf(item);
    const label = entries.get('label') ?? entries.get('name');
    const name = item.key?.text ?? item.text ?? entries.get('id') ?? entries.get('key') ?? label;
    return { name: name ?? String(place), label, line: item.line };
  });
  if (nodes.some(({ name }) => used.has(name))) return nodes;
  if (![...used].every((name) => isWhole(name) && Number(name) < nodes.length)) return [];
  return nodes.map(({ name, label = name, line }, place) => ({ name: String(place), label, line }));
}
