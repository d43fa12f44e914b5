import type { ProgramRecord } from '../../storage/program-record.ts';
import { languageOfFile } from '../../storage/program-file.ts';

const SOURCES = import.meta.glob<string>('./examples/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const NAMES = [
  'bfs-maze.py',
  'dfs-graph.py',
  'dijkstra-graph.py',
  'astar-maze.py',
  'bfs-graph.js',
  'dfs-maze.js',
  'dijkstra-graph.js',
  'astar-maze.js',
] as const;

/** A first visit opens with the first. */
export const EXAMPLES = NAMES.map((name) => ({
  title: `programExample.${name}` as const,
  program: {
    name,
    language: languageOfFile(name)!,
    source: SOURCES[`./examples/${name}`],
  } satisfies ProgramRecord,
}));
