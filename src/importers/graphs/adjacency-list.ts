// A node and its neighbours on each line, after a colon or an arrow: `A: B C` or `A -> B(5), C(2)`.
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import { isUneven } from '../arithmetic.ts';
import { FIT, type Fit } from '../importer.ts';
import type { Source } from '../source.ts';
import type { Line } from '../text.ts';
import { statedDirection } from './direction.ts';
import { bodyLines, topLines } from './graph-text.ts';
import { areMutual, assertRoom, type Edge, type ParsedGraph } from './parsed-graph.ts';
import { isAmount } from './numbers.ts';
import { isWordForTuple, withTuplesAsWords } from './tuple-names.ts';

const ENTRY = /^\s*(?:- )?["']?([^:=>{}"',;\t]{1,80}?)["']?\s{0,9}(?::|--?>|→|=>)(.*)$/;
const LIST = /^[^"]*(:|=>|(->|→)\s*(\[|[^"]*(, *\S|->)))|^"[^"\\]*":/;
const EDGE_WITH_COST = /( - |->).*: *[-−]?[\d.]+$|->[^,]*(\d,|\p{L}, )[-−]?\d+$/u;
const ITEM = /^(.+?) ?(?:\( ?([^()]*?) ?\)|[=:] ?(\S+))$/;
const NO_NEIGHBOUR = /^(-|none|null|nil|\/|∅|)$/i;
const LONGEST_ITEM = 80;

export const adjacencyList = { fit, list };

function fit(source: Source): Fit {
  const lines = listsIn(withTuplesAsWords(topLines(source)).lines);
  const entries = lines
    .map(({ text }) => ENTRY.exec(text.slice(0, 999)))
    .filter((entry) => entry !== null);
  const neighbours = entries.map(([, , rest]): string[] => rest.match(/[\p{L}\p{N}_]+/gu) ?? []);
  const lists = new Map(entries.map(([, name], i) => [name, neighbours[i]]));
  // `0 -> 1 2` may be an edge with a cost. Lists differ in length, or name each other.
  const areNumberLists =
    lists.size === entries.length &&
    entries.every(([, , rest]) => /^[\d\s]*$/.test(rest)) &&
    (isUneven(neighbours) || (neighbours.every(({ length }) => length > 1) && areMutual(lists)));
  const hasLists = entries.some(([text]) => LIST.test(text) && !EDGE_WITH_COST.test(text));
  if (entries.length * 2 <= lines.length || !(hasLists || areNumberLists)) return FIT.none;
  // A maze's rows may be labelled too, but they repeat their symbols.
  if (entries.some(([, , rest]) => /[#█]|\.\.|^\W*[01]{4}|^\W*[01](\W+[01]){3}\W*$/.test(rest)))
    return FIT.possible;
  const isJoined = entries.some(
    ([, , rest], i) => lists.has(rest.trim()) || neighbours[i].some((name) => lists.has(name)),
  );
  if (isJoined || entries.every(([, name]) => isWordForTuple(name))) return FIT.certain;
  return entries.every(([, name]) => name.length <= 2) ? FIT.likely : FIT.possible;
}

/** The lines below any titles. As in YAML, the lines indented under a bare `A:` are joined to it. */
function listsIn(lines: readonly Line[]): Line[] {
  const isTitle = ({ text }: Line): boolean =>
    /^\s*\d+\s*$/.test(text) ||
    (!ENTRY.test(text) && !/^\s*\S\S?(\s+\S\S?)*\s*$|[=[{]/.test(text)) ||
    /^\s*(\w+ )*(graph|list|adjacency)( \w+)*:\s*$/i.test(text.slice(0, 99));
  const first = lines.slice(0, 4).findIndex((line) => !isTitle(line));
  const lists: Line[] = [];
  let parent: string | undefined;
  for (const line of lines.slice(Math.max(0, first))) {
    const { text } = line;
    const isUnder = parent && (text.search(/\S/) > parent.search(/\S/) || /^\s*- /.test(text));
    const above = isUnder && !text.endsWith(':') ? lists.pop() : undefined;
    lists.push(
      above ? { ...above, text: `${above.text} ${text.replace(/^\s*(- )?/, '')},` } : line,
    );
    if (!above) parent = text.trimEnd().endsWith(':') ? text : undefined;
  }
  return lists;
}

function list(source: Source): ParsedGraph {
  const { lines: all, restored } = withTuplesAsWords(bodyLines(source));
  const lines = listsIn(all);
  assertRoom(0, lines.reduce((letters, { text }) => letters + text.length, 0) / LONGEST_ITEM);
  const entries = lines.map(({ text, number: line }) => {
    const [, name, rest] = ENTRY.exec(text.replace(/\s+/g, ' ')) ?? [];
    if (name === undefined) throw new InputError(msg('adjacencyList.badLine'), line);
    const plain = rest
      .trim()
      .replace(/^[[{](.*)[\]}],?$/, '$1')
      .replace(/["']/g, '')
      .replace(/(^|[,;] ?| )[([]([^[\](),]+), ?([^[\](),]+)[)\]]/g, '$1$2($3)');
    return { name, rest: plain.trim(), line };
  });
  const known = new Set(entries.map(({ name }) => name));
  // In `1: 2,4 3,9` a comma comes before a cost, and spaces separate the neighbours.
  const PAIRS = /^([^\s,]+,[-−]?[\d.]+( |$))*$/;
  const hasPairs =
    entries.every(({ rest }) => PAIRS.test(rest)) && entries.some(({ rest }) => rest.includes(' '));
  const hasCommas = !hasPairs && entries.some(({ rest }) => /[,;]/.test(rest));
  const stated = statedDirection(source);
  const isOneWay = stated ?? true;
  const edges = entries.flatMap(({ name: from, rest, line }) => {
    const items =
      hasCommas || known.has(rest) || /->|→/.test(rest)
        ? rest.split(/[,;→]|--?>/)
        : (rest.replaceAll(',', '=').match(/[^\s(]+(?: ?\([^()]*\))?/g) ?? []);
    return items
      .map((item) => item.trim())
      .filter((item) => known.has(item) || !NO_NEIGHBOUR.test(item))
      .map((item): Edge => {
        const [, to = item, inBrackets, after] =
          known.has(item) || item.length > LONGEST_ITEM
            ? []
            : (ITEM.exec(item) ?? /^(.+?) ([-−]?[\d.]+)$/.exec(item) ?? []);
        if (isAmount(to) && (!isAmount(from) || /^[-−]/.test(to)) && !known.has(to))
          throw new InputError(msg('adjacencyList.nodeOrCost', { to }), line);
        const cost = inBrackets ?? after;
        return {
          from: restored(from),
          to: restored(to),
          cost: cost && restored(cost),
          isOneWay,
          line,
        };
      });
  });
  const notes = [msg('adjacencyList.read', { isOneWay })];
  if (lines[0].number > all[0].number)
    notes.push(msg('adjacencyList.firstLine', { line: lines[0].number }));
  const nodes = entries.map(({ name, line }) => ({ name: restored(name), line }));
  return { nodes, edges, notes, mayBeUndirected: !stated, isByNode: true };
}
