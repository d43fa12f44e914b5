// Writes a graph in each format that begins with a keyword or a tag. It shares no code with the readers.

interface PlainGraph {
  names: string[];
  /** The ends are places in `names`. */
  edges: { from: number; to: number; cost: number }[];
  isDirected: boolean;
  isWeighted: boolean;
}

const file = (...lines: (string | string[])[]) => `${lines.flat().join('\n')}\n`;
/** Writes the signs of the markup as numbered entities, such as `&#34;`. */
const escaped = (name: string, opening = '&#') =>
  name.replace(/["&<>#]/g, (sign) => `${opening}${sign.charCodeAt(0)};`);

function dot({ names, edges, isDirected, isWeighted }: PlainGraph) {
  const ids = names.map((name) => `"${name.replace(/["\\]/g, '\\$&')}"`);
  return file(
    `${isDirected ? 'digraph' : 'graph'} G {`,
    ids.map((id) => `  ${id};`),
    edges.map(
      ({ from, to, cost }) =>
        `  ${ids[from]} ${isDirected ? '->' : '--'} ${ids[to]}${isWeighted ? ` [label="${cost}"]` : ''};`,
    ),
    '}',
  );
}

function mermaid({ names, edges, isDirected, isWeighted }: PlainGraph) {
  return file(
    'flowchart LR',
    names.map((name, i) => `  n${i}["${escaped(name, '#')}"]`),
    edges.map(
      ({ from, to, cost }) =>
        `  n${from} ${isDirected ? '-->' : '---'}${isWeighted ? `|${cost}|` : ''} n${to}`,
    ),
  );
}

function graphml({ names, edges, isDirected, isWeighted }: PlainGraph) {
  return file(
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">',
    isWeighted ? '  <key id="d0" for="edge" attr.name="weight" attr.type="double"/>' : [],
    `  <graph edgedefault="${isDirected ? 'directed' : 'undirected'}">`,
    names.map((name) => `    <node id="${escaped(name)}"/>`),
    edges.map(
      ({ from, to, cost }) =>
        `    <edge source="${escaped(names[from])}" target="${escaped(names[to])}">${isWeighted ? `<data key="d0">${cost}</data>` : ''}</edge>`,
    ),
    '  </graph>',
    '</graphml>',
  );
}

function gml({ names, edges, isDirected, isWeighted }: PlainGraph) {
  return file(
    'graph [',
    isDirected ? '  directed 1' : [],
    names.flatMap((name, i) => ['  node [', `    id ${i}`, `    label "${escaped(name)}"`, '  ]']),
    edges.map(
      ({ from, to, cost }) =>
        `  edge [ source ${from} target ${to}${isWeighted ? ` weight ${cost}` : ''} ]`,
    ),
    ']',
  );
}

const numberedEdges = ({ edges, isWeighted }: PlainGraph) =>
  edges.map(({ from, to, cost }) => `${from + 1} ${to + 1}${isWeighted ? ` ${cost}` : ''}`);

function pajek(graph: PlainGraph) {
  return file(
    `*Vertices ${graph.names.length}`,
    graph.names.map((name, i) => `${i + 1} "${escaped(name)}"`),
    graph.isDirected ? '*Arcs' : '*Edges',
    numberedEdges(graph),
  );
}

/** The format cannot say whether the graph is directed. */
function tgf(graph: PlainGraph) {
  return file(
    graph.names.map((name, i) => `${i + 1} ${name}`),
    '#',
    numberedEdges(graph),
  );
}

/** The names must be the numbers from 1. */
function dimacs({ names, edges, isDirected, isWeighted }: PlainGraph) {
  const arcs = edges.flatMap(({ from, to, cost }) => {
    const arc = (tail: number, head: number) =>
      `a ${names[tail]} ${names[head]} ${isWeighted ? cost : 1}`;
    return isDirected || from === to ? [arc(from, to)] : [arc(from, to), arc(to, from)];
  });
  return file('c A random graph', `p sp ${names.length} ${arcs.length}`, arcs);
}

export const MARKED_WRITERS = { dot, mermaid, graphml, gml, pajek, tgf, dimacs };
