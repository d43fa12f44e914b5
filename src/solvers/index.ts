// The registry. A line here puts a solver in the library, lessons, the playground, the command line and the contract tests.
export { allPaths } from './all-paths.definition.ts';
export { astar } from './astar.definition.ts';
export { bfs } from './bfs.definition.ts';
export { bidirectional } from './bidirectional.definition.ts';
export { dfs } from './dfs.definition.ts';
export { dijkstra } from './dijkstra.definition.ts';
export { greedy } from './greedy.definition.ts';
export { idaStar } from './ida-star.definition.ts';
export { iddfs } from './iddfs.definition.ts';
export { lee } from './lee.definition.ts';
export { stackSearch } from './stack-search.definition.ts';
export { tremaux } from './tremaux.definition.ts';
export { wallFollower } from './wall-follower.definition.ts';
