// What a program's other values say about its graph.
import { atLine } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import type { Source } from '../source.ts';
import { endsIn } from './graph-text.ts';
import type { End, ListedNode, ParsedGraph } from './parsed-graph.ts';
import { attributesOf, keyOf, type Value } from '../literal.ts';
import { isAmount, isWhole, readEstimate } from './numbers.ts';
import type { Program } from './program.ts';

const NODES_NAME =
  /^(\w+[._])?(nodes?|vertices|vertex|v|names|labels|cities)(_?(names|labels|list|data))?$/i;
const ESTIMATES_NAME = /heur|estimat|sld|straight|^h$|^h_|_h$|^h_?val/i;
const END_NAMES = {
  start: /^(start|source|src)(_?(node|vertex|city))?$/i,
  goal: /^(goal|end|target|finish|dst|dest(ination)?)(_?(node|vertex|city))?$/i,
};

export function valueNamed({ others }: Program, name: RegExp): Value | undefined {
  return others.find((each) => name.test(each.name) && !each.mistake)?.value;
}

/** Adds the program's list of nodes, its heuristic, and its start and goal. */
export function withProgram(parsed: ParsedGraph, source: Source, program?: Program): ParsedGraph {
  if (!program) return parsed;
  const used = new Set([
    ...parsed.nodes.map(({ name }) => name),
    ...parsed.edges.flatMap(({ from, to }) => [from, to]),
  ]);
  const declared = nodesIn(program, used);
  const estimates = estimatesIn(program, used);
  const names = new Set([...used, ...declared.flatMap(({ name, label = name }) => [name, label])]);
  const written = endsIn(source).filter(({ role, name }) => role === 'no goal' || names.has(name));
  const assigned = (['start', 'goal'] as const).flatMap((role): End[] => {
    const { text: name = '', line } = valueNamed(program, END_NAMES[role]) ?? {};
    return names.has(name) ? [{ role, name, line }] : [];
  });
  const inEdges = Array.from(used, (name) => ({ name, line: program.value.line }));
  const notes = estimates.slice(0, 1).map(({ line }) => msg('programFile.heuristic', { line }));
  return {
    ...parsed,
    // The heuristic comes last, so that it does not change the order of the nodes.
    nodes: [...declared, ...inEdges, ...estimates],
    ends: written.length > 0 ? written : assigned,
    notes: [...parsed.notes, ...notes],
  };
}

function estimatesIn({ others }: Program, nodes: ReadonlySet<string>): ListedNode[] {
  const table = others.find(
    ({ name, value: { items = [] } }) =>
      ESTIMATES_NAME.test(name || (items[0]?.key ? 'h' : '')) &&
      items.every(({ text = '' }) => isAmount(text)) &&
      items.some((item, place) => nodes.has(keyOf(item, place))),
  );
  return (table?.value.items ?? []).map((item, place) => ({
    name: keyOf(item, place),
    estimate: atLine(item.line, () => readEstimate(item.text!)),
    line: item.line,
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
