// Tells a puzzle's rows of tiles from the titles, comments and program text around them.
import { BLANK } from '../../worlds/tiles.ts';
import { splitLines, tidied, withoutFence } from '../text.ts';

export interface Row {
  readonly words: readonly string[];
  readonly line: number;
  readonly text: string;
}

/** A line, or the part of one that has a name of its own. */
export interface Piece {
  /** What stands before the rows, such as `goal =`. If there are no rows, it is all the text. */
  readonly name: string;
  readonly rows: readonly Row[];
  readonly comment: string;
}

export const BLANK_SIGN = /^(_+|[.*xb□-]|-1|none|null|blank)$/i;
const LONGEST_COMMENT = 200;
const BLOCK_COMMENT = /(?<!\d ?)\/\*[^]*?(\*\/|$)|^[ \t]*("""|''')[^]*?(\2|$(?![^]))/gm;
const NEXT_NAME = /(?<=[\d\])}"'][,; ] ?)(?=["']?\p{L}\w{0,30}["']? ?[:=])/u;
const LIST_START = /[[({] ?["']?(-?\d|[_.*]|None|null)/;
const DATE = /\b(\d{4}([-/.]\d\d?){2}|(\d\d?[-/.]){2}\d{4})\b/;
const LIST_END = /(?<=[\])}])(?![\s,;]*([[\](){}]|$))/;

/** The tile that a word stands for on a board of `count` squares, where `count` too is the blank. */
export function tileOf(word: string, count: number): number | undefined {
  if (BLANK_SIGN.test(word)) return BLANK;
  return /^\d+$/.test(word) && Number(word) <= count ? Number(word) % count : undefined;
}

export const wordsOf = (rows: readonly Row[]): string[] => rows.flatMap(({ words }) => words);

export function piecesIn(text: string): Piece[] {
  const plain = tidied(text)
    .replace(BLOCK_COMMENT, (comment) => comment.replace(/./g, ''))
    .replace(/\[[\s\d,]*\]/g, onOneLine)
    .replace(/- (?=\[)/g, '')
    .replace(/[-=]>/g, '→');
  const pieces = withoutFence(splitLines(plain, plain.length)).flatMap(({ text: line, number }) => {
    const [code, rest = ''] = line.replace(/\s+/g, ' ').split(/(?=#|\/\/|%)(.*)/);
    const comment = rest.slice(0, LONGEST_COMMENT);
    return code.split(NEXT_NAME).map((part) => ({ ...split(part, number), part, comment }));
  });
  return pieces.map(({ name, rows, part, comment }, i) => {
    const beside = [pieces[i - 1], pieces[i + 1]].map((each) => wordsOf(each?.rows ?? []));
    const words = wordsOf(rows);
    // Such as `Level: 2`, which is not the first row of the board below it.
    const isValue =
      name && words.length < 4 && words.length !== beside[1].length && !LIST_START.test(part);
    const hasRows =
      /\d/.test(words.join()) && !isValue && !DATE.test(part) && isTiles(words, beside);
    return { name: (hasRows ? name : part).trim(), rows: hasRows ? rows : [], comment };
  });
}

/** Indented JSON puts each number on its own line. The line ends are kept, for the line numbers. */
function onOneLine(list: string): string {
  return /\d[ \t,]+\d/.test(list) ? list : list.replace(/\s/g, '') + list.replace(/./g, '');
}

function split(part: string, line: number): Omit<Piece, 'comment'> {
  let from = Math.max(part.lastIndexOf('='), part.lastIndexOf(':')) + 1;
  const list = part.slice(from).search(LIST_START);
  if (list >= 0 && /\p{L}/u.test(part.slice(from, from + list))) from += list;
  from ||= /^ ?(\p{L}\w+ ){1,3}(?=([\d_]+[ ,/]+){3}[\d_]|[\d_]{9})/u.exec(part)?.[0].length ?? 0;
  const body = part
    .slice(from)
    .split(LIST_END)[0]
    .replace(/(?<=[[({,] ?)(["']) ?\1/g, '_');
  const rows = body.split(body.includes('/') ? /[/→]/ : '/').flatMap((text) => {
    // These marks end rows, unless they stand between all the tiles.
    const parts = text.split(/[\])};|]|\\\\/).map((each) => rowOf(each, line));
    return parts.some((row) => row.text.includes(' ')) ? parts : [rowOf(text, line)];
  });
  return { name: part.slice(0, from), rows: rows.filter(({ words }) => words.length > 0) };
}

function rowOf(written: string, line: number): Row {
  let words: string[] = written.match(/[^\s,;|&\\[\](){}"'─-╿]+/g) ?? [];
  // An arrow may stand between two boards that are side by side.
  if (words.length > 4) words = words.filter((word) => word !== '→');
  const text = words.join(' ');
  const isRunTogether = /^[\d_.*x-]+$/i.test(text) && text !== '-1';
  return { words: isRunTogether ? [...text] : words, line, text };
}

/** A line with one word that is not a tile is a row with a mistake, if its length is a row's. */
function isTiles(words: readonly string[], beside: readonly (readonly string[])[]): boolean {
  const isText = (word: string): boolean =>
    /\p{L}/u.test(word) && !BLANK_SIGN.test(word) && !/^(by|\d[x×]\d)$/i.test(word);
  const [odd, ...more] = words.filter(isText);
  if (odd === undefined) return true;
  if (more.length > 0 || /^\p{L}./u.test(words[0]) || /puzzle|\d{3}/i.test(words.join()))
    return false;
  return words.length > 5 || beside.some((row) => row.length === words.length && !row.some(isText));
}
