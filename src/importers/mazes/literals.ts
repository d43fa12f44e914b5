// Mazes as programming languages write or print them: lists of lists, or lists of strings.
import { InputError } from '../../core/input-error.ts';
import { MAX_SIDE } from '../../worlds/grid.ts';
import { tidied, type Line } from '../text.ts';
import { cellOf } from './cells.ts';
import { roleNamed, type Header } from './header.ts';
import { assertFewRows } from './list-size.ts';
import { assertWithinLimit, sheetOf, Symbols, type Row, type Sheet } from './sheet.ts';

const ITEM = /"[^"\\]"|'[^'\\]'|\d/gu;
/** Most of a large maze is runs of simple items, which are taken whole for speed. */
const RUN = `(?<run>(?:(?:${ITEM.source})[ ,]+){4,${MAX_SIDE + 1}})`;
const STRING = /"(?:[^"\\\r\n]|\\.){0,9000}"|'(?:[^'\\\r\n]|\\.){0,9000}'/;
const COMMENT = /\/\*[^]*?(?:\*\/|$)|(?:\/\/|#|%).*/;
const OTHER = /\r\n?|[[\]{}();:=\n]|[^\s,[\]{}();:="']+/;
const TOKEN = new RegExp([RUN, STRING.source, COMMENT.source, OTHER.source].join('|'), 'gu');
const LOOKS_LIKE_CODE =
  /[[{(]\s*(?:["'\d[{(]|true|false)|["'][^"'\n]{2,}["'][,;+ ]*[\r\n]+[^"'\n]*["']/i;
const SAMPLE = 20_000;
const DEEPEST = 50;
/** Room for rows that are strings of thin-wall art. */
const LINES_A_ROW = 3;
const SPARE_LISTS = 20;

interface Group {
  /** The word before it, as in `start = (1, 1)`. */
  readonly name: string;
  readonly line: number;
  /** Its items, cut where a line or a semicolon ends. */
  readonly parts: { readonly items: string[]; readonly line: number }[];
  hasGroups: boolean;
  /** The rows that it holds. */
  readonly rows: Row[][];
}

/** A sheet of cells, or rows that are strings and have yet to be cut up. Nothing, if it is not code. */
export function readLiteral(
  text: string,
  isProse: (line: string) => boolean,
  header: Header,
): Sheet | Line[] | undefined {
  if (
    !LOOKS_LIKE_CODE.test(text.slice(0, SAMPLE)) ||
    /"""|'''|^"",/.test(text.slice(0, SAMPLE)) ||
    isDrawnBare(text, isProse)
  )
    return undefined;
  assertFewRows(text);
  const symbols = new Symbols();
  const [open, leaves, strings]: [Group[], Row[][], (Line & { list?: Group })[]] = [[], [], []];
  const told: Line[] = [];
  /** Code may have other lists too, such as its moves, so the maze is the one with the most cells. */
  let [largest, mostCells]: [Row[][], number] = [[], 0];
  let [line, name, count, hasKey] = [1, '', 0, false];

  for (const { 0: token, index, groups } of text.matchAll(TOKEN)) {
    const group = open.at(-1);
    if (groups!.run) {
      const items = group?.parts.at(-1)!.items ?? [];
      for (const item of token.match(ITEM)!)
        items.push(item.length > 1 ? cellIn(item.slice(1, -1)) : item);
      assertWithinLimit(items.length, (count += items.length) / (MAX_SIDE + 9));
    } else if (/^[\r\n;]/.test(token)) {
      if (token !== ';') line++;
      if (group?.parts.at(-1)!.items.length)
        assertWithinLimit(0, group.parts.push({ items: [], line }) / LINES_A_ROW);
    } else if (/^[[{(]$/.test(token)) {
      if (group) group.hasGroups = true;
      hasKey = false;
      if (
        open.push({
          name: name || (isEnd(group?.name) ? group!.name : ''),
          line,
          parts: [{ items: [], line }],
          hasGroups: false,
          rows: [],
        }) > DEEPEST
      )
        return undefined;
      name = '';
    } else if (/^[\]})]$/.test(token)) {
      if (!open.pop()) continue;
      const items = ([] as string[]).concat(
        ...group!.parts.slice(0, 2 * MAX_SIDE).map((part) => part.items),
      );
      if (isEnd(group!.name))
        told.push({ text: `${group!.name} ${items.join(' ')}`, number: group!.line });
      else if (!group!.hasGroups && items.length > 1 && items.every((item) => item.length <= 3)) {
        const isStrings = strings.length > 1 && strings.at(-1)!.number >= group!.line;
        if (isStrings) continue;
        // Only a list that stands alone can have a row on each line.
        const parts = rowsOf(group!, symbols);
        assertWithinLimit(
          0,
          leaves.push(leaves.length > 0 ? [joined(parts)] : parts) - SPARE_LISTS,
        );
        const siblings = open.at(-1)?.rows ?? [];
        if (siblings.push(leaves.at(-1)!) * items.length > mostCells && !items.includes('-1'))
          [largest, mostCells] = [siblings, siblings.length * items.length];
      }
      name = '';
    } else if (/^(\/[/*]|[#%])/.test(token)) {
      if (told.length < 100) told.push({ text: token, number: line });
      line += token.split('\n').length - 1;
    } else if (token === ':' || token === '=') hasKey = true;
    else {
      const isQuoted = /^["']/.test(token);
      const value = isQuoted ? token.slice(1, -1) : token;
      const isKey = /^\s*:/.test(text.slice(index + token.length, index + token.length + 3));
      if (
        /^(rows|height|cols|columns|width|(start|goal|end)_?(x|y|row|col))$/i.test(name) ||
        (roleNamed(name) && isQuoted)
      )
        told.push({ text: `${name}: ${value}`, number: line });
      else if (
        isQuoted &&
        !isKey &&
        [...value].length > 1 &&
        !/^(name|title|id|format)$/.test(name)
      ) {
        for (const row of value.replace(/\\n$/, '').split('\\n')) {
          const found = {
            text: tidied(unescaped(row)),
            number: line,
            list: hasKey ? undefined : group,
          };
          assertWithinLimit(0, (strings.push(found) - 1) / 2);
        }
      }
      hasKey = false;
      const items = group?.parts.at(-1)!.items;
      if (items)
        assertWithinLimit(
          items.push(cellIn(isQuoted ? unescaped(value) : value)),
          ++count / (MAX_SIDE + 9),
        );
      name = value.length > 2 ? value : '';
    }
  }

  const rows =
    largest.length > 1 ? largest.map(joined) : leaves.length === 1 ? leaves[0] : leaves.map(joined);
  // Words in a list of rows are a spoilt row, which must be refused and not passed over.
  const lists = new Set(strings.filter((each) => !isProse(each.text)).map(({ list }) => list));
  const drawn = strings.filter(
    (each) => !isProse(each.text) || (each.list && lists.has(each.list)),
  );
  const isCutShort = open.length > 0 && leaves.length + drawn.length > 0;
  if (rows.length < 2 && drawn.length < 2 && !isCutShort) return undefined;
  if (open.length > 0)
    throw new InputError(
      'this bracket is never closed, so the maze may be cut short. Copy all of it.',
      open.at(-1)!.line,
    );
  for (const words of told) header.readWords(words);
  return rows.length >= 2 ? sheetOf(rows, symbols) : drawn;
}

/** Whether there are rows with no brackets or quotes, so that any brackets belong to a title. */
function isDrawnBare(text: string, isProse: (line: string) => boolean): boolean {
  let depth = 0;
  const bare = text
    .slice(0, SAMPLE)
    .split(/[\r\n]/)
    .filter((line) => {
      const isOutside = depth <= 0 && !/[[\]{}()"'`]/.test(line);
      depth += line.split(/[[{(]/).length - line.split(/[\]})]/).length;
      return (
        (isOutside && line.trim() !== '' && !isProse(line)) ||
        /^\s*\[\d+,\]|^"?[^"]?"[,;\t]"/.test(line)
      );
    });
  return bare.length > 1;
}

const isEnd = (name = ''): boolean =>
  roleNamed(name.replace(/_?(pos|cell|point)\w*$/i, '')) !== undefined;

const cellIn = (text: string): string => cellOf(/^[ -~]$/.test(text) ? text : tidied(text));

function rowsOf({ parts }: Group, symbols: Symbols): Row[] {
  return parts
    .filter(({ items }) => items.length > 0)
    .map(({ items, line }) => symbols.rowOf(items, line));
}

/** One row that was printed over several lines. */
function joined(parts: readonly Row[]): Row {
  const cells =
    parts.length === 1 ? parts[0].cells : Uint8Array.from(parts.flatMap((part) => [...part.cells]));
  assertWithinLimit(cells.length, 0);
  return { cells, line: parts[0].line };
}

function unescaped(text: string): string {
  return text.replace(/\\u([\da-f]{4})|\\r|\\(.)/gi, (_, code, plain = '') =>
    code ? String.fromCharCode(parseInt(code, 16)) : plain,
  );
}
