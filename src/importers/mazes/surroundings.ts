// Finds the rows of a maze among titles, legends, labels and the like.
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import { inOrder, type Message } from '../../locales/message.ts';
import { isDrawn, type Line } from '../text.ts';
import type { Header } from './header.ts';
import { EMPTY, isLabels, withoutRowLabels, wordsIn } from './labels.ts';
import { PLAIN } from './symbols.ts';

const SAMPLE = 50_000;
/** A code fence, or what closes a string or a list. */
const PUNCTUATION = /^\s*(?:(?:```|~~~).*|["'`\])}][\s"'`\])};,]*|<\/?\w+>)\s*$/;
/** Text with no word in it: `n = 5`, `S = (0, 0)`, a date, `Q3.` or `1)`. */
const WORDLESS_TEXT =
  /^\s*(?:\p{L}{1,2} *[=:] *\(?\d+(?![ ,]+\d+[ ,]+\d)|(?:\d{1,4}[-/]\d\d?[-/]\d{2,4}|\d\d\.\d\d\.20\d\d)\s*$|(?:Q\d+[.:)]?|\d+[):]|1\.)\s*$)/u;
const RULE = /^\s*([-=_~])\1{2,}\s*$/;
const NUMBERS = /^\s*\d{1,9}(?:(?:[\s,;]+| ?[x×] ?)\d{1,9}){0,5}[\s,;]*$/;

export type ProseTest = (line: string) => boolean;

/** Tells words from rows that are drawn in letters. `symbols` are any that the user has named. */
export function proseTest(text: string, symbols: readonly string[] = []): ProseTest {
  const repeated = text.slice(0, SAMPLE).match(/(\p{L})(?=\1\1)/gu) ?? [];
  const bulk = new Set([...'xowh', ...repeated, ...symbols].map((letter) => letter.toLowerCase()));
  return (line) =>
    (line.match(/\p{L}{2,}/gu) ?? []).some((word) => {
      if (/^(true|false)$/i.test(word)) return false;
      const rest = [...word].filter((letter) => !bulk.has(letter.toLowerCase())).join('');
      // A row has room for a start and some goals, side by side.
      if (/^([SG]*|[AB]*|[PG]*|[sgeftabpm]{0,2}|[SGEFTABPM]{0,2}|[起终始]{0,2})$/.test(rest))
        return false;
      return word.length > 2 || /[^\0-\u2fff]/.test(word);
    });
}

/** The lines of the maze itself. What the rest say goes to the header. */
export function findRows(
  lines: readonly Line[],
  isProse: ProseTest,
  header: Header,
  notes: Message[],
): Line[] {
  const isText = ({ text }: Line): boolean =>
    PUNCTUATION.test(text) ||
    WORDLESS_TEXT.test(text) ||
    isProse(text.replace(/^\s*row ?\d+:/i, ''));
  const isCandidate = (line: Line): boolean => !EMPTY.test(line.text) && !isText(line);
  const [first, last] = [lines.findIndex(isCandidate), lines.findLastIndex(isCandidate)];
  if (first < 0) throw new InputError(msg('mazeText.onlyWords'), lines.find(isDrawn)?.number);
  const drawn = lines.slice(first, last + 1).filter(({ text }) => !EMPTY.test(text));
  const model = modelRow(drawn);
  /** Enough of it to show what it is drawn with. */
  const body = drawn
    .filter(({ text }) => !RULE.test(text))
    .slice(0, 20)
    .filter((line) => !isText(line))
    .map(({ text }) => text)
    .join('\n');

  // A row or a column of a grid of costs may count 1, 2, 3 by chance, so there labels come in pairs.
  const top = drawn.slice(0, 20).map(({ text }) => text.trim());
  const inner = top.filter((text, i) => i > 0 && !isLabels(text)).map((text) => text.slice(2));
  const isCosts =
    inner.every((text) => /^[-\d\s,;|"#XSG]*$/.test(text)) &&
    (inner.join().replace(/[^2-9]/g, '').length > 2 || !/[0#X]|[,;\t]{2}/.test(inner.join(' ')));
  const hasBoth = top
    .slice(0, 3)
    .some((text) => isLabels(text) && wordsIn(text).length < wordsIn(model.text).length);
  const mayBeCells = (text: string): boolean =>
    isCosts && !hasBoth && /^[\s|"]*\d+["\s,;|]+[^\s:|]|^\s*\d+\s*$/.test(text);

  const kindOf = (line: Line, next: Line | undefined): 'words' | 'numbers' | 'labels' | 'row' => {
    const { text } = line;
    if (line === model) return 'row';
    const isTens = /^[\s\d]+$/.test(text) && /^\s*0?123456789\d+\s*$/.test(next?.text ?? '');
    if (drawn.length > 2 && !mayBeCells(text) && (isLabels(text) || isTens)) return 'labels';
    // A row that is spoilt by a word must be refused, and not dropped as a title.
    if (isText(line)) return isLikeRow(text, model.text, body) ? 'row' : 'words';
    if (RULE.test(text) && !body.includes(text.trim()[0]) && !body.includes('|')) return 'words';
    return NUMBERS.test(text) && !isRowOfNumbers(text, model.text, drawn) ? 'numbers' : 'row';
  };
  const asides: [Line, ReturnType<typeof kindOf>][] = [];
  /** Takes asides off one end, and gives how many lines that uses. */
  const takeAsides = (fromEnd: readonly Line[]): number => {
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
  const rows = lines.slice(takeAsides(lines), lines.length - takeAsides(lines.toReversed()));

  asides.sort(([one], [other]) => one.number - other.number);
  for (const [line, kind] of asides) {
    if (kind === 'numbers') header.readNumbers(line);
    else if (kind === 'words') header.readWords(line);
  }
  const worded = asides.filter(([, kind]) => kind === 'words').map(([{ number }]) => number);
  const count = worded.length;
  if (count > 4) notes.push(msg('mazeText.manyLinesAround', { count }));
  else if (count > 0) notes.push(msg('mazeText.linesAround', { count, lines: inOrder(worded) }));
  const bare = mayBeCells(model.text) ? undefined : withoutRowLabels(rows);
  if (bare || asides.some(([, kind]) => kind === 'labels')) notes.push(msg('mazeText.labels'));
  return bare ?? rows;
}

/** The longest of the lines about the middle, which is surely a row. */
function modelRow(lines: readonly Line[]): Line {
  const signsIn = (text: string): string => text.slice(0, 999).replace(/[\s,;]|\p{L}{2,}/gu, '');
  const isDrawing = (text: string): boolean =>
    !NUMBERS.test(text) && !RULE.test(text) && /\D/.test(signsIn(text).slice(0, 99));
  const unnumbered = lines.filter(({ text }) => isDrawing(text) && !isLabels(text));
  const drawn = unnumbered.length > 1 ? unnumbered : lines;
  const middle = Math.floor(drawn.length / 2);
  return drawn
    .slice(middle, middle + 3)
    .reduce((best, line) =>
      line.text.length > best.text.length && !isLabels(line.text) ? line : best,
    );
}

function isLikeRow(text: string, model: string, body: string): boolean {
  if (PUNCTUATION.test(text) || WORDLESS_TEXT.test(text) || /^\s*(start|goal|end) +\d/i.test(text))
    return false;
  const isMostlyKnown = (cells: readonly string[], known: readonly string[]): boolean =>
    cells.filter((cell) => known.includes(cell) || /^[SG]$/.test(cell)).length > cells.length * 0.6;
  const [cells, usual] = [text, model].map(wordsIn);
  const isAsLong = usual.length > 2 && cells.length >= usual.length;
  if (isAsLong && isMostlyKnown(cells.slice(0, usual.length), wordsIn(body))) return true;
  const isPacked = usual.length < 3 || cells.length !== usual.length;
  if (!isPacked || Math.abs(text.length - model.length) > 3) return false;
  return isMostlyKnown([...text.replace(/[\s,;]/g, '')], [...body]);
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
    const isUneven =
      /^[#.SG]+$/.test(model) &&
      model.includes('.') &&
      text.trim().length !== length &&
      lines.length > 3;
    return !givesSize && !isUneven && (!/^\d+( \d+)+$/.test(text.trim()) || NUMBERS.test(model));
  }
  if (givesSize && words.length <= 2) return false;
  if (words.length > 1 && /[.1]/.test(model) && wordsIn(model).length === 1) return false;
  const parts = (row: string): number => row.split(/[\t,;]/).length;
  if (words.every((word) => /^[016]$/.test(word)))
    return (
      (words.length > 2 && !words.includes('6') && /[01]/.test(model)) ||
      words.length === wordsIn(model).length ||
      (parts(model) > 1 && parts(text) === parts(model)) ||
      text.length === model.length
    );
  return (
    text.trim().length === length || (words.length > 2 && words.length === wordsIn(model).length)
  );
}
