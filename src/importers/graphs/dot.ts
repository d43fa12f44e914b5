// The nodes and edges of Graphviz's DOT. All that concerns drawing is passed over.
import { InputError } from '../../core/input-error.ts';
import type { Line } from '../text.ts';
import { FIT } from '../importer.ts';
import { bodyLines, topLines } from './graph-text.ts';
import { assertRoom, type Edge, type Listing } from './listing.ts';
import { costReader } from './numbers.ts';
import { graphImporter } from './readings.ts';

const DOT_OPENING = /^\s*(strict\s+)?(di)?graph(\s+("[^"\n]*"|[^\s{=]+))?\s*\{/im;
const TOKEN =
  /\n|\/\*[^]*?(?:\*\/|$)|\/\/.*|"(?:[^"\\]|\\[^]){0,9000}"|<[^\n]{0,999}>(?=\s*[\],;])|--|->|-?[\p{L}\p{M}\p{N}_.]+|\S/gu;
const COST_KEYS = ['cost', 'label', 'weight', 'len'];
const NAME = /^["<\p{L}\p{N}_.]|^-\d/u;

export const dot = graphImporter({
  fit: (source) =>
    DOT_OPENING.test(
      topLines(source)
        .map(({ text }) => text)
        .join('\n'),
    )
      ? FIT.certain
      : FIT.none,
  list: (source) => readDot(bodyLines(source)),
});

function readDot(lines: readonly Line[]): Listing {
  const text = lines.map((each) => each.text).join('\n');
  const tokens = text.matchAll(TOKEN);
  const [nodes, edges, labels] = [
    new Map<string, number>(),
    [] as Edge[],
    new Map<string, string>(),
  ];
  const costIn = costReader();
  let [index, token] = [0, ''];
  const line = (): number => lines[Math.min(index, lines.length - 1)].number;

  function take(): string {
    const taken = token;
    do {
      const next = tokens.next();
      if (next.done && taken === '\0')
        throw new InputError(
          'a bracket is never closed, so the graph may be cut short. Copy all of it.',
          line(),
        );
      token = next.done ? '\0' : next.value[0];
      index += token.split('\n').length - 1;
    } while (/^(\n|\/[/*])/.test(token));
    return taken.startsWith('"')
      ? taken
          .slice(1, -1)
          .replace(/\\[nlr\n]/g, ' ')
          .replace(/\\(.)/g, '$1')
      : taken;
  }
  const skip = (wanted: string): boolean => token.toLowerCase() === wanted && take() !== undefined;

  function attributes(): Map<string, string> {
    const found = new Map<string, string>();
    while (skip('[')) {
      while (!skip(']')) {
        const key = take();
        if (skip('=')) found.set(key.toLowerCase(), take());
      }
    }
    return found;
  }

  /** One end of an edge: a node, or all the nodes in a pair of braces. */
  function end(depth: number): string[] {
    if (skip('subgraph') && token !== '{') take();
    if (skip('{') && depth < 50) return statements(depth + 1);
    if (!NAME.test(token) && token !== '\0')
      throw new InputError(`expected a node's name, but found "${token.slice(0, 20)}".`, line());
    const [at, name] = [line(), take()];
    if (skip('=')) return (take(), []);
    while (skip(':')) take();
    if (!nodes.has(name)) nodes.set(name, at);
    assertRoom(nodes.size, edges.length);
    return [name];
  }

  function statements(depth: number): string[] {
    const met = new Set<string>();
    let usual = new Map<string, string>();
    while (!skip('}')) {
      if (skip(';') || skip(',')) continue;
      if (skip('edge')) {
        usual = new Map([...usual, ...attributes()]);
        continue;
      }
      if (['graph', 'node'].some(skip)) {
        attributes();
        continue;
      }
      const [at, chain, arrows] = [line(), [end(depth)], [] as string[]];
      while (token === '--' || token === '->') {
        arrows.push(take());
        chain.push(end(depth));
      }
      const given = new Map([...(arrows.length > 0 ? usual : []), ...attributes()]);
      let cost: string | undefined;
      for (const key of arrows.length > 0 ? COST_KEYS : [])
        cost ??= costIn(given.get(key) ?? '', at);
      if (arrows.length === 0 && given.get('label')?.match(/^[^<]/))
        labels.set(chain[0][0], given.get('label')!);
      arrows.forEach((arrow, i) => {
        const isOneWay = arrow === '->' && !/^(both|none)$/.test(given.get('dir') ?? '');
        for (const from of chain[i])
          for (const to of chain[i + 1])
            assertRoom(0, edges.push({ from, to, cost, isOneWay, line: at }));
      });
      for (const name of chain.flat()) met.add(name);
    }
    return [...met];
  }

  while (take() !== '{');
  statements(0);
  return {
    nodes: Array.from(nodes, ([name, at]) => ({ name, line: at, label: labels.get(name) })),
    edges,
    notes: ["Read as DOT. An edge's cost is its label or its weight, if that is a number."],
  };
}
