import { isCheaper } from '../core/costs.ts';
import { indexedProblem } from '../core/numbered-graph.ts';
import type { Node, Problem } from '../core/problem.ts';
import { record } from '../core/record.ts';
import type { Outcome } from '../core/state.ts';
import { amount, counted } from '../core/words.ts';
import { definitionOf } from '../worlds/registry.ts';
import { bfs, dijkstra } from '../solvers/index.ts';
import { checkedNode } from '../solvers/own/plain-state.ts';
import type { World } from '../worlds/world.ts';
import { readOrExplain } from './read-value.ts';

const MOST_NAMES = 40;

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
      `A path is an array of nodes or names, empty if there is no route, but this is ${given === null ? 'null' : typeof given}.`,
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
  if (illegal) return illegal.text + drawn(problem, path, illegal.at);
  if (path.length === 0 && problem.whyUnsolvable?.()) return undefined;

  // A problem of the user's own does not say whether it has costs.
  const byCost = matcher === 'toBeShortestPathIn' && (problem as World).isWeighted !== false;
  const best = record((byCost ? dijkstra : bfs)(problem)).outcome;
  if (best.result === 'gave-up')
    throw new RangeError('this board is too large to find its shortest path.');
  if (best.result !== 'found') return undefined;
  if (path.length === 0)
    return `The path is empty, but there is a route of ${counted(best.moves, 'move')}: ${namesOf(best, problem)}.`;

  const flaw = byCost ? excessCost(path, best, problem) : excessMoves(path, best, problem);
  return flaw && flaw + drawn(problem, path, path[0]);
}

function excessMoves(path: Node[], best: Outcome, problem: Problem): string | undefined {
  if (path.length === best.path.length) return undefined;
  return `The path has ${counted(path.length - 1, 'move')}, but ${best.moves} would do: ${namesOf(best, problem)}.`;
}

function excessCost(path: Node[], best: Outcome, problem: Problem): string | undefined {
  const cost = path.slice(1).reduce((sum, node, i) => sum + problem.cost(path[i], node), 0);
  if (!isCheaper(best.cost, cost)) return undefined;
  let decimals = 2;
  while (amount(cost, decimals) === amount(best.cost, decimals)) decimals++;
  const aside =
    path.length <= best.path.length
      ? ' Shortest means the least cost. To count moves, use toHaveFewestMovesIn.'
      : '';
  return `The path costs ${amount(cost, decimals)}, but one costs ${amount(best.cost, decimals)}: ${namesOf(best, problem)}.${aside}`;
}

function namesOf({ path }: Outcome, problem: Problem): string {
  const names = path.slice(0, MOST_NAMES).map((node) => problem.name(node));
  return names.join(', ') + (path.length > MOST_NAMES ? ', ...' : '');
}

function illegalIn(path: Node[], problem: Problem): { text: string; at: Node } | undefined {
  const name = (node: Node): string => problem.name(node);
  const [first, last] = [path[0], path.at(-1)!];
  if (first !== problem.start) {
    const advice = last === problem.start ? ' It runs backwards: reverse it.' : '';
    return {
      text: `The path begins at ${name(first)}, not at the start, ${name(problem.start)}.${advice}`,
      at: first,
    };
  }
  for (let move = 1; move < path.length; move++) {
    const [from, to] = [path[move - 1], path[move]];
    if (problem.neighbours(from).includes(to)) continue;
    const why =
      from === to
        ? 'it stays where it is'
        : (problem as World).isWall?.(to)
          ? `${name(to)} is a wall`
          : 'no single move leads there';
    return {
      text: `Move ${move}, from ${name(from)} to ${name(to)}, is illegal: ${why}.`,
      at: from,
    };
  }
  if (!problem.isGoal(last))
    return { text: `The path ends at ${name(last)}, which is not a goal.`, at: last };
  return undefined;
}

function drawn(problem: Problem, path: Node[], at: Node): string {
  const board = problem as World;
  const onPath = new Set(path.filter((node) => node !== board.start && !board.isGoal(node)));
  const lines = definitionOf(board)?.drawAround?.(board, at, (node) =>
    onPath.has(node) ? '*' : undefined,
  );
  return lines ? `\n\n${[...lines].join('\n')}` : '';
}
