// Writes a graph in each format that has no keyword, independently of the importers.
const costOf = ({ isWeighted }, { cost }) => (isWeighted ? [cost] : []);
const rowsOf = (graph) =>
  graph.edges.map((edge) => [graph.names[edge.from], graph.names[edge.to], ...costOf(graph, edge)]);
const arcsOf = ({ edges, isDirected }) =>
  isDirected ? edges : edges.flatMap((edge) => [edge, { ...edge, from: edge.to, to: edge.from }]);
const listsOf = (graph) =>
  graph.names.map((name, node) => [
    name,
    arcsOf(graph)
      .filter(({ from }) => from === node)
      .map((arc) => [graph.names[arc.to], ...costOf(graph, arc)]),
  ]);
const matrixOf = (graph, none) =>
  graph.names.map((_, from) =>
    graph.names.map(
      (_, to) =>
        arcsOf(graph).find((arc) => arc.from === from && arc.to === to)?.cost ??
        (from === to ? 0 : none),
    ),
  );
const counts = ({ names, edges }) => [names.length, edges.length];
const headings = (graph) => ['source', 'target', ...costOf(graph, { cost: 'weight' })];
const quoted = (name) => (/^\d+$/.test(name) ? name : `'${name}'`);

/** Each gives rows of cells. `names` says which names the format can have. */
export const TABLE_WRITERS = {
  'an edge list': { write: rowsOf, names: ['letters', 'words'] },
  'an edge list with headings': { write: (graph) => [headings(graph), ...rowsOf(graph)] },
  'a type column': {
    write: (graph) => [
      ['Id', 'Type', ...headings(graph)],
      ...rowsOf(graph).map((row, i) => [i, graph.isDirected ? 'Directed' : 'Undirected', ...row]),
    ],
  },
  SNAP: {
    write: (graph) => [
      [`# ${graph.isDirected ? 'Directed' : 'Undirected'} graph`],
      ...rowsOf(graph),
    ],
    names: ['sparse'],
  },
  Sedgewick: {
    write: (graph) => [...counts(graph).map((count) => [count]), ...rowsOf(graph)],
    names: ['from 0'],
  },
  'n m': { write: (graph) => [counts(graph), ...rowsOf(graph)], names: ['from 0', 'from 1'] },
  'n m s': { write: (graph) => [[...counts(graph), 1], ...rowsOf(graph)], names: ['from 1'] },
  'a query after the edges': {
    write: (graph) => [counts(graph), ...rowsOf(graph), [1, graph.names.length]],
    names: ['from 1'],
  },
  'a query before the edges': {
    write: (graph) => [counts(graph), [1, graph.names.length], ...rowsOf(graph)],
    names: ['from 1'],
  },
  'a matrix': { write: (graph) => matrixOf(graph, 0), names: ['from 1'] },
  'a matrix with its size': {
    write: (graph) => [[graph.names.length], ...matrixOf(graph, 'inf')],
    names: ['from 1'],
  },
  'a matrix with names': {
    write: (graph) => [
      ['', ...graph.names],
      ...matrixOf(graph, -1).map((row, i) => [graph.names[i], ...row]),
    ],
  },
};

export const TEXT_WRITERS = {
  'our own': {
    write: (graph) =>
      rowsOf(graph)
        .map(([from, ...rest]) => [from, graph.isDirected ? '->' : '-', ...rest].join(' '))
        .join('\n'),
  },
  'an adjacency list': {
    write: (graph) =>
      listsOf(graph)
        .map(
          ([name, list]) =>
            `${name}: ${list.map(([to, cost]) => (cost ? `${to}(${cost})` : to)).join(', ')}`,
        )
        .join('\n'),
  },
  'neighbour,cost rows': {
    write: (graph) =>
      listsOf(graph)
        .map(([name, list]) => [name, ...list.map(([to, cost = 1]) => `${to},${cost}`)].join('\t'))
        .join('\n'),
    names: ['from 1'],
  },
  'a NetworkX edge list': {
    write: (graph) =>
      rowsOf(graph)
        .map(([from, to, cost]) => `${from} ${to} {${cost ? `'weight': ${cost}` : ''}}`)
        .join('\n'),
    names: ['letters', 'words'],
  },
  'node-link JSON': {
    write: (graph) =>
      JSON.stringify(
        {
          directed: graph.isDirected,
          graph: {},
          nodes: graph.names.map((id) => ({ id })),
          links: rowsOf(graph).map(([source, target, weight]) => ({ weight, source, target })),
        },
        null,
        1,
      ),
  },
  'a dict of lists': {
    write: (graph) =>
      `graph = {\n${listsOf(graph)
        .map(
          ([name, list]) =>
            `  ${quoted(name)}: [${list.map(([to, cost]) => (cost ? `(${quoted(to)}, ${cost})` : quoted(to)))}],\n`,
        )
        .join('')}}`,
  },
  'a dict of dicts': {
    write: (graph) =>
      JSON.stringify(
        Object.fromEntries(
          listsOf(graph).map(([name, list]) => [
            name,
            Object.fromEntries(list.map(([to, weight]) => [to, { weight }])),
          ]),
        ),
      ),
  },
  'lists by index': {
    write: (graph) =>
      `adj = [${listsOf(graph).map(([, list]) => `[${list.map(([to, cost]) => (cost ? `(${to}, ${cost})` : to))}]`)}]`,
    names: ['from 0'],
  },
  'a list of edges': {
    write: (graph) =>
      `edges = [${rowsOf(graph)
        .map(([from, to, ...cost]) => `(${[quoted(from), quoted(to), ...cost]})`)
        .join(', ')}]`,
  },
  'a C array': {
    write: (graph) =>
      `int graph[V][V] = {\n${matrixOf(graph, 'INF')
        .map((row) => `{${row.join(', ')}}`)
        .join(',\n')}\n};`,
    names: ['from 0'],
  },
};
