// Trivial Graph Format: a line for each node, a line with only `#`, and a line for each edge.
import { FIT, type Fit, type Settings } from '../importer.ts';
import type { Source } from '../source.ts';
import { splitLines, tidied, withoutFence, type Line } from '../text.ts';
import { allLines, COMMENT, endsIn, isEnding } from './graph-text.ts';
import type { Edge, Listing } from './listing.ts';
import { assertDeclared } from './marked-text.ts';
import { costReader, isWhole } from './numbers.ts';
import { graphImporter } from './readings.ts';

/** A line as its first word, its second word, and the text after each. */
interface Row {
  readonly id: string;
  readonly label: string;
  readonly second: string;
  readonly rest: string;
  readonly line: Line;
}

const TOP_LENGTH = 500_000;
const TOP_LINES = 20_000;
const ROW = /^([^\s,;]*)[\s,;]*(([^\s,;]*)[\s,;]*([^]*))/;
const WEIGHTED_EDGE = /^(\d+[\s,;]+\d+|\p{L}[\s,;]+\p{L})[\s,;]+[\d.]+$/u;

export const tgf = graphImporter({ fit, list });

function fit({ text }: Source): Fit {
  const top = text.slice(0, TOP_LENGTH);
  if (!/^[ \t]*#[ \t]*$/m.test(top)) return FIT.none;
  const { nodes, edges } = sectionsOf(withoutFence(splitLines(top, TOP_LINES)));
  const ids = new Set(nodes.map(({ id }) => id));
  const ends = edges.slice(0, 100).flatMap(({ id, second }) => [id, second]);
  const declared = ends.filter((id) => ids.has(id)).length;
  if (nodes.length === 0 || !nodes.every(({ id }) => /[\p{L}\p{N}]/u.test(id))) return FIT.none;

  // `1 Ash` is not an edge, so the file fits even with a mistake in it.
  if (nodes.every(({ id, second }) => isWhole(id) && !/^[-\d→<:]/.test(second))) {
    const isEmpty = ends.length === 0 && nodes.some(({ label }) => label);
    return declared * 2 > ends.length || isEmpty ? FIT.certain : FIT.none;
  }
  const isEdgeList =
    nodes.every(({ line }) => WEIGHTED_EDGE.test(line.text)) ||
    (leadToEachOther(nodes) && !nodes.every(({ id, label }) => isWhole(id) && isWhole(label)));
  const isComplete = declared > 0 && declared === ends.length && ids.size === nodes.length;
  return isComplete && !isEdgeList ? FIT.certain : FIT.none;
}

/** Whether the labels are the ids of other nodes, as they would be if these rows were edges. */
function leadToEachOther(nodes: readonly Row[]): boolean {
  const ids = new Set(nodes.map(({ id }) => id));
  const leading = nodes.filter(({ id, second }) => second !== id && ids.has(second));
  const isCountedFromZero = nodes.every(({ label }, i) => label === String(i));
  return leading.length >= Math.max(1, nodes.length - 1) && !isCountedFromZero;
}

function sectionsOf(lines: readonly Line[]): { nodes: Row[]; edges: Row[] } {
  const [nodes, edges]: Row[][] = [[], []];
  let section: Row[] = nodes;
  for (const { text: written, number } of lines) {
    const text = tidied(written).trim();
    const [, id, label, second, rest] = ROW.exec(text)!;
    if (text === '#' && nodes.length > 0) section = edges;
    else if (text && !COMMENT.test(text))
      section.push({ id, label, second, rest, line: { text, number } });
  }
  if (section === nodes) return { nodes: [], edges };

  // A line such as `start A` names the start, unless a node that edges use has the id `start`.
  const linked = new Set(edges.flatMap(({ id, second }) => [id, second]));
  const used = new Set(nodes.map(({ id }) => id).filter((id) => linked.has(id)));
  const [listed, joining] = [nodes, edges].map((rows) =>
    rows.filter(({ id, line }) => used.has(id) || !isEnding(line)),
  );
  // Above numbered nodes, any other line is a title.
  const first = listed.findIndex(({ id }) => isWhole(id) || used.has(id));
  const isNumbered = first > 0 && listed.slice(first).every(({ id }) => isWhole(id));
  return { nodes: listed.slice(isNumbered ? first : 0), edges: joining };
}

function list(source: Source, { header }: Settings): Listing | Listing[] {
  const rows = sectionsOf(allLines(source));
  const costIn = costReader();
  const edgeOf = ({ id, second, rest, line: { number: line } }: Row): Edge => ({
    from: id,
    to: second,
    cost: costIn(rest, line),
    line,
  });
  const nodes = rows.nodes.map(({ id, label, line }) => ({
    name: id,
    label: label.replace(/^"(.*)"$/, '$1'),
    line: line.number,
  }));
  const edges = rows.edges.map(edgeOf);
  assertDeclared(nodes, edges);
  const taken = new Set([...nodes, ...edges].map(({ line }) => line));
  const ends = endsIn(source).filter(({ line }) => !taken.has(line));
  const notes = ["Read as TGF. An edge's cost is its label, if that is a number."];
  if (!leadToEachOther(rows.nodes)) return { nodes, edges, ends, notes };

  // Rows such as `1 2` may be nodes with numbers for labels, or edges above an empty comment.
  const both: Listing[] = [
    { nodes, edges, ends, notes, choice: { header: nodes.length } },
    {
      nodes: [],
      edges: [...rows.nodes.map(edgeOf), ...edges],
      ends,
      notes: [],
      choice: { header: 0 },
    },
  ];
  return header === undefined ? both : both[header === 0 ? 1 : 0];
}
