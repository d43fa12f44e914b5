// The nodes and edges of a Mermaid flowchart. All that concerns drawing is passed over.
import { InputError } from '../../core/input-error.ts';
import type { Line } from '../text.ts';
import { FIT } from '../importer.ts';
import { bodyLines, topLines } from './graph-text.ts';
import { assertRoom, type Edge, type Listing } from './listing.ts';
import { costReader } from './numbers.ts';
import { graphImporter } from './readings.ts';

const MERMAID_OPENING = /^[ \t]*(graph|flowchart)([ \t]+(TB|TD|BT|RL|LR))?[ \t]*(;|$)/m;
const DRAWING =
  /^(%%|(style|classDef|class|click|linkStyle|subgraph|direction)\s|end$|(graph|flowchart)( +\w\w)?$)/;
const NODE =
  /\s*([\p{L}\p{M}\p{N}_]+(?:-(?![-.>])[\p{L}\p{N}_]+)*)(?:[[({>][[({/\\]*(?:"([^"]*)"|([^\])}]*?))[/\\]?[\])}]+)?(?::::\w+)?\s*/uy;
const LINK =
  /(<?)(?:(?:--|==|-\.)\s*([^-=.>|\s][^|>]{0,99}?)\s*)??(-{2,}[->]|={2,}[=>]|-?\.+->?)\s*(?:\|([^|]*)\|)?/y;

export const mermaid = graphImporter({
  fit: (source) =>
    MERMAID_OPENING.test(
      topLines(source)
        .map(({ text }) => text)
        .join('\n'),
    )
      ? FIT.certain
      : FIT.none,
  list: (source) => readMermaid(bodyLines(source)),
});

function readMermaid(lines: readonly Line[]): Listing {
  const [nodes, edges, labels] = [
    new Map<string, number>(),
    [] as Edge[],
    new Map<string, string>(),
  ];
  const costIn = costReader();
  const opening = lines.findIndex(({ text }) => MERMAID_OPENING.test(text));
  for (const { text, number: line } of lines.slice(opening)) {
    for (const statement of text.match(/(?:"[^"]*"|[^;])+/g) ?? []) {
      if (!statement.trim() || DRAWING.test(statement.trim())) continue;
      let at = 0;
      const expect = (pattern: RegExp): RegExpExecArray => {
        pattern.lastIndex = at;
        const found = pattern.exec(statement);
        if (!found)
          throw new InputError(
            `expected ${pattern === NODE ? 'a node' : 'a link such as -->'} at "${statement.slice(at, at + 20).trim()}".`,
            line,
          );
        at = pattern.lastIndex;
        return found;
      };
      const group = (): string[] => {
        const ids: string[] = [];
        do {
          const [, id, quoted, bare] = expect(NODE);
          if (!nodes.has(id)) nodes.set(id, line);
          assertRoom(nodes.size, edges.length);
          if ((quoted ?? bare)?.trim()) labels.set(id, quoted ?? bare);
          ids.push(id);
        } while (statement[at] === '&' && ++at);
        return ids;
      };

      for (let before = group(); at < statement.length;) {
        const [, back, within, arrow, after] = expect(LINK);
        const words = (after ?? within ?? '').replaceAll('"', '').trim();
        const cost = costIn(words, line);
        const next = group();
        for (const from of before)
          for (const to of next)
            assertRoom(
              0,
              edges.push({ from, to, cost, isOneWay: arrow.endsWith('>') && !back, line }),
            );
        before = next;
      }
    }
  }
  return {
    nodes: Array.from(nodes, ([name, line]) => ({ name, line, label: labels.get(name) })),
    edges,
    notes: ["Read as a Mermaid flowchart. An edge's cost is its text, if that is a number."],
  };
}
