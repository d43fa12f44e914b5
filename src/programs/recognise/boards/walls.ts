// Tells which symbols of a maze are walls, from what the search did at them.
import type { Node } from '../../../core/problem.ts';
import { groupBy } from '../values.ts';
import type { Observations } from './board.ts';
import type { CellSymbol } from './symbol-grid.ts';

/** These count only for a symbol about which the search shows nothing else. */
const USUAL_WALLS = /^([#█▓■+|%@XxW*-]|-1|inf|Infinity)$/;

export function openSymbols(
  symbols: readonly CellSymbol[],
  { start, last, added, looked, taken, expanded, finished }: Observations,
  around: (node: Node) => readonly Node[],
): Set<CellSymbol> {
  // The program may have marked the start, with any symbol, before the search began.
  const others = [...symbols.keys()].filter((node) => node !== start);
  const cellsOf = groupBy(others, (node) => symbols[node]);
  const symbolsOf = (nodes: Iterable<Node>): Set<CellSymbol> =>
    new Set([...nodes].filter((node) => node !== start).map((node) => symbols[node]));

  const open = symbolsOf(expanded);
  const passedOver = symbolsOf([...finished].flatMap(around).filter((node) => !added.has(node)));
  const walls = new Set([...passedOver].filter((symbol) => !open.has(symbol)));
  // A program that keeps walls out of its frontier, or reads a cell before it takes it, adds only open cells.
  const waiting = [...added].filter((node) => !taken.has(node) && looked.has(node));
  for (const symbol of symbolsOf(walls.size > 0 || waiting.length > 0 ? added : []))
    if (!walls.has(symbol)) open.add(symbol);

  const refused = symbolsOf([...taken].filter((node) => node !== last && !expanded.has(node)));
  const isSingle = (symbol: CellSymbol): boolean => cellsOf.get(symbol)!.length === 1;
  const hasOnlyCosts = open.size > 0 && [...open].every((symbol) => Number(symbol) >= 1);
  function isWall(symbol: CellSymbol): boolean {
    const marksGoal = symbol === symbols[last] && !refused.has(symbol) && /X/i.test(`${symbol}`);
    if (symbol === undefined || USUAL_WALLS.test(String(symbol))) return !marksGoal;
    if (hasOnlyCosts && symbol === 0) return true;
    return refused.has(symbol) && (!isSingle(symbol) || cellsOf.size === 2);
  }
  const unknown = [...cellsOf.keys()].filter((symbol) => !open.has(symbol) && !walls.has(symbol));
  for (const symbol of unknown) if (isWall(symbol)) walls.add(symbol);

  // With two symbols, the one that the search never met is the wall.
  const isTheOther = (symbol: CellSymbol): boolean =>
    walls.size === 0 &&
    open.size <= 1 &&
    symbol !== symbols[last] &&
    !(hasOnlyCosts && Number(symbol) > 1) &&
    !(isSingle(symbol) && cellsOf.size > 2);
  const rest = unknown.filter((symbol) => !walls.has(symbol) && !isTheOther(symbol));
  return new Set([...open, ...rest]);
}
