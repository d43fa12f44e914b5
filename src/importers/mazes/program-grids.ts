// Finds the grids in a program: lists of lists, lists of strings, and strings of several lines.
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import { cached } from '../../worlds/cached.ts';
import { MAX_SIDE } from '../../worlds/maze/grid.ts';
import { unquoted } from '../literal.ts';
import type { Source } from '../source.ts';
import { splitLines, type Line } from '../text.ts';
import { SAMPLE } from './fit.ts';
import { roleNamed } from './header.ts';
import { assertWithinLimit } from '../../worlds/maze/read-maze.ts';
import { proseTest } from './surroundings.ts';
import { MAX_LINES } from './drawing.ts';

const ITEM = /"[^"\\]"|'[^'\\]'|\d/gu;
/** Most of a large maze is runs of simple items, which are taken whole for speed. */
const RUN = `((?:(?:${ITEM.source})[ ,]+){4,${MAX_SIDE + 1}})`;
const LONG_STRING = /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|(?<=[=(] ?)`[^`]*`?/;
const STRING = /"(?:[^"\\\r\n]|\\.){0,9000}"|'(?:[^'\\\r\n]|\\.){0,9000}'/;
const COMMENT = /\/\*[^]*?(?:\*\/|$)|(?:\/\/|#|(?<![a-z)] ?)%).*/;
const OTHER = /\r\n?|[[\]{}();:=\n]|[^\s,[\]{}();:="'`]+/;
const TOKEN = new RegExp(
  `${RUN}|(${LONG_STRING.source})|(${COMMENT.source})|${STRING.source}|${OTHER.source}`,
  'gu',
);
/** A variable whose value the header takes, as in `rows = 5` or `WALL = 0`. */
const SETTING = /^((rows|height|cols|columns|width|(start|goal|end)_?(x|y|row|col)))$/i;
const DEEPEST = 50;
const MOST_ITEMS = MAX_SIDE * (MAX_SIDE + 9);
/** Of brackets, comments and the words of statements. */
const MOST_CODE = 100_000;

/** Items as they are written, with any quotes. */
interface Items {
  readonly items: string[];
  readonly line: number;
}

/** It has either rows of cells, or lines that have yet to be cut into cells. */
export interface Literal {
  /** Its variable, or else that of the nearest list around it. */
  readonly name: string;
  readonly line: number;
  readonly rows: Items[];
  readonly lines: Line[];
  /** It is a string of several lines, which may have a title. */
  readonly isLong?: boolean;
  /** The line of a bracket around it that is never closed. */
  unclosed?: number;
}

/** What has been read of one bracket, or of one statement in a block. */
interface Value {
  readonly name: string;
  /** Its items, cut where a line or a semicolon ends. */
  readonly parts: Items[];
  /** The lists that it holds, each in parts. */
  readonly rows: Items[][];
}

interface Bracket {
  readonly at: number;
  readonly line: number;
  readonly isIndex?: boolean;
  /** It holds statements or keys, and is not itself a list. */
  isBlock: boolean;
  value: Value;
  /** Its last two words, the latest first. */
  words: string[];
}

/** The grids in the first part of a file. They are not sure if rows are also drawn outside any bracket. */
export const sampledLists = cached(({ text: all }: Source): (Literal & { isSure: boolean })[] => {
  const text = all.slice(0, SAMPLE);
  if (!/["'`[{(]/.test(text)) return [];
  const isProse = proseTest(text);
  let depth = 0;
  const bare = text
    .replace(new RegExp(LONG_STRING, 'g'), '""')
    .split(/\r\n?|\n/)
    .map((line) => {
      const isOutside = depth <= 0 && !/[[\]{}()"'`]|\w *= *\w|^[\s/]*[#*]?\s*$/.test(line);
      depth += line.split(/[[{(]/).length - line.split(/[\]})]/).length;
      return (
        (isOutside && !isProse(line)) ||
        (depth <= 0 && /^\s*\[\d+,\]|^"[^"]*"[,;\t]["\d]/.test(line))
      );
    });
  const isSure = !bare.some((isBare, i) => isBare && bare[i + 1]);
  return literalsIn(text).found.map((each) => ({ ...each, isSure }));
});

/** `stated` are the comments and the values that may give a size, a legend, a start or a goal. */
export function literalsIn(text: string): { found: Literal[]; stated: Line[] } {
  const [found, stated]: [Literal[], Line[]] = [[], []];
  let [line, count, code, previous, wasIndex] = [1, 0, 0, '\n', false];
  const valueNamed = (name: string): Value => ({ name, parts: [{ items: [], line }], rows: [] });
  const open: Bracket[] = [{ at: 0, line, isBlock: true, value: valueNamed(''), words: [] }];
  const addStated = (words: string, number = line): unknown =>
    stated.length < 500 && stated.push({ text: words, number });

  function keep({ name, parts, rows }: Value): void {
    const lines = linesIn(parts);
    const table = rows.length === 1 ? rows[0] : rows.map(joined);
    if (table.length > 1) found.push({ name, line: table[0].line, rows: table, lines: [] });
    else if (lines.length > 1) found.push({ name, line: lines[0].number, rows: [], lines });
  }

  /** `row1 = …`, `maze[0] = …` and `maze.append(…)` go on with the same value. */
  function begin(bracket: Bracket, word: string, isNew: boolean): void {
    const name = word.replace(/^(row|line)_?\d*$|\.(append|push\w*|add)$/i, '$1');
    if (name === bracket.value.name && (!isNew || /^(row|line)$/i.test(name))) return;
    keep(bracket.value);
    bracket.value = valueNamed(name);
  }

  function close({ at, line: first, isIndex, isBlock, value }: Bracket, end: number): void {
    const outer = open.at(-1)!.value;
    const parts = value.parts.filter(({ items }) => items.length > 0);
    const items = parts.length === 1 ? parts[0].items : parts.flatMap((part) => part.items);
    const strings = /["']/.test(items[0]) ? items.filter(isString).length : 0;
    if (isIndex) return;
    if (isEnd(outer.name)) {
      const inside = end - at < 99 ? text.slice(at + 1, end) : '';
      if (!/[[({]/.test(inside)) addStated(`${outer.name} ${inside.replace(/\s+/g, ' ')}`, first);
    } else if (isBlock || (strings > 1 && strings * 2 >= items.length)) keep(value);
    // Whatever stands among the rows, such as NumPy's `...`, must be refused and not passed over.
    else if (value.rows.length > 1)
      keep({ ...value, rows: [...value.rows, ...parts.map((part) => [part])] });
    // A bracket around one row or one string is only a wrapper.
    else if (value.rows.length === 1) outer.rows.push(value.rows[0]);
    else if (strings === 1 && items.length < 3)
      outer.parts.at(-1)!.items.push(items.find(isString)!);
    else if (items.length > (text[at] === '(' ? 1 : 0)) outer.rows.push(parts);
    else if (text[at] === '[' && !open.at(-1)!.isBlock) outer.rows.push([{ items, line: first }]);
  }

  for (const { 0: token, 1: run, 2: long, 3: comment, index } of text.matchAll(TOKEN)) {
    const bracket = open.at(-1)!;
    const { name, parts, rows } = bracket.value;
    const { items } = parts.at(-1)!;
    if (bracket.isBlock || long || comment || token === '[' || token === '{' || token === '(')
      code++;
    if (code > MOST_CODE || line > MOST_ITEMS) throw new InputError(msg('mazeList.tooLong'));
    if (long || comment) {
      const inside = long?.replace(/^("""|'''|`)\\?|("""|'''|`)$/g, '') ?? comment;
      const lines = splitLines(inside, MAX_LINES + 1).map((each) => ({
        text: each.text,
        number: each.number + line - 1,
      }));
      if (long) found.push({ name, line, rows: [], lines, isLong: true });
      if (previous !== '=' || comment) for (const each of lines) addStated(each.text, each.number);
      line += token.split(/\r\n?|\n/, 9 * MAX_LINES).length - 1;
      continue;
    }
    if (token[0] === '\n' || token[0] === '\r' || token === ';') {
      if (token !== ';') line++;
      else if (text[bracket.at] === '{') bracket.isBlock = true;
      else code++;
      if (items.length === 0) parts.pop();
      parts.push({ items: [], line });
    } else if (token === '[' || token === '{' || token === '(') {
      const isIndex: boolean = token === '[' && (wasIndex || /\w/.test(text[index - 1] ?? ''));
      // The name of a function or a type is no item.
      const isCalled = !/[,\n]\s*$/.test(text.slice(Math.max(0, index - 99), index));
      if (isCalled && items.at(-1) === previous && !/^["'\d]/.test(previous)) items.pop();
      if (items.at(-1) === 'new') items.pop();
      const opened = { at: index, line, isIndex, isBlock: false, words: [] };
      if (open.push({ ...opened, value: valueNamed(name) }) > DEEPEST) return { found: [], stated };
    } else if (token === ']' || token === '}' || token === ')') {
      if (open.length > 1) close(open.pop()!, index);
    } else if (token === '=' || token === ':') {
      const [word = name, before] = bracket.words.map((each = '') => textIn(each));
      // In `start, goal = (0, 0), (2, 2)`, the header sorts out which is which.
      const isPair = isEnd(word) && isEnd(before);
      if (isPair)
        addStated(`${before}, ${word} ${text.slice(index, index + 60).split(/[\r\n]/)[0]}`);
      if (items.at(-1) === previous) items.pop();
      // The type in `maze: list = …` is not the name.
      const isTyped = token === '=' && text.slice(index - 60, index).includes(`${name}: ${word}`);
      if (!isTyped) begin(bracket, isPair ? '' : word, word === textIn(previous));
      bracket.isBlock = true;
      bracket.words = [];
    } else {
      const isQuoted = token[0] === '"' || token[0] === "'";
      if (previous === '=' || previous === ':') {
        const isLegend = isQuoted ? text[bracket.at] !== '(' : /^(WALL|OPEN|PATH|FREE)$/.test(name);
        if (SETTING.test(name) || (isLegend && roleNamed(name)))
          addStated(`${name}: ${textIn(token)}`);
      }
      const isWord = !run && (open.length > 1 || /^[\p{L}_"']/u.test(token));
      if (isWord) bracket.words = [token, bracket.words[0]];
      const beginsStatement = /^[\r\n;]/.test(previous) && /^[\p{L}_]/u.test(token);
      if (beginsStatement && (bracket.isBlock || (rows.length === 0 && token.includes('.'))))
        begin(bracket, token, false);
      else if (isQuoted || !bracket.isBlock) {
        count -= items.length;
        if (!run) items.push(token);
        else if (/["']/.test(run)) items.push(...run.match(ITEM)!);
        else for (let i = 0; i < run.length; i++) if (run[i] > ',') items.push(run[i]);
        count += items.length;
        if (count > MOST_ITEMS || (items.length > MAX_LINES && text.length > SAMPLE))
          assertWithinLimit(isString(token) ? 0 : items.length, Infinity);
      }
    }
    wasIndex = token === ']' && bracket.isIndex === true;
    previous = token;
  }
  for (const { value } of open) keep(value);
  const unclosed = open.find(({ isBlock }) => !isBlock)?.line;
  for (const each of found) if (each.line >= unclosed!) each.unclosed = unclosed;
  return { found, stated };
}

function isEnd(name = ''): boolean {
  const role =
    /^[sgetfdbocm]\w{2}/i.test(name) && roleNamed(name.replace(/_?(pos|cell|point)\w*$/i, ''));
  return role === 'start' || role === 'goal';
}

const isString = (item: string): boolean => /^["'](?!(\\u....|\\.|.\uFE0F?)?["']$)/u.test(item);

export const textIn = (item: string): string => unquoted(item, { n: '\n', r: '', R: '' });

function linesIn(parts: readonly Items[]): Line[] {
  return parts.flatMap(({ items, line }) =>
    items
      .filter((item) => /^["'](?!\\n["'])/.test(item))
      .flatMap((item) => textIn(item).replace(/\n$/, '').split('\n'))
      .map((text) => ({ text, number: line })),
  );
}

/** One row that may be printed over several lines. */
const joined = (parts: readonly Items[]): Items =>
  parts.length === 1
    ? parts[0]
    : { items: parts.flatMap(({ items }) => items), line: parts[0].line };
