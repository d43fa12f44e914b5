// The name of a node that is written as a tuple, such as the coordinates `(0, 1)`.
import { rewritten, type Line } from '../text.ts';

const NUMBER = String.raw`[-−]?\d[\d.]{0,19}`;
const PART = String.raw`(?:${NUMBER}|\p{L}[\p{L}\d_]{0,19}|'[\p{L}\d_]{1,20}')`;
const listOf = (part: string, separator = String.raw`\s?,\s{0,40}`): string =>
  String.raw`\s{0,40}${part}(?:${separator}${part}){1,7}\s{0,40}`;
/** Russian textbooks write `(0; 1)`, and NumPy prints `[0 1]`. */
const NUMBERS = listOf(NUMBER, String.raw`(?: ?; ?|[ \t]{1,9})`);

/** The source of a pattern. JSON writes `[0, 1]`. Nine numbers are the tiles of a puzzle. */
export const TUPLE = String.raw`(?:\((?:${listOf(PART)}|${NUMBERS})\)|\[(?:${listOf(NUMBER)}|${NUMBERS})\])`;
const WHOLE = new RegExp(`^${TUPLE}$`, 'u');
const QUOTED = new RegExp(`"(${TUPLE})"`, 'gu');
/** A letter that no name has. */
const MARK = 'ǂ';

export const isWordForTuple = (name: string): boolean => name.startsWith(MARK);
export const isTupleName = (name = ''): boolean => WHOLE.test(name);

/** `(0,1)`, `[0, 1]` and `0,1` are all `(0, 1)`, as Python prints it. */
export const tupleName = (text: string): string => `(${partsIn(text).join(', ')})`;
export const partsIn = (tuple: string): string[] =>
  tuple.replaceAll('−', '-').match(/[^\s,;'()[\]]+/g) ?? [];

/** Puts a word in the place of each such name, for a format in which brackets and commas are syntax. */
export function withTuplesAsWords(written: readonly Line[]): {
  lines: Line[];
  restored: (text: string) => string;
} {
  const places = new Map<string, number>();
  const lines = rewritten(written, (text) =>
    text.replace(QUOTED, (_, name) => {
      if (!places.has(name)) places.set(name, places.size);
      return `${MARK}${places.get(name)}${MARK}`;
    }),
  );
  const names = [...places.keys()];
  const word = new RegExp(`${MARK}(\\d+)${MARK}`, 'g');
  return { lines, restored: (text) => text.replace(word, (all, place) => names[place] ?? all) };
}
