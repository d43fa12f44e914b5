// The answer boxes of Moodle's "Embedded answers (Cloze)" questions, and how they are written.
import { currentLanguage } from '../../../locales/format.ts';

/** Each spelling earns the mark. Moodle shows the first as the right answer. */
export interface TextBox {
  readonly spellings: readonly string[];
}

interface NumberBox {
  /** After rounding, and with a point, as Moodle's files have it. */
  readonly number: string;
}

interface TickBoxes {
  readonly choices: readonly { readonly label: string; readonly isRight: boolean }[];
}

export type Field = TextBox | NumberBox | TickBoxes;

/** A set, such as the bridges, is worth more than one step. */
const MARKS_FOR_TICKS = 3;
/** Moodle makes a box as wide as its longest answer, so a wrong one hides the length of the right one. */
const WIDE_NUMBER = '-999999';

/** The right answer, as one text. */
export function answerOf(field: Field): string {
  if ('number' in field) return currentLanguage().decimal(field.number);
  if ('spellings' in field) return field.spellings[0];
  return field.choices.flatMap(({ label, isRight }) => (isRight ? label : [])).join(', ');
}

/** Text as HTML, in which Moodle finds no field. */
export function html(text: string): string {
  return text.replace(/[&<>"{}]/g, asReference);
}

/** `width` is the least width of a text box, in letters. */
export function writeField(field: Field, width: number, isCaseSensitive: boolean): string {
  if ('number' in field)
    return `{1:NUMERICAL:=${field.number}:${toleranceOf(field.number)}~${WIDE_NUMBER}}`;
  if ('spellings' in field) {
    const right = field.spellings.map((text) => `=${inField(text.replaceAll('*', '\\*'))}`);
    const type = isCaseSensitive ? 'SHORTANSWER_C' : 'SHORTANSWER';
    return `{1:${type}:${right.join('~')}~${'_'.repeat(width)}}`;
  }
  const rights = field.choices.filter(({ isRight }) => isRight).length;
  // Ticking every box earns nothing.
  const penalty = Math.ceil(100 / Math.min(rights, field.choices.length - rights));
  const choices = field.choices.map(
    ({ label, isRight }) => (isRight ? '=' : `%-${penalty}%`) + inField(html(label)),
  );
  return `{${MARKS_FOR_TICKS}:MULTIRESPONSE_H:${choices.join('~')}}`;
}

/** Any value that rounds to the answer is right. Answers have 2 decimals, or below 1 have 3 figures. */
function toleranceOf(number: string): string {
  const size = Math.abs(Number(number));
  const decimals = 2 - Math.min(0, Math.floor(Math.log10(size || 1)));
  return `0.${'0'.repeat(decimals)}5`;
}

/**
 * Moodle splits a field at `~`, `#` and `}`, then decodes character references, and then drops a
 * backslash before `#` or `}`. It has no other way to write `~`, or a final `&` or backslash.
 */
function inField(text: string): string {
  return text.replace(/\\(?=[#}])/g, '\\\\').replace(/[&<>"{}~#\\]/g, asReference);
}

function asReference(sign: string): string {
  return `&#${sign.charCodeAt(0)};`;
}
