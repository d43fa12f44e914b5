// Our own format: an edge, a node, a start or a goal on each line.
import { inLatin } from '../../core/alphabets.ts';
import { atLine, InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import { FIT, type Fit, type Settings } from '../importer.ts';
import type { Source } from '../source.ts';
import type { Line } from '../text.ts';
import { translatedEnd } from '../translated-ends.ts';
import { allLines, isEnding, plainLine, topLines, unquoted } from './graph-text.ts';
import { nameOf, readStatement, type EdgeStatement } from './lines.ts';
import { withDecimalPoint } from './numbers.ts';
import type { Edge, End, ListedNode, ParsedGraph } from './parsed-graph.ts';
import { graphImporter } from './readings.ts';
import { isWordForTuple, withTuplesAsWords } from './tuple-names.ts';
import { withPlainSigns } from './wide-signs.ts';

const NAME = '(?:"[^"]+"|[\\p{L}\\p{N}][^"#|<>→←↔,;\\t]*?)';
/** A hyphen after a space and before a digit is a minus sign. */
const ARROW = '(?:-(?! ?[\\d.]+$)|(?<! )-|- |--|--?>|<--?>?|[–—→←↔])';
const EDGE = new RegExp(`^\\s*${NAME}\\s*${ARROW}\\s*${NAME}(?:,?\\s+\\S+)?\\s*$`, 'u');
/** With a plain hyphen, `Cluj-Napoca Arad 5` is a row of a table. */
const HYPHEN_IN_NAME = /^\s*(\S+\s+\S*[^\s-]-[^\s->]|\S*[^\s<-]-[^\s->]\S*\s+[^\s\d(<→←↔–—−-])/;
const MANY_HYPHENS = /^\S*-\S*-\S*-\S*$|(^| )-( .*)? -( |$)/;
const SETTING = /^\s*(node\s+[^\s[{]+\s*$|[^=([{]*\s(estimate|at|side|order)=)/;
const NUMBERED = /^(.*) (\d+)$/;
const COMMENT = /^\s*(#|\/\/)/;
const TITLE = /^(?!(start|goal|node|no goal)\b)([\p{L} ]{2,} \d*|[\p{L} ]{4,}:?)$/iu;

export const ownGraph = graphImporter({ fit, list });

function fit(source: Source, { as }: Settings): Fit {
  const sample = withTuplesAsWords(topLines(source))
    .lines.map(({ text }) => unquoted(withPlainSigns(text.slice(0, 1000))).slice(0, 300))
    .filter((text) => !translatedEnd(text));
  const edges = sample.filter(
    (text) =>
      EDGE.test(text) &&
      !MANY_HYPHENS.test(text.trim()) &&
      (/\s-\s|[>→←↔]|--/.test(text) || !HYPHEN_IN_NAME.test(text)),
  );
  if (edges.some(isWordForTuple)) return FIT.certain;
  const settings = sample.filter((text) => SETTING.test(text));
  const hasEnds = /^[ \t]*(start|goal):?[ \t]+[^\s=]/im.test(source.text.slice(0, 9999));
  if (settings.length > 0 && (edges.length + settings.length) * 2 > sample.length)
    return FIT.certain;
  // A heading or a sentence may have a dash in it.
  if (sample.length === 1 && !hasEnds && /^(\S+ ){3}.*- \D+$/.test(sample[0])) return FIT.possible;
  // The comma in `A-B 1,5` would make it a row of a table, with a node called `A-B`.
  if (edges.length * 2 > sample.length)
    return edges.some((text) => /\s-\s|>|-\S+ +\d+,\d+\s*$/u.test(text)) ? FIT.certain : FIT.likely;
  // Half of the lines may be a title or a mistake, and a graph may have no edges yet.
  if (edges.some((text) => /\s-\s|->/.test(text)) && edges.length * 2 === sample.length)
    return FIT.likely;
  if (hasEnds && sample.length > 0 && sample.every((text) => /^\s*[\p{L}"]\S*\s*$/u.test(text)))
    return FIT.likely;
  return hasEnds || edges.length > 0 || (as === 'graph' && sample.length > 0)
    ? FIT.possible
    : FIT.none;
}

function list(source: Source): ParsedGraph {
  const all = allLines(source);
  const lines = all.filter(({ text }) => !COMMENT.test(text)).map(plainLine);
  const comments = all.flatMap(({ text }) => (COMMENT.test(text) ? text.trim() : []));
  const hasTitle = lines.length > 2 && isTitle(lines[0].text.trim(), lines.slice(1));
  const statements = lines.slice(Number(hasTitle)).map(({ text, number: line }) => ({
    ...atLine(line, () => readStatement(withPlainSigns(text.trim()))),
    line,
  }));
  /** The names written where no cost can follow, which settle whether `Room 2` is a name. */
  const certain = new Set(statements.map((each) => ('left' in each ? each.left.text : each.name)));

  /** `Room`, if there is a `Room 1`. */
  const stems = new Set([...certain].map((name) => NUMBERED.exec(name ?? '')?.[1]));

  const [nodes, edges, ends]: [ListedNode[], Edge[], End[]] = [[], [], []];
  for (const statement of statements) {
    const { line } = statement;
    if ('role' in statement) ends.push(statement);
    else if (!('left' in statement)) nodes.push(statement);
    else {
      const { name, cost } = atLine(line, () => rightOf(statement, certain));
      atLine(line, () => assertNoSpacedDecimal(statement, name, certain, stems));
      const names = [statement.left.text, name];
      nodes.push(...names.map((each) => ({ name: each, line })));
      const [from, to] = /^(<--?|←)$/.test(statement.arrow) ? names.reverse() : names;
      edges.push({ from, to, cost, isOneWay: /^(--?>|<--?|[→←])$/.test(statement.arrow), line });
    }
  }
  const notes = hasTitle ? [msg('graphLine.title', { line: lines[0].number })] : [];
  return { nodes, edges, ends, notes, comments, keepsArrows: true };
}

function isTitle(text: string, rest: readonly Line[]): boolean {
  if (!TITLE.test(text) || isEnding(text)) return false;
  // `Цель работы` is a title, and `цель Тверь` is meant as a goal.
  const name = translatedEnd(text)?.name;
  return !name || !rest.some((line) => inLatin(line.text).includes(inLatin(name)));
}

type Target = { name: string; cost?: string };

/** The one name after an edge's arrow, and any cost. */
function rightOf(edge: EdgeStatement, certain: Set<string>): Target {
  const { name, cost } = splitCost(edge, certain);
  const parts = name.split(/,? |,/);
  const isList = name.includes(',') || parts.every((part) => certain.has(part));
  if (parts.length > 1 && isList && !edge.right[0].isQuoted && !certain.has(name))
    throw new InputError(msg('graphText.severalNodes', { name }));
  return { name, cost: cost && withDecimalPoint(cost) };
}

/** In `A - B 1, 5`, the node is `B 1` only if the graph has that name or one like it, and has no `B`. */
function assertNoSpacedDecimal(
  { right, spacedDecimal: text }: EdgeStatement,
  name: string,
  certain: Set<string>,
  stems: Set<string | undefined>,
): void {
  // In `1 - 2, 5`, the first number is all of the name.
  if (!text || right[0].isQuoted || /^[-−]?\d+$/.test(name)) return;
  const [, stem] = NUMBERED.exec(name) ?? [];
  const isName = certain.has(name) || (stem !== undefined && stems.has(stem));
  if (!isName || certain.has(stem)) throw new InputError(msg('graphText.spacedCost', { text }));
}

function splitCost({ left, right }: EdgeStatement, certain: Set<string>): Target {
  const last = right.at(-1)!;
  const mayBeCost = right.length > 1 && !last.isQuoted && /^\(?[-+−–]?\.?\d/.test(last.text);
  if (!mayBeCost) return { name: nameOf(right) };
  const name = nameOf(right.slice(0, -1));
  if (right[0].isQuoted) return { name, cost: last.text };

  const whole = nameOf(right);
  const [isWhole, isPart] = [certain.has(whole), certain.has(name)];
  if (isWhole && !isPart) return { name: whole };
  const [spaced] = /(?<= )[-−]?[1-9]\d{0,2}( \d{3})+([.,]\d+)?$/.exec(whole) ?? [];
  if (spaced && !isPart && !/ \d+$/.test(left.text))
    throw new InputError(msg('graphText.spacedCost', { text: spaced }));
  // In `A - B 1, 5`, the node is not `B 1` if the graph has a `B`.
  const [, stem, digits] = NUMBERED.exec(name) ?? [];
  if (!isPart && certain.has(stem))
    throw new InputError(
      msg('graphText.twoNumbers', { name: stem, first: digits, second: last.text }),
    );
  const namesHaveNumbers = !left.isQuoted && / \d+$/.test(left.text) && !/ \d+$/.test(name);
  if (!isWhole && (isPart || !namesHaveNumbers)) return { name, cost: last.text };
  throw new InputError(msg('graphText.nameOrCost', { whole }));
}
