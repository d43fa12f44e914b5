import { excessCost, excessMoves, illegalIn, namesOf } from '../assessment/path-flaws.ts';
import { indexedProblem } from '../core/numbered-graph.ts';
import type { Node, Problem } from '../core/problem.ts';
import { record } from '../core/record.ts';
import type { State } from '../core/state.ts';
import { counted } from '../core/words.ts';
import { ENGLISH } from '../locales/format.ts';
import { definitionOf } from '../worlds/registry.ts';
import { bellmanFord, bfs, dijkstra } from '../solvers/index.ts';
import { checkedNode } from '../solvers/own/plain-state.ts';
import type { World } from '../worlds/world.ts';
import { readOrExplain } from './read-value.ts';

type PathMatcher = 'toBeShortestPathIn' | 'toHaveFewestMovesIn';

/** Why this is not a path of least cost, or of the fewest moves, if it is not. */
export function flawInPath(
  matcher: PathMatcher,
  given: unknown,
  problem: Problem,
): string | undefined {
  if (typeof problem?.neighbours !== 'function')
    throw new TypeError(`${matcher} needs a problem, such as the one that parseMaze returns.`);
  if (!Array.isArray(given) && !(given instanceof Set))
    throw new TypeError(
      `A path is an array of nodes or names, empty if there is no path, but this is ${given === null ? 'null' : typeof given}.`,
    );
  // Every item is read, so that one of the wrong kind throws wherever it stands.
  const items = Array.from(given, (item, i) =>
    readOrExplain('The path cannot be read', () => checkedNode(item, problem, `item ${i}`)),
  );
  return (
    items.find((item) => typeof item === 'string') ??
    flawIn(matcher, items as Node[], indexedProblem(problem))
  );
}

function flawIn(matcher: PathMatcher, path: Node[], problem: Problem): string | undefined {
  const illegal = path.length > 0 ? illegalIn(path, problem) : undefined;
  if (illegal) return ENGLISH.textOf(illegal.sentence) + drawn(problem, path, illegal.at);
  if (path.length === 0 && problem.whyUnsolvable?.()) return undefined;

  // A problem of the user's own does not say whether it has costs.
  const byCost = matcher === 'toBeShortestPathIn' && (problem as World).isWeighted !== false;
  const cheapest = problem.hasNegativeCosts ? bellmanFord : dijkstra;
  const best = record<State>((byCost ? cheapest : bfs)(problem)).outcome;
  if (best.cycle)
    throw new RangeError(
      `this graph has a negative cycle, so its least costs are not defined: ${namesOf(best.cycle, problem)}.`,
    );
  if (best.result === 'gave-up')
    throw new RangeError('this board is too large to find its shortest path.');
  if (best.result !== 'found') return undefined;
  if (path.length === 0)
    return `The path is empty, but there is a path of ${counted(best.moves, 'move')}: ${namesOf(best.path, problem)}.`;

  const flaw = (byCost ? excessCost : excessMoves)(path, best.path, problem);
  const aside =
    byCost && path.length <= best.path.length
      ? ' Shortest means the least cost. To count moves, use toHaveFewestMovesIn.'
      : '';
  return flaw && ENGLISH.textOf(flaw) + aside + drawn(problem, path, path[0]);
}

export function drawn(problem: Problem, path: Node[], at: Node): string {
  const board = problem as World;
  const onPath = new Set(path.filter((node) => node !== board.start && !board.isGoal(node)));
  const lines = definitionOf(board)?.drawAround?.(board, at, (node) =>
    onPath.has(node) ? '*' : undefined,
  );
  return lines ? `\n\n${[...lines].join('\n')}` : '';
}
