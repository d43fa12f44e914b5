// The nodes and edges of a Mermaid flowchart. All that concerns drawing is passed over.
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import type { Source } from '../source.ts';
import { withoutTags } from './attributes.ts';
import { diagramOf, fitBy, secondGraph } from './excerpt.ts';
import { assertRoom, type Edge, type ListedNode, type ParsedGraph } from './parsed-graph.ts';
import { costReader } from './numbers.ts';

const HEADER =
  /(?:[Gg]raph|[Ff]lowchart(?:-elk)?)[ \t]+(?:T[BD]|BT|RL|LR|t[bd]|bt|rl|lr)(?=[ \t]*(?:;|%%|$)|[ \t].{0,99}--)/my;
/** With no direction, the keyword may be the title of another format, so a link must follow. */
const BARE_HEADER =
  /(?:graph|flowchart)(?=[ \t]*(?:;|$)(?!\s*[[{])[^]{0,2000}?(?:-->|[^|:-]---[^-]|==>|-\.-))/;
const OPENING = new RegExp(`^[ \\t]*(?:${HEADER.source}|${BARE_HEADER.source})`, 'm');
const QUOTE_OR_COMMENT = /("[^"]*")|%%.*/g;
const END_OF_STATEMENT = /[ \t]*(?:[;\n]|$)/y;
const LONE_KEYWORD = /(?:end|subgraph)[ \t]*(?:[;\n]|$)|acc(?:Title|Descr) *:.*/y;
/** A keyword that a link follows is the name of a node. */
const DRAWING =
  /(?:style|classDef|class|click|linkStyle|subgraph|direction)[ \t]+(?![-=~<&\s])(?:"[^"]*"|[^;\n]){1,9999}/y;
const SUBGRAPH_ID = /^subgraph\s+([^\s[]+)\s*(?:\[|$)/;

const ID = /[\p{L}\p{M}\p{N}_']{1,999}(?:[-.][\p{L}\p{M}\p{N}_]{1,99}){0,99}/uy;
/** A label in the brackets of any shape, such as `((A))` or `[/A/]`. */
const SHAPE = /[[({>][[({/\\]{0,2}( ?"[^"]*" ?|[^[\](){}\n]*?)[/\\]?[\])}]{1,3}/y;
const CLASS = /:::\w+(?:-\w+){0,99}/y;
const STROKE = /-{2,99}[-xo>]|={2,99}[=xo>]|-?\.{1,99}-[xo>]?|~{3,99}/;
const TEXT_IN_LINK = /(?:--|==|-\.)[ \t]{0,99}("[^"]*"|(?:(?!--).){1,200}?)[ \t]{0,99}/;
const LINK = new RegExp(`[ \\t]*([<xo]?)(?:${TEXT_IN_LINK.source})??(${STROKE.source})`, 'y');
const TEXT_AFTER_LINK = /[ \t]*\|("[^"]*"|[^|\n]*)\|/y;

export const mermaid = { fit: fitBy(OPENING), list };

function list(source: Source): ParsedGraph {
  const { text: written, lineAt } = diagramOf(source, OPENING);
  const text = written.replace(QUOTE_OR_COMMENT, (all, quote) => quote ?? ' '.repeat(all.length));
  const nodes = new Map<string, ListedNode>();
  const edges: Edge[] = [];
  const subgraphs = new Set<string | undefined>();
  const costIn = costReader();
  let at = OPENING.exec(written)?.[0].length ?? 0;

  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) at = pattern.lastIndex;
    return found;
  }

  function fail(wanted: 'node' | 'label' | 'link'): never {
    const found = /^[^\n]{0,20}/.exec(text.slice(at))![0].trim();
    throw new InputError(msg(`mermaid.expected.${wanted}`, { found, isEnd: !found }), lineAt(at));
  }

  function node(): string {
    take(/[ \t]*/y);
    const line = lineAt(at);
    const [name] = take(ID) ?? fail('node');
    const label = shownText(take(SHAPE)?.[1] ?? '');
    if (/[[({]/.test(text.charAt(at))) fail('label');
    take(CLASS);
    if (label || !nodes.has(name)) nodes.set(name, { name, label, line });
    assertRoom(nodes.size, 0);
    return name;
  }

  function group(): string[] {
    const names = [node()];
    while (take(/[ \t]*&/y)) names.push(node());
    return names;
  }

  function chain(): void {
    let before = group();
    for (let link = take(LINK); link; link = take(LINK)) {
      const [, tail, within, stroke] = link;
      const [line, head] = [lineAt(at), /[xo>]$/.exec(stroke)?.[0]];
      if (tail === '<' && !head) throw new InputError(msg('mermaid.backwards'), line);
      // Mermaid draws `A---oslo` as a link with a round head to "slo", which is seldom meant.
      if (/[xo]$/.test(stroke) && /[\p{L}\p{N}_]/u.test(text.charAt(at)))
        throw new InputError(msg('mermaid.headOrName', { head }), line);
      const isOneWay = head !== undefined && head !== tail.replace('<', '>');
      const cost = costIn(shownText(take(TEXT_AFTER_LINK)?.[1] ?? within ?? ''), line);
      const after = group();
      const isInvisible = stroke.startsWith('~');
      for (const from of isInvisible ? [] : before)
        for (const to of after) assertRoom(0, edges.push({ from, to, cost, isOneWay, line }));
      before = after;
    }
    if (!take(END_OF_STATEMENT)) fail('link');
  }

  while (take(/[\s;]*/y) && at < text.length) {
    if (take(HEADER)) throw secondGraph(lineAt(at));
    const drawing = take(LONE_KEYWORD) ?? take(DRAWING);
    if (drawing) subgraphs.add(SUBGRAPH_ID.exec(drawing[0])?.[1]);
    else chain();
  }
  const joined = edges.find(({ from, to }) => subgraphs.has(from) || subgraphs.has(to));
  if (joined) throw new InputError(msg('mermaid.subgraphEnd'), joined.line);
  return { nodes: [...nodes.values()], edges, notes: [msg('mermaid.read')] };
}

/** Mermaid writes entities as `#quot;` and `#35;`, and Markdown between backticks. */
function shownText(label: string): string {
  const plain = label
    .trim()
    .replace(/^"([^]*)"$/, '$1')
    .replace(/^`([^]*)`$/, (_, markdown: string) => markdown.replaceAll('*', ''))
    .replace(/&?#(\w{1,7});/g, (_, code) => (/^(\d|x)/.test(code) ? `&#${code};` : `&${code};`));
  return withoutTags(plain);
}
