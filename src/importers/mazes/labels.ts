// The numbers or letters along a maze's top and down its side.
import { columnName } from '../../worlds/cell-names.ts';
import { rewritten, type Line } from '../text.ts';

type Labelling = (place: number) => number | string;

const COUNTING: Labelling[] = [(i) => i, (i) => i + 1, columnName];
export const EMPTY = /^[\s,;]*$/;

export const wordsIn = (text: string): string[] => text.match(/[^\s,;|"]+/g) ?? [];

/** `A B C`, `1,2,3` or `0123456789012`. */
export function isLabels(text: string): boolean {
  const words = wordsIn(text.replace(/[[\]]|\b(?:V|X|C|col(?:umn)? ?)(?=\d)/gi, ''));
  const isPacked = words.length === 1;
  const labels = isPacked ? [...words[0].slice(0, 100)] : words;
  const ways: Labelling[] = [...COUNTING, (i) => i % 10, (i) => (i + 1) % 10];
  return (
    labels.length > 2 &&
    ways.some((labelOf) => labels.every((label, i) => label.toUpperCase() === String(labelOf(i))))
  );
}

/** The rows without their numbers or letters, if they all have them. */
export function withoutRowLabels(rows: readonly Line[]): Line[] | undefined {
  const drawn = rows.filter(({ text }) => !EMPTY.test(text) && !/^[\s|:-]+$/.test(text));
  const label =
    /^[ |]*[["]?(?:[Rr](?:ow)? ?(?=\d))?(\d+|[A-Z])(?:,\]|"?(?:[,;\t]|[:)]|\.(?= )| *\||(?= )))/;
  if (drawn.length < 3) return undefined;
  const labels = drawn.map(({ text }) => label.exec(text)?.[1].replace(/^0(?=\d)/, ''));
  const ways: Labelling[] = [...COUNTING, (i) => labels.length - i, (i) => labels.length - 1 - i];
  if (!ways.some((labelOf) => labels.every((each, i) => each === String(labelOf(i)))))
    return undefined;
  // Spaces in a label's place keep the columns in line.
  const blanked = (found: string): string =>
    /[,;\t]$/.test(found) ? '' : /^ *\|/.test(found) ? '|' : ' '.repeat(found.length);
  const bare = rewritten(drawn, (text) => text.replace(label, blanked));
  const indent = Math.min(...bare.map(({ text }) => text.search(/[^ ]|$/)));
  return rewritten(bare, (text) => text.slice(indent));
}
