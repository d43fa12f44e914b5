// Tells which symbols of a maze are walls, from what the search did at them.
import type { Node } from '../../../core/problem.ts';
import { groupBy } from '../values.ts';
import type { Observations } from './board.ts';
import type { CellSymbol } from './symbol-grid.ts';

/** These count only for a symbol about which the search shows nothing else. */
const USUAL_WALLS = /^[#█▓■+|%@XxW*-]$/;

export function openSymbols(
  symbols: readonly CellSymbol[],
  { start, last, added, taken, expanded, finished }: Observations,
  around: (node: Node) => readonly Node[],
): Set<CellSymbol> {
  // The program may have marked the start, with any symbol, before the search began.
  const others = [...symbols.keys()].filter((node) => node !== start);
  const cellsOf = groupBy(others, (node) => symbols[node]);
  const symbolsOf = (nodes: Iterable<Node>): Set<CellSymbol> =>
    new Set([...nodes].filter((node) => node !== start).map((node) => symbols[node]));

  const open = symbolsOf(expanded);
  const entered = symbolsOf(taken);
  const passedOver = symbolsOf([...finished].flatMap(around).filter((node) => !added.has(node)));
  const refused = symbolsOf([...taken].filter((node) => node !== last && !expanded.has(node)));
  const walls = new Set([...passedOver].filter((symbol) => !open.has(symbol)));
  // A program that keeps walls out of its frontier puts only open cells in.
  if (walls.size > 0)
    for (const symbol of symbolsOf(added)) if (!walls.has(symbol)) open.add(symbol);

  const isSingle = (symbol: CellSymbol): boolean => cellsOf.get(symbol)!.length === 1;
  const unknown = [...cellsOf.keys()].filter((symbol) => !open.has(symbol) && !walls.has(symbol));
  const isWall = (symbol: CellSymbol): boolean => {
    if (symbol === undefined || USUAL_WALLS.test(String(symbol))) return !isGoalSymbol(symbol);
    return refused.has(symbol) && (!isSingle(symbol) || cellsOf.size === 2);
  };
  const isGoalSymbol = (symbol: CellSymbol): boolean =>
    symbol === symbols[last] && !refused.has(symbol) && /X/i.test(String(symbol));
  for (const symbol of unknown) if (isWall(symbol)) walls.add(symbol);

  for (const symbol of unknown.filter((each) => !walls.has(each))) {
    // With two symbols, the one that the search never met is the wall. With many, they are costs.
    const isTheOther = walls.size === 0 && open.size <= 1 && !entered.has(symbol);
    if (!isTheOther || (isSingle(symbol) && cellsOf.size > 2)) open.add(symbol);
  }
  return open;
}
