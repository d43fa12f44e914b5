// Adjacency lists: a node a line with its neighbours, or the same as a dictionary in a program.
import { InputError } from '../../core/input-error.ts';
import type { Line } from '../text.ts';
import { assertRoom, isAmount, type Edge, type Listing } from './statements.ts';

export const ADJACENCY_LINE = /^\s*([^:=>{}]+?)\s*(?::|-?->|→)\s*(.*)$/;
export const DICTIONARY = /^[^{]{0,200}\{\s*(["']?)[^"'{}:\n]+\1\s*:\s*(set\()?[[{(]/;
const ITEM = /^(.+?)\s*(?:\(\s*([^()]*?)\s*\)|[=:]\s*(\S+))$/;
const LONGEST_ITEM = 80;
const NOTE = 'Read as an adjacency list, with an edge from each node to those after it.';

export function readAdjacency(lines: readonly Line[]): Listing {
  const entries = lines.map(({ text, number }) => {
    const [, name, rest] = ADJACENCY_LINE.exec(text) ?? [];
    if (name === undefined)
      throw new InputError('write a node, a colon and its neighbours, as in "A: B, C".', number);
    return {
      name,
      rest: rest
        .replace(/^[[{](.*)[\]}],?$/, '$1')
        .replace(/["']/g, '')
        .replace(/(^|[,;] *| )\(([^(),]+), *([^(),]+)\)/g, '$1$2($3)')
        .trim(),
      line: number,
    };
  });
  assertRoom(
    entries.length,
    entries.reduce((letters, { rest }) => letters + rest.length, 0) / LONGEST_ITEM,
  );
  const known = new Set(entries.map(({ name }) => name));
  const hasCommas = entries.some(({ rest }) => /[,;]/.test(rest));
  const edges = entries.flatMap(({ name: from, rest, line }) => {
    const items =
      hasCommas || known.has(rest) || / -?-> /.test(rest)
        ? rest.split(/[,;]| -?-> /)
        : (rest.match(/[^\s(]+(?: ?\([^)]*\))?/g) ?? []);
    return items
      .map((item) => item.trim())
      .filter((item) => item && !/^(-|none|null)$/i.test(item))
      .map((item): Edge => {
        const [, to = item, inBrackets, after] = known.has(item)
          ? []
          : (ITEM.exec(item) ?? /^(.+?) +([\d.]+)$/.exec(item) ?? []);
        if (isAmount(to) && !isAmount(from) && !known.has(to))
          throw new InputError(
            `"${to}" may be a node or a cost. Write a cost in brackets, as in "A: B(5), C(2)".`,
            line,
          );
        return { from, to, cost: inBrackets ?? after, isOneWay: true, line };
      });
  });
  return { nodes: entries, edges, note: NOTE };
}

/** `{'A': ['B', 'C']}`, `{'A': {'B': 5}}` or `{'A': [('B', 5)]}`. */
export function readDictionary(lines: readonly Line[]): Listing {
  const nodes: { name: string; line: number }[] = [];
  const edges: Edge[] = [];
  let [depth, isCost, hasBegun] = [0, false, false];
  for (const { text, number: line } of lines) {
    for (const [token, , quoted] of text.matchAll(
      /(["'])(.*?)\1|#.*|set\(\[?|\]\)|[[\]{}():,]|[^\s[\]{}():,"']+/g,
    )) {
      hasBegun ||= token === '{';
      if (!hasBegun || token.startsWith('#')) continue;
      if (/^([[{(]|set\(\[?)$/.test(token)) [depth, isCost] = [depth + 1, false];
      else if (/^([\]})]|\]\))$/.test(token))
        depth -= token === '])' && !text.includes('set([') ? 2 : 1;
      else if (token === ':' || token === ',')
        isCost = (token === ':' && depth === 2) || (token === ',' && depth === 3);
      else if (depth === 1) nodes.push({ name: quoted ?? token, line });
      else if (isCost && edges.length > 0) edges.push({ ...edges.pop()!, cost: token });
      else if (depth > 1 && nodes.length > 0)
        edges.push({ from: nodes.at(-1)!.name, to: quoted ?? token, isOneWay: true, line });
      assertRoom(nodes.length, edges.length);
      if (depth > 0) continue;
      const rest = line < lines.at(-1)!.number ? ` What follows line ${line} is not read.` : '';
      return { nodes, edges, note: NOTE + rest };
    }
  }
  throw new InputError(
    'a bracket is never closed, so the graph may be cut short. Copy all of it.',
    lines.at(-1)!.number,
  );
}
