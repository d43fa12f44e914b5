// Trivial Graph Format: a line for each node, a line with only `#`, and a line for each edge.
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import { FIT, type Fit } from '../importer.ts';
import type { Source } from '../source.ts';
import { splitLines, tidied, withoutFence, type Line } from '../text.ts';
import { allLines, COMMENT, endsIn, isEnding } from './graph-text.ts';
import { assertDeclared, type ParsedGraph } from './parsed-graph.ts';
import { costReader, isWhole } from './numbers.ts';

/** A node is `id label`. An edge is `id second rest`. */
type Row = Record<'id' | 'label' | 'second' | 'rest', string> & Line;

const TOP_LENGTH = 500_000;
const TOP_LINES = 20_000;
const DIVIDER = /^[ \t]*#[ \t]*$/m;
const ROW = /^([^\s,;]*)[\s,;]*(([^\s,;]*)[\s,;]*([^]*))/;
const WEIGHTED_EDGE = /^(\d+[\s,;]+\d+|\p{L}[\s,;]+\p{L})[\s,;]+[-−]?[\d.]+$/u;
const NAME = /[\p{L}\p{N}]/u;
const NUMBER_OR_ARROW = /^[-\d→<:]/;

export const tgf = { fit, list };

function fit({ text }: Source): Fit {
  const top = text.slice(0, TOP_LENGTH);
  if (!DIVIDER.test(top)) return FIT.none;
  const { nodes, edges } = sectionsOf(withoutFence(splitLines(top, TOP_LINES)));
  if (nodes.length === 0 || !nodes.every(({ id }) => NAME.test(id))) return FIT.none;
  const ids = new Set(nodes.map(({ id }) => id));
  const ends = edges.slice(0, 100).flatMap(({ id, second }) => [id, second]);
  const declared = ends.filter((id) => ids.has(id)).length;
  // `1 Ash` is not an edge, so such a file fits even with a mistake in it.
  const fits = nodes.every(({ id, label }) => isWhole(id) && !NUMBER_OR_ARROW.test(label))
    ? declared >= ends.length / 2
    : declared > 0 && declared === ends.length && ids.size === nodes.length;
  return fits ? FIT.certain : FIT.none;
}

function list(source: Source): ParsedGraph {
  const rows = sectionsOf(allLines(source));
  if (mayBeEdges(rows.nodes)) throw new InputError(msg('tgf.mayBeEdges'));
  const costIn = costReader();
  const nodes = rows.nodes.map(({ id, label, number: line }) => ({
    name: id,
    label: label.replace(/^"(.*)"$/, '$1'),
    line,
  }));
  const edges = rows.edges.map(({ id, second, rest, number: line }) => ({
    from: id,
    to: second,
    cost: costIn(rest, line),
    line,
  }));
  assertDeclared(nodes, edges);
  const taken = new Set([...nodes, ...edges].map(({ line }) => line));
  const ends = endsIn(source).filter(({ line }) => !taken.has(line!));
  return { nodes, edges, ends, notes: [msg('tgf.read')] };
}

function sectionsOf(lines: readonly Line[]): { nodes: Row[]; edges: Row[] } {
  const [above, below]: Row[][] = [[], []];
  let section = above;
  for (const line of lines) {
    const text = tidied(line.text).trim();
    const [, id, label, second, rest] = ROW.exec(text)!;
    if (text === '#' && above.length > 0) section = below;
    else if (text && !COMMENT.test(text)) section.push({ ...line, text, id, label, second, rest });
  }
  if (section === above) return { nodes: [], edges: [] };

  const linked = new Set(below.flatMap(({ id, second }) => [id, second]));
  const used = new Set(above.map(({ id }) => id).filter((id) => linked.has(id)));
  // A node may have the id `start`, so only the other lines can be a start, a goal or a title.
  const isData = (row: Row): boolean => used.has(row.id) || !isEnding(row.text);
  const nodes = above.filter(isData);
  const first = nodes.findIndex(({ id }) => isWhole(id) || used.has(id));
  const hasTitle = first > 0 && nodes.slice(first).every(({ id }) => isWhole(id));
  return { nodes: hasTitle ? nodes.slice(first) : nodes, edges: below.filter(isData) };
}

/** Whether these rows could as well be the top of an edge list, and the `#` an empty comment. */
function mayBeEdges(nodes: readonly Row[]): boolean {
  const ids = new Set(nodes.map(({ id }) => id));
  const joining = nodes.filter(({ id, second }) => second !== id && ids.has(second));
  const areLabelledFromZero = nodes.every(({ label }, i) => label === String(i));
  const areJoined = joining.length >= Math.max(1, nodes.length - 1) && !areLabelledFromZero;
  return areJoined || nodes.every(({ text }) => WEIGHTED_EDGE.test(text));
}
