import type { Importer } from '../importer.ts';
import { adjacencyList } from './adjacency-list.ts';
import { dot } from './dot.ts';
import { mermaid } from './mermaid.ts';
import { ownGraph } from './own.ts';

/** Of two that fit a file equally well, the earlier reads it. */
export const GRAPH_IMPORTERS: readonly Importer[] = [
  // These begin with a keyword or a tag.
  dot,
  mermaid,
  // These are known by their shape.
  ownGraph,
  adjacencyList,
];
