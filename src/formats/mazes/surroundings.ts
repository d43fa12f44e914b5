// Finds the rows of a maze among titles, legends, labels and the like.
import { InputError } from '../../core/input-error.ts';
import { columnName } from '../../worlds/cell-names.ts';
import { isDrawn, type Line } from '../text.ts';
import type { Header } from './header.ts';
import { PLAIN } from './symbols.ts';

const SAMPLE = 50_000;
const EMPTY = /^[\s,;]*$/;
/** A code fence, or what closes a string or a list. */
const PUNCTUATION = /^\s*(?:(?:```|~~~).*|["'`\])}][\s"'`\])};,]*|<\/?\w+>)\s*$/;
const RULE = /^\s*([-=_~])\1{2,}\s*$/;
const NUMBERS = /^\s*\d{1,9}(?:(?:[\s,;]+| ?[x×] ?)\d{1,9}){0,5}[\s,;]*$/;

const wordsIn = (text: string): string[] => text.match(/[^\s,;|"]+/g) ?? [];

/** Tells words from rows that are drawn in letters. `symbols` are any that the user has named. */
export function proseTest(text: string, symbols: readonly string[]): (line: string) => boolean {
  const repeated = text.slice(0, SAMPLE).match(/(\p{L})(?=\1\1)/gu) ?? [];
  const bulk = new Set([...'xow', ...repeated, ...symbols].map((letter) => letter.toLowerCase()));
  return (line) =>
    (line.match(/\p{L}{2,}/gu) ?? []).some((word) => {
      const rest = [...word].filter((letter) => !bulk.has(letter.toLowerCase())).join('');
      // A row has room for a start and some goals, side by side.
      if (/^([SG]*|[AB]*|[PG]*|[sgeftabpm]{0,2}|[SGEFTABPM]{0,2}|[起终始点]{0,2})$/.test(rest))
        return false;
      return word.length > 2 || /[^\0-\u2fff]/.test(word);
    });
}

/** The lines of the maze itself. What the rest say goes to the header. */
export function findRows(
  lines: readonly Line[],
  isProse: (line: string) => boolean,
  header: Header,
  notes: string[],
): Line[] {
  const isText = ({ text }: Line): boolean => PUNCTUATION.test(text) || isProse(text);
  const isCandidate = (line: Line): boolean => !EMPTY.test(line.text) && !isText(line);
  const [first, last] = [lines.findIndex(isCandidate), lines.findLastIndex(isCandidate)];
  if (first < 0) {
    throw new InputError(
      'there is no maze here, only words. Draw one with # for a wall and . for floor.',
      lines.find(isDrawn)?.number,
    );
  }
  const drawn = lines.slice(first, last + 1).filter(({ text }) => !EMPTY.test(text));
  const model = modelRow(drawn);
  /** Enough of it to show what it is drawn with. */
  const body = drawn
    .filter(({ text }) => !RULE.test(text))
    .slice(0, 20)
    .map(({ text }) => text)
    .join('');

  const kindOf = (line: Line, next: Line | undefined): 'words' | 'numbers' | 'labels' | 'row' => {
    const { text } = line;
    if (line === model) return 'row';
    if (
      drawn.length > 2 &&
      (isLabels(text) ||
        (/^[\s\d]+$/.test(text) && /^\s*0?123456789\d+\s*$/.test(next?.text ?? '')))
    )
      return 'labels';
    // A row that is spoilt by a word must be refused, and not dropped as a title.
    if (isText(line)) return isLikeRow(text, model.text) ? 'row' : 'words';
    if (RULE.test(text) && !body.includes(text.trim()[0]) && !body.includes('|')) return 'words';
    return NUMBERS.test(text) && !isRowOfNumbers(text, model.text, drawn) ? 'numbers' : 'row';
  };
  const asides: [Line, ReturnType<typeof kindOf>][] = [];
  /** Takes asides off one end, and gives how many lines that uses. */
  const peel = (fromEnd: readonly Line[]): number => {
    let used = 0;
    for (const [i, line] of fromEnd.entries()) {
      if (EMPTY.test(line.text)) continue;
      const kind = kindOf(line, fromEnd[i + 1]);
      if (kind === 'row') break;
      asides.push([line, kind]);
      used = i + 1;
    }
    return used;
  };
  const rows = lines.slice(peel(lines), lines.length - peel(lines.toReversed()));

  asides.sort(([one], [other]) => one.number - other.number);
  for (const [line, kind] of asides) {
    if (kind === 'numbers') header.readNumbers(line);
    else if (kind === 'words') header.readWords(line);
  }
  const worded = asides.filter(([, kind]) => kind === 'words').map(([{ number }]) => number);
  if (worded.length > 0) {
    const which =
      worded.length > 4
        ? `${worded.length} lines are`
        : worded.length > 1
          ? `Lines ${worded.join(', ')} are`
          : `Line ${worded[0]} is`;
    notes.push(`${which} read as text around the maze.`);
  }
  const bare = withoutRowLabels(rows);
  if (bare || asides.some(([, kind]) => kind === 'labels'))
    notes.push('The labels of rows or columns are not read as cells.');
  return bare ?? rows;
}

/** The longest of the lines about the middle, which is surely a row. */
function modelRow(lines: readonly Line[]): Line {
  const unnumbered = lines.filter(
    ({ text }) =>
      !NUMBERS.test(text) &&
      !RULE.test(text) &&
      /\D/.test(text.replace(/[\s,;]|\p{L}{2,}/gu, '').slice(0, 99)) &&
      !isLabels(text),
  );
  const drawn = unnumbered.length > 1 ? unnumbered : lines;
  const middle = Math.floor(drawn.length / 2);
  return drawn
    .slice(middle, middle + 3)
    .reduce((best, line) =>
      line.text.length > best.text.length && !isLabels(line.text) ? line : best,
    );
}

function isLikeRow(text: string, model: string): boolean {
  if (Math.abs(text.length - model.length) > 3) return false;
  const marks = [...text.replace(/[\s,;]/g, '')];
  return (
    marks.filter((mark) => model.includes(mark)).length > marks.length * 0.6 &&
    !PUNCTUATION.test(text)
  );
}

function isRowOfNumbers(text: string, model: string, lines: readonly Line[]): boolean {
  const words = wordsIn(text);
  const length = model.trim().length;
  const size = String([lines.length - 1, length].sort());
  const givesSize =
    lines.length > 3 && text === lines[0].text && String([words[0], words.at(-1)].sort()) === size;
  // In a plain maze digits are costs, unless they stand apart and no other row has any.
  if (lines.every((line) => PLAIN.test(line.text))) {
    const hasCosts = lines.some((line) => /\d/.test(line.text) && !NUMBERS.test(line.text));
    if (hasCosts) return !(givesSize && words.length === 2);
    return !givesSize && (!/^\d+( \d+)+$/.test(text.trim()) || NUMBERS.test(model));
  }
  if (givesSize && words.length <= 2) return false;
  if (words.length > 1 && /\./.test(model) && wordsIn(model).length === 1) return false;
  const parts = (row: string): number => row.split(/[\t,;]/).length;
  if (words.every((word) => /^[016]$/.test(word)))
    return (
      words.length === wordsIn(model).length ||
      (parts(model) > 1 && parts(text) === parts(model)) ||
      text.length === model.length
    );
  return (
    text.trim().length === length || (words.length > 2 && words.length === wordsIn(model).length)
  );
}

/** `A B C`, `1,2,3` or `0123456789012`. */
function isLabels(text: string): boolean {
  const words = wordsIn(text.replace(/[[\]]/g, ''));
  const isPacked = words.length === 1;
  const labels = isPacked ? [...words[0].slice(0, 100)] : words;
  const ways = [
    (i: number) => i,
    (i: number) => i + 1,
    (i: number) => i % 10,
    (i: number) => (i + 1) % 10,
    columnName,
  ];
  return (
    labels.length > 2 &&
    ways.some((labelOf) => labels.every((label, i) => label.toUpperCase() === String(labelOf(i))))
  );
}

/** The rows without their numbers or letters, if they all have them. */
function withoutRowLabels(rows: readonly Line[]): Line[] | undefined {
  const drawn = rows.filter(({ text }) => !EMPTY.test(text) && !/^[\s|:-]+$/.test(text));
  const label = /^[ |]*[["]?(\d+|[A-Z])(?:,\]|"?(?:[,;\t]|[:)]| *\||(?= )))/;
  if (drawn.length < 3) return undefined;
  const labels = drawn.map(({ text }) => label.exec(text)?.[1].replace(/^0(?=\d)/, ''));
  const ways = [
    (i: number) => i,
    (i: number) => i + 1,
    (i: number) => labels.length - i,
    (i: number) => labels.length - 1 - i,
    columnName,
  ];
  if (!ways.some((labelOf) => labels.every((each, i) => each === String(labelOf(i)))))
    return undefined;
  // Spaces in a label's place keep the columns in line.
  const blanked = (found: string): string =>
    /[,;\t]$/.test(found)
      ? ''
      : found.includes('|') && /^ *\|/.test(found)
        ? '|'
        : ' '.repeat(found.length);
  const bare = drawn.map(({ text, number }) => ({ text: text.replace(label, blanked), number }));
  const indent = Math.min(...bare.map(({ text }) => text.search(/[^ ]|$/)));
  return bare.map(({ text, number }) => ({ text: text.slice(indent), number }));
}
