// The solvers as the library exports them. These also take a graph whose nodes go by their own numbers.
import { forUsers } from '../core/runs/numbered-view.ts';
import { allPaths as allPathsSearch } from './all-paths.ts';
import { astar as astarSearch } from './astar.ts';
import { bfs as bfsSearch } from './bfs.ts';
import { bidirectional as bidirectionalSearch } from './bidirectional.ts';
import { dfs as dfsSearch } from './dfs.ts';
import { dijkstra as dijkstraSearch } from './dijkstra.ts';
import { greedy as greedySearch } from './greedy.ts';
import { idaStar as idaStarSearch } from './ida-star.ts';
import { iddfs as iddfsSearch } from './iddfs.ts';
import { lee as leeSearch } from './lee.ts';
import { stackSearch as stackSearchOnIndexes } from './stack-search.ts';

/** Lists every path with no cycle, up to 10,000 of them. */
export const allPaths = /* @__PURE__ */ forUsers(allPathsSearch);
/** A* finds a path of least cost, if the heuristic never overestimates. */
export const astar = /* @__PURE__ */ forUsers(astarSearch);
/** Breadth-first search finds a path with the fewest moves. */
export const bfs = /* @__PURE__ */ forUsers(bfsSearch);
/** Breadth-first search from both ends finds a path with the fewest moves. */
export const bidirectional = /* @__PURE__ */ forUsers(bidirectionalSearch);
/** Depth-first search, in the order of recursion, finds some path. */
export const dfs = /* @__PURE__ */ forUsers(dfsSearch);
/** Dijkstra's algorithm finds a path of least cost. */
export const dijkstra = /* @__PURE__ */ forUsers(dijkstraSearch);
/** Greedy best-first search finds some path. */
export const greedy = /* @__PURE__ */ forUsers(greedySearch);
/** IDA* finds a path of least cost, if the heuristic never overestimates. */
export const idaStar = /* @__PURE__ */ forUsers(idaStarSearch);
/** Iterative deepening finds a path with the fewest moves. */
export const iddfs = /* @__PURE__ */ forUsers(iddfsSearch);
/** Lee's numbered wave finds a path with the fewest moves. */
export const lee = /* @__PURE__ */ forUsers(leeSearch);
/** The loop of breadth-first search, with a stack in place of its queue, finds some path. */
export const stackSearch = /* @__PURE__ */ forUsers(stackSearchOnIndexes);
