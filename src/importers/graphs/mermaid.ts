// The nodes and edges of a Mermaid flowchart. All that concerns drawing is passed over.
import { InputError } from '../../core/input-error.ts';
import type { Source } from '../source.ts';
import { withoutTags } from './attributes.ts';
import { assertRoom, type Edge, type ListedNode, type Listing } from './listing.ts';
import { diagramOf, fitBy, secondGraph } from './marked-text.ts';
import { costReader } from './numbers.ts';
import { graphImporter } from './readings.ts';

const HEADER =
  /(?:[Gg]raph|[Ff]lowchart(?:-elk)?)[ \t]+(?:T[BD]|BT|RL|LR|t[bd]|bt|rl|lr)(?=[ \t]*(?:;|%%|$)|[ \t].{0,99}--)/my;
/** With no direction, the keyword may be the title of another format, so a link must follow. */
const BARE_HEADER =
  /(?:graph|flowchart)(?=[ \t]*(?:;|$)(?!\s*[[{])[^]{0,2000}?(?:-->|[^|:-]---[^-]|==>|-\.-))/;
const OPENING = new RegExp(`^[ \\t]*(?:${HEADER.source}|${BARE_HEADER.source})`, 'm');
const QUOTE_OR_COMMENT = /("[^"]*")|%%\{[^%]*\}%%|%%.*/g;
const DRAWING =
  /accDescr\s*\{[^}]*\}|acc(?:Title|Descr) *:.*|(?:end|subgraph)(?=[ \t]*(?:[;\n]|$))|(?:style|classDef|class|click|linkStyle|subgraph|direction)[ \t]+(?![-=~<&\s])(?:"[^"]*"|[^;\n]){1,9999}/y;

const ID = /[\p{L}\p{M}\p{N}_']{1,999}(?:[-.][\p{L}\p{M}\p{N}_]{1,99}){0,99}/uy;
const QUOTED_SHAPE = /[[({>][[({/\\]{0,2} *"([^"]*)" *[\])}/\\]{1,3}/y;
/** Brackets that hold at most one more level of their own kind. */
const BARE_SHAPE =
  /(?:\[\[?|>)(?:[^[\]\n]|\[[^[\]\n]*\]){0,999}\]\]?|\({1,3}(?:[^()\n]|\([^()\n]*\)){0,999}\){1,3}|\{\{?[^{}\n]*\}\}?/y;
const WRAPPED = /^(?:[[>](.*)\]|\((.*)\)|\{(.*)\}|[/\\](.*)[/\\])$/;
const PROPERTIES = /@\{(?:"[^"]*"|[^"}]){0,999}\}/y;
const LINE = String.raw`-{2,99}[-xo>]|={2,99}[=xo>]|-?\.{1,99}-[xo>]?|~{3,99}`;
/** Its id, its tail, any text within it, and its line with the head. An `x` that begins a line is a node. */
const LINK = new RegExp(
  String.raw`(?:[ \t]*|\s+(?![xo\s]))(?:(\w+)@)?([<xo]?)(?:(?:--|==|-\.)[ \t]{0,99}("[^"]*"|(?:(?!--).){1,200}?)[ \t]{0,99})??(${LINE})`,
  'y',
);
const LINK_TEXT = /[ \t]*\|("[^"]*"|[^|\n]*)\|/y;

export const mermaid = graphImporter({ fit: fitBy(OPENING), list });

function list(source: Source): Listing {
  const { text: written, lineAt } = diagramOf(source, OPENING);
  const text = written.replace(QUOTE_OR_COMMENT, (all, quote) => quote ?? ' '.repeat(all.length));
  const nodes = new Map<string, ListedNode>();
  const edges: Edge[] = [];
  const [linkIds, subgraphs] = [new Set<string>(), new Set<string | undefined>()];
  const costIn = costReader();
  let at = OPENING.exec(written)?.[0].length ?? 0;

  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) at = pattern.lastIndex;
    return found;
  }

  function fail(wanted: string): never {
    const found = text.slice(at, at + 20).split('\n')[0];
    const place = found.trim() ? `at "${found.trim()}"` : 'at the end';
    throw new InputError(`expected ${wanted} ${place}.`, lineAt(at));
  }

  function node(): string {
    const line = lineAt(at);
    const [name] = take(ID) ?? fail('a node');
    const label =
      take(QUOTED_SHAPE)?.[1] ??
      unwrapped(take(BARE_SHAPE)?.[0]) ??
      take(PROPERTIES)?.[0].match(/\blabel: *("[^"]*"|[^,}\n]*)/)?.[1];
    if (/[[({]/.test(text[at] ?? '')) fail('a label whose brackets are closed');
    take(/:::\w+(?:-\w+){0,99}/y);
    if (!linkIds.has(name) && (label || !nodes.has(name)))
      nodes.set(name, { name, line, label: label && shownText(label) });
    assertRoom(nodes.size, 0);
    return name;
  }

  function group(): string[] {
    const names = [node()];
    while (take(/[ \t]*&\s*/y)) names.push(node());
    return names;
  }

  function chain(): void {
    let before = group();
    for (let link = take(LINK); link; link = take(LINK)) {
      const [, id, tail, within, arrow] = link;
      const [line, head] = [lineAt(at), arrow.match(/[xo>]$/)?.[0]];
      if (tail === '<' && !head)
        throw new InputError('a link cannot point only backwards. Write B --> A.', line);
      const isOneWay = head !== undefined && head !== tail.replace('<', '>');
      const cost = costIn(shownText(take(LINK_TEXT)?.[1] ?? within ?? ''), line);
      // In `a---x`, the `x` may be meant as a node, so the next line must not complete the link.
      take(/[xo]/.test(arrow) ? /[ \t]*/y : /\s*(?=\S)/y);
      const after = group();
      // An invisible link only places the nodes.
      for (const from of arrow.startsWith('~') ? [] : before)
        for (const to of after) assertRoom(0, edges.push({ from, to, cost, isOneWay, line }));
      linkIds.add(id);
      before = after;
    }
    if (!take(/[ \t]*(?:[;\n]|$)/y)) fail('a link such as -->');
  }

  while (take(/[\s;]*/y) && at < text.length) {
    if (take(HEADER)) throw secondGraph(lineAt(at));
    const drawing = take(DRAWING);
    if (drawing) subgraphs.add(/^subgraph\s+([^\s[]+)/.exec(drawing[0])?.[1]);
    else chain();
  }
  const notes = ["Read as a Mermaid flowchart. An edge's cost is its text, if that is a number."];
  const linked = [...nodes.keys()].find((name) => subgraphs.has(name));
  if (linked) notes.push(`The subgraph ${linked} is read as a node, apart from the nodes in it.`);
  return { nodes: [...nodes.values()], edges, notes };
}

/** The text within the brackets of a shape, such as `((A))` or `[/A/]`. */
function unwrapped(shape: string | undefined): string | undefined {
  const inner = shape && WRAPPED.exec(shape)?.slice(1).join('');
  return inner === undefined || inner === shape ? shape : unwrapped(inner);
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
