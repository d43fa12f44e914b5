// Decides whether `(0, 1)` is a node. It may also be an edge, or a neighbour with its cost.
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import { cached } from '../../worlds/cached.ts';
import type { Graph } from '../../worlds/graph/graph.ts';
import { FIT, type Importer } from '../importer.ts';
import { isDictionary, type Value } from '../literal.ts';
import { Source } from '../source.ts';
import { rewritten, tidied, type Line } from '../text.ts';
import { topLines } from './graph-text.ts';
import { isAmount } from './numbers.ts';
import { MAZE_NAME, topProgram, type Program } from './program.ts';
import { headedEnds } from './titles.ts';
import { isTupleName, partsIn, TUPLE, tupleName } from './tuple-names.ts';

const pattern = (...forms: string[]): RegExp => new RegExp(forms.join('|'), 'u');
const FIRST = String.raw`^\s*(?:\d+[.)] +|[*•|-] +)?${TUPLE}`;
const ARROW = String.raw`\s*(?:[-–—<>=→←↔》]{1,4}|-+ ?\(?-?[\d.]+\)? ?-+>?)\s*`;
const GAP = String.raw`[\s,;|]{1,20}`;
const COST = String.raw`[-−]?\.?\d`;
/** On these lines, the first tuple can only be a node. */
const NODE_LINE = pattern(
  String.raw`${FIRST}(?:${ARROW}|\s*:\s*)[[{(]{0,2}${TUPLE}`,
  String.raw`${FIRST}(?:\s*(?:->|→)\s*\p{L}|${ARROW}\p{L}+\s*$)`,
  String.raw`(?:${FIRST}|^\s*\(${TUPLE})${GAP}${TUPLE}(?:${GAP}|: ?)(?:${COST}|\{)`,
);
const NODE_IN_CODE = pattern(
  String.raw`\w\[${TUPLE}\] ?= ?[[{]\(?${TUPLE}`,
  String.raw`[aA]dd_?[eE]dge\(${TUPLE}, ?${TUPLE}`,
  String.raw`\(${TUPLE}, ?${TUPLE}\) ?:`,
);
/** A chain may be a path or a list of neighbours, and no format has the word `to`. */
const UNCLEAR_LINE = pattern(
  String.raw`${FIRST}${ARROW}${TUPLE}(?:${GAP}${TUPLE})?${ARROW}${TUPLE}`,
  String.raw`${FIRST} to ${TUPLE}`,
);
const COST_OUTSIDE = pattern(String.raw`^\s*(?=\()${TUPLE}(?:${ARROW}|[\s,;:]+)${COST}[\d.,]*\s*$`);
const TUPLES_ONLY = pattern(String.raw`^[\s|]*\(?(?:${TUPLE}[\s,;|]*)+\)?[\s,]*$`);
const HAS_TUPLE = pattern(TUPLE);
/** Strings are matched to pass over them. After a word, brackets are a call or an index. */
const STRING_OR_TUPLE = new RegExp(
  String.raw`"[^"\r\n]{0,999}"|'[^'\r\n]{0,999}'|(?<![\p{L}\d_])(${TUPLE})`,
  'gu',
);

/** True if tuples are nodes, false if they are not, and an error if the file does not show which. */
type Verdict = boolean | InputError;
/** The parts of each tuple in each row. */
type Rows = string[][][];

const unclearAt = (line: number): InputError =>
  new InputError(msg('graphFile.unclearTuples'), line);

const verdictOn = cached((source: Source): Verdict => {
  const program = topProgram(source);
  const all = rewritten(topLines(source), (text) => text.slice(0, 300));
  const lines = all.filter(({ text }) => HAS_TUPLE.test(text));
  const lineLike = (form: RegExp): Line | undefined => lines.find(({ text }) => form.test(text));
  if (lineLike(NODE_IN_CODE)) return true;
  if (program && isDictionary(program.value)) return verdictOnDictionary(program.value);
  // Beside the rows of a maze, tuples are its start, its goal or a path.
  const drawn = all.filter(({ text }) => !/\p{L}{2}|[()[\]{}]/u.test(text));
  if (drawn.length < Math.max(2, lines.length)) {
    const unclear = lineLike(UNCLEAR_LINE);
    if (unclear) return unclearAt(unclear.number);
    if (lineLike(NODE_LINE)) return true;
  }
  if (!program) return false;
  const isLoose = program.name === '' && (!program.value.opening || program.secondGraph);
  if (!isLoose) return verdictOnList(program);
  const costed = drawn.length < lines.length && lineLike(COST_OUTSIDE);
  if (costed) return new InputError(msg('graphFile.costAfterTuple'), costed.number);
  return verdictOnLines(all);
});

/** The file with its tuples in quotes if they are nodes, so that each format reads them as names. */
const withTuplesQuoted = cached((source: Source): Source => {
  if (verdictOn(source) !== true) return source;
  const text = tidied(source.text).replace(STRING_OR_TUPLE, (all, tuple?: string) =>
    // The line breaks stay, for the line numbers in messages.
    tuple ? `"${tupleName(tuple)}"${tuple.replace(/[^\r\n]/g, '')}` : all,
  );
  return new Source(text, source.mayBeGarbled);
});

/** Makes a graph importer take tuples as names, where the file shows that they are nodes. */
export function withTupleNodes({ kind, fit, read }: Importer): Importer {
  return {
    kind,
    fit: (source, settings) => fit(withTuplesQuoted(source), settings),
    read(written, settings) {
      const source = withTuplesQuoted(written);
      const readings = read(source, settings);
      if (source !== written) assertOneLength((readings[0].board as Graph).vertices);
      return readings;
    },
  };
}

/** Beside `(0, 0)`, the last number of `(0, 1, 5)` may be a cost. */
function assertOneLength(nodes: readonly { name: string }[]): void {
  const [one, ...rest] = nodes.map(({ name }) => name).filter(isTupleName);
  const other = rest.find((name) => name.split(',').length !== one.split(',').length);
  if (other) throw new InputError(msg('graphFile.unevenTuples', { one, other }));
}

/** A format that only refuses, so that no other guesses what the tuples are. */
export const unclearTuples = {
  fit: (source: Source) => (verdictOn(source) instanceof InputError ? FIT.certain : FIT.none),
  list(source: Source): never {
    throw verdictOn(source);
  },
};

/** Lines such as `(0, 0) (0, 1)`. Nodes repeat from line to line, and edges do not. */
function verdictOnLines(all: readonly Line[]): Verdict {
  const lines = all.filter(({ text }) => TUPLES_ONLY.test(text));
  const rows = lines.map(({ text }) =>
    Array.from(text.matchAll(STRING_OR_TUPLE), ([tuple]) => partsIn(tuple)),
  );
  if (!rows.some((row) => row.length > 1)) return false;
  const unclear = unclearAt(lines[0].number);
  const repeats = repeatsIn(rows);
  if (rows.some((row) => row.length !== 2)) return repeats * 4 >= rows.flat().length && unclear;
  const above = all[all.indexOf(lines[0]) - 1]?.text.trim() ?? '';
  if (headedEnds(above.split(/[\s,;|]+/))) return true;
  if (repeats === 0) return rows.flat().some(([from, to]) => from === to) && unclear;
  return (repeats >= rows.length - 1 && !mayBeLists(rows)) || unclear;
}

/** `[((0, 0), (0, 1)), …]` has the shape of adjacency lists in which each node has two neighbours. */
function verdictOnList({ name, value }: Program): Verdict {
  const items = value.items!;
  if (MAZE_NAME.test(name) && !/edge|graph/i.test(name)) return false;
  const hasTupleSource = (item: Value): boolean =>
    item.items!.some((each) => /^(source|from)$/i.test(each.key?.text ?? '') && isTuple(each));
  if (items.some(hasTupleSource)) return true;

  // The last item of a long list may be cut short.
  const whole = items.length > 999 ? items.slice(0, -1) : items;
  const tuples = whole.map((item) => item.items!.filter((each) => !each.key && isTuple(each)));
  if (tuples.some((row) => row.length !== 2) || /adj|neighbo/i.test(name)) return false;
  if (whole.some((item) => item.items!.length > 2)) return true;
  const rows = tuples.map((row) => row.map(partsOf));
  if (areMutual(rows)) return false;
  // Python prints an edge as a tuple, and a node's neighbours as a list.
  const areTuples = items[0].opening === '(';
  const isOdd = rows.some(hasOddNeighbour);
  if (!/edge/i.test(name)) {
    if (!rows.flat(2).every(isAmount)) return false;
    if (areTuples && !mayBeLists(rows)) return true;
    const isUnclear = areTuples || isOdd || repeatsIn(rows) > 0;
    return isUnclear && new InputError(msg('programFile.mayBeEdges'), value.line);
  }
  if (areTuples || isOdd || !mayBeLists(rows)) return true;
  return repeatsIn(rows) > 0 && unclearAt(value.line);
}

/** `{(0, 1): 5}` gives the costs of edges, and `{(0, 0): [(0, 1)]}` the neighbours of nodes. */
function verdictOnDictionary({ items: entries = [], line }: Value): Verdict {
  if (!entries.some(({ key }) => isTuple(key))) return false;
  const isNeighbour = (item: Value): boolean =>
    item.key ? isTuple(item.key) : isTuple(item) || (item.items?.some(isTuple) ?? false);
  if (entries.some(({ items = [] }) => items.some(isNeighbour))) return true;
  const keys = new Set(entries.map(({ key }) => String(partsOf(key!))));
  const leadsToKey = entries.some((entry) => isTuple(entry) && keys.has(String(partsOf(entry))));
  return leadsToKey && unclearAt(line);
}

const isTuple = (value?: Value): boolean =>
  /^[([]$/.test(value?.opening ?? '') &&
  value!.items!.length > 1 &&
  value!.items!.every(({ text, key }) => text !== undefined && !key);

const partsOf = ({ items = [] }: Value): string[] => items.map(({ text = '' }) => text);

const repeatsIn = (rows: Rows): number =>
  rows.flat().length - new Set(rows.flat().map(String)).size;

/** As the list of a node's neighbours, the row would have that node, or one neighbour twice. */
const hasOddNeighbour = ([[first], [second]]: string[][], node: number): boolean =>
  first === second || [first, second].includes(String(node));

/** Whether each row could be the (neighbour, cost) pairs of one node, counted from 0. */
const mayBeLists = (rows: Rows): boolean =>
  rows.every(([[first], [second]]) => first !== second) &&
  rows.flat().every((parts) => parts.length === 2 && Object.hasOwn(rows, parts[0]));

/** Whether each neighbour lists the node too, at the same cost. */
const areMutual = (rows: Rows): boolean =>
  rows.every(
    (row, node) =>
      !hasOddNeighbour(row, node) &&
      row.every(([to, cost]) => rows[+to]?.some((back) => +back[0] === node && back[1] === cost)),
  );
