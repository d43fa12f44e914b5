// What one line of our own format says, before its names are known to be nodes.
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import { checkedName, type Vertex } from '../../worlds/graph/graph.ts';
import { reworded } from '../text.ts';
import { assertNoTranslatedEnd } from '../translated-ends.ts';
import type { End } from './parsed-graph.ts';
import { readCoordinate, readEstimate, withDecimalPoint } from './numbers.ts';

type Statement = End | Vertex | EdgeStatement;

export interface EdgeStatement {
  readonly left: Word;
  readonly arrow: string;
  /** All that follows the arrow, which may or may not end in a cost. */
  readonly right: readonly Word[];
  /** The end of the line, if that may be a decimal with a space in it, such as `1, 5`. */
  readonly spacedDecimal?: string;
}

interface Word {
  readonly text: string;
  readonly isQuoted: boolean;
}

const LONGEST_LINE = 1000;
const ARROW = /^(--?|--?>|<--?|<->|[–—→←↔])$/;
const WORD = /"((?:[^"\\]|\\.)*)"|<->|--?>|<--?|[→←↔]|(?:(?!--?>|<-)[^\s"→←↔])+|"/g;
const QUOTED = /"(?:[^"\\]|\\.)*"/g;
const SPACED_DECIMAL = /(?<=[\s:(,])[-−]?\d+(?: +[,.] *|[,.] +)\d+(?=\)?$)/;
const SETTING = /^(\w+)=(.*)$/;
/** Other ways to write an edge: in a numbered list, with its cost in the arrow, or with that set apart. */
const REWORDINGS: [RegExp, string][] = [
  [/^(?:\d+[.)]|[*•-]) +(?=\S.*(?: - |->))/, ''],
  [/ *-+ ?\(?((?:(?<=\()-|−)?\d[\d.]*(?:,\d+)?)\)?(?! -[\d.]) ?-+(>?) *(.+)/, ' -$2 $3 $1'],
  [/( - .*|->.*?)(?: *: *|, +| +\()([-−]?[\d.]+)\)?$/, '$1 $2'],
  [/( - .*?|->.*?) *: *([-−]?\d+,\d+)$/, '$1 $2'],
];
export const GRAPH_HELP = msg('graphLine.help');

export function readStatement(text: string): Statement {
  // A node's order is as long as its list of neighbours.
  if (text.replace(/ order=[\d,]{1,25000}/, '').length > LONGEST_LINE)
    throw new InputError([msg('graphLine.tooLong'), GRAPH_HELP]);
  const words = wordsOf(inUsualForm(text));
  const isBare = (pattern: RegExp) => (word: Word) => !word.isQuoted && pattern.test(word.text);

  const arrows = words.filter(isBare(ARROW));
  const settings = words.filter(isBare(SETTING));
  if (arrows.length > 1) throw new InputError(msg('graphLine.severalEdges'));
  if (arrows.length === 1) {
    const at = words.indexOf(arrows[0]);
    if (at === 0 || at === words.length - 1)
      throw new InputError([msg('graphLine.oneEnd'), GRAPH_HELP]);
    if (settings.length > 0)
      throw new InputError([msg('graphLine.edgeSetting', { text: settings[0].text }), GRAPH_HELP]);
    const left = { text: nameOf(words.slice(0, at)), isQuoted: words[0].isQuoted };
    const [spacedDecimal] = SPACED_DECIMAL.exec(text) ?? [];
    return { left, arrow: arrows[0].text, right: words.slice(at + 1), spacedDecimal };
  }

  const keyword = words.length > 1 && !words[0].isQuoted ? words[0].text.toLowerCase() : '';
  const named = words.filter((word) => !settings.includes(word));
  if (settings.length > 0 || keyword === 'node') {
    const name = nameOf(keyword === 'node' && named.length > 1 ? named.slice(1) : named);
    if (words.indexOf(settings[0]) < named.length && settings.length > 0)
      throw new InputError(msg('graphLine.notASetting', { text: words.at(-1)!.text }));
    return { name, ...readSettings(settings) };
  }
  if (/^(start|goal):?$/.test(keyword))
    return { role: keyword.replace(':', '') as 'start' | 'goal', name: nameOf(words.slice(1)) };
  if (/^no goal$/i.test(text)) return { role: 'no goal', name: '' };
  // No other line has a lone hyphen, but for a cost's sign, so this is an edge written tightly.
  if (/^[^-"]+(?<!\s)-[^-"]+( -[\d.,]+)?$/.test(text))
    return readStatement(text.replace('-', ' - '));
  assertNoTranslatedEnd(text);
  const values = { text: text.slice(0, 40) };
  const mayBeName = words.length === 1 || /^\p{L}{2,}( \p{L}{2,}){1,2}$/u.test(text);
  const advice = mayBeName ? [msg('graphLine.loneNode', values), GRAPH_HELP] : [GRAPH_HELP];
  throw new InputError([msg('graphLine.unknown', values), ...advice, msg('graphLine.endsHelp')]);
}

/** Rewords the line, but not the names that it has in quotes. */
function inUsualForm(text: string): string {
  const names: string[] = text.match(QUOTED) ?? [];
  return reworded(text.replace(QUOTED, '""'), REWORDINGS).replace(QUOTED, () => names.shift()!);
}

function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ([whole, quoted]) => {
    if (whole === '"') throw new InputError(msg('graphLine.openQuote'));
    return { text: quoted?.replace(/\\(.)/g, '$1') ?? whole, isQuoted: quoted !== undefined };
  });
}

export function nameOf(words: readonly Word[]): string {
  if (words.length > 1 && words.some((word) => word.isQuoted))
    throw new InputError([msg('graphLine.partlyQuoted'), GRAPH_HELP]);
  return checkedName(words.map((word) => word.text).join(' '));
}

function readSettings(words: readonly Word[]): Omit<Vertex, 'name'> {
  const settings: { -readonly [Key in Exclude<keyof Vertex, 'name'>]?: Vertex[Key] } = {};
  for (const { text } of words) {
    const [, key, value] = SETTING.exec(text)!;
    if (Object.hasOwn(settings, key)) throw new InputError(msg('graphLine.keyTwice', { key }));
    if (key === 'estimate') settings.estimate = readEstimate(withDecimalPoint(value));
    else if (key === 'side') settings.side = readSide(value);
    else if (key === 'order') settings.order = readOrder(value);
    else if (key !== 'at') throw new InputError(msg('graphLine.unknownKey', { key }));
    else {
      const [x, y, ...rest] = value.split(',');
      if (!y || rest.length > 0) throw new InputError(msg('graphLine.badPosition', { text }));
      settings.at = { x: readCoordinate(x), y: readCoordinate(y) };
    }
  }
  return settings;
}

function readSide(value: string): Vertex['side'] {
  const side = value.toLowerCase();
  if (side === 'left' || side === 'right') return side;
  throw new InputError(msg('graphLine.badSide', { text: value.slice(0, 40) }));
}

/** The text counts from 1. */
function readOrder(value: string): number[] {
  const places = value.split(',').map((each) => (/^\d+$/.test(each) ? Number(each) - 1 : NaN));
  if (places.toSorted((one, other) => one - other).every((place, i) => place === i)) return places;
  throw new InputError(msg('graphLine.badOrder', { text: value.slice(0, 40) }));
}
