import { adjacencyList } from './adjacency-list.ts';
import { adjacencyRows } from './adjacency-rows.ts';
import { dictionary } from './dictionary.ts';
import { dimacs } from './dimacs.ts';
import { dot } from './dot.ts';
import { edgeList } from './edge-list.ts';
import { gml } from './gml.ts';
import { graphml } from './graphml.ts';
import { matrixMarket } from './matrix-market.ts';
import { matrix } from './matrix.ts';
import { mermaid } from './mermaid.ts';
import { ownGraph } from './own.ts';
import { pajek } from './pajek.ts';
import { graphImporter } from './readings.ts';
import { tgf } from './tgf.ts';
import { treeArray } from './tree-array.ts';
import { unclearTuples, withTupleNodes } from './tuples.ts';

/** Of two that fit a file equally well, the earlier reads it. */
const FORMATS = [
  // These begin with a keyword or a tag.
  dot,
  mermaid,
  graphml,
  gml,
  pajek,
  dimacs,
  matrixMarket,
  tgf,
  // These are known by their shape.
  unclearTuples,
  treeArray,
  dictionary,
  adjacencyList,
  matrix,
  adjacencyRows,
  edgeList,
];

export const GRAPH_IMPORTERS = [...FORMATS.map(graphImporter), ownGraph].map(withTupleNodes);
