// Cuts the rows of a spreadsheet, a text or a list in a program into cells.
import { dsvFormat } from 'd3-dsv';
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import { cached } from '../../worlds/cached.ts';
import type { Source } from '../source.ts';
import { rewritten, type Line, type Row as TextRow } from '../text.ts';
import { bodyLines, TOP_LINES, topLines } from './graph-text.ts';
import { assignmentsIn, attributesOf, isDictionary, type Value } from '../literal.ts';
import { topProgram, wholeProgram, type Program } from './program.ts';

export interface Row extends TextRow {
  /** What a dictionary at its end holds, as in `A B {'weight': 4}`. */
  readonly attributes?: ReadonlyMap<string, string>;
}

export interface Table {
  readonly rows: readonly Row[];
  readonly separator?: string;
  readonly program?: Program;
}

const SAMPLED_LINES = 40;
const RULE = /^\s*sep=.\s*$|^(?=.*(---|===))[\s|:+=-]*$/;
const LABELS_OF_R = /^ *(\[\d+,\]|(\[,\d+\] *)+$)/;
const ATTRIBUTES = /\s(\{[^{}]*\})\s*$/;
const SPACED_DECIMAL = /^[^,]+ [^\s,]+ +[-−]?\d+,\d+\s*$/;

/** The first rows, which are enough to recognise a format. */
export const topTable = cached((source: Source): Table => {
  const program = topProgram(source);
  return program ? tableOfProgram(program, TOP_LINES) : tableIn(topLines(source));
});

export function wholeTable(source: Source): Table {
  const program = wholeProgram(source);
  return program ? tableOfProgram(program) : tableIn(bodyLines(source));
}

/** Whether the top of a table may be only a part of it. */
export const isCut = ({ rows, program }: Table): boolean =>
  rows.length > TOP_LINES * 0.9 || program?.mistake !== undefined;

export function usualWidth(rows: readonly Row[]): number {
  const widths = rows.slice(0, 999).map(({ cells }) => cells.length);
  const sorted = widths.filter((width) => width > 1).sort((one, other) => one - other);
  return sorted[sorted.length >> 1] ?? 0;
}

function tableOfProgram(program: Program, most = Infinity): Table {
  const items = program.value.items!.slice(0, most);
  if (items.every(isDictionary)) {
    // `{source: 'A', target: 'B'}` is a row under headings.
    const records = items.map(attributesOf);
    const headings = [...new Set(records.flatMap((record) => [...record.keys()]))].slice(0, 99);
    const rows = records.map((record, i) => ({
      cells: headings.map((heading) => record.get(heading) ?? ''),
      line: items[i].line,
    }));
    return { rows: [{ cells: headings, line: program.value.line }, ...rows], program };
  }
  const rowOf = (item: Value): Row => {
    const all = item.key?.items
      ? [...item.key.items, { ...item, key: undefined }]
      : (item.items ?? []);
    const cells = all.filter((each) => !each.key && !each.opening?.startsWith('{'));
    const attributes = attributesOf(all.find(isDictionary) ?? { ...item, items: all });
    return { cells: cells.map(({ text = '[…]' }) => text), attributes, line: item.line };
  };
  return { rows: items.map(rowOf), program };
}

function tableIn(all: readonly Line[]): Table {
  const lines = rewritten(all, (text) => text.replace(LABELS_OF_R, '')).filter(
    ({ text }) => !RULE.test(text) && text.trim(),
  );
  const sample = lines
    .slice(0, SAMPLED_LINES)
    .map(({ text }) =>
      text
        .slice(0, 999)
        .replace(ATTRIBUTES, '')
        .replace(/"[^"]*"/g, '')
        .trimEnd(),
    )
    .filter((text) => !SPACED_DECIMAL.test(text));
  const separator = ['\t', ';', ',', '|'].find((mark) => {
    const count = sample.filter((text) => text.includes(mark)).length;
    return count * 2 >= sample.length && count > Number(lines.length > 1 && sample.length > 1);
  });
  const format = dsvFormat(separator ?? ' ');
  const rows = (separator ? withQuotesClosed(lines) : lines).flatMap(({ text, number: line }) => {
    const [, dictionary = ''] = text.includes('{') ? (ATTRIBUTES.exec(text) ?? []) : [];
    const rest = text.trimEnd().slice(0, -dictionary.length || undefined);
    // A line of counts may have spaces where the rows have commas, and tabs may be mixed with spaces.
    const isSpaced =
      !separator || (separator === '\t' ? /^(?!.*\t\t)\d[\d.\s]*$/ : /^[\d\s]+$/).test(rest);
    const cut = isSpaced
      ? dsvFormat(' ').parseRows(rest.trim().replace(/\s+/g, ' '))
      : format.parseRows(rest.replace(/(^|[\t;,|]) +"/g, '$1"').replace(/" +(?=[\t;,|])/g, '"'));
    const cells = (cut[0] ?? []).map((cell) => plainCell(cell.trim()));
    cells.length = cells.findLastIndex(Boolean) + 1;
    const attributes = dictionary
      ? attributesOf(assignmentsIn(`=${dictionary}`)[0].value)
      : undefined;
    return cells.length > 0 ? { cells, attributes, line } : [];
  });
  const hasPadding = separator === '\t' && isAligned(rows);
  return { rows: hasPadding ? rows.map(closedUp) : unindented(rows), separator };
}

/** Programs print whole numbers as `1.0` or `1.000e+00`. */
const plainCell = (cell: string): string =>
  /^-?\d+\.(0|\d+e[-+]\d+)?$/i.test(cell) ? String(Number(cell)) : cell;

/** A cell in quotes may run over several lines. */
function withQuotesClosed(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  let isOpen = false;
  for (const line of lines) {
    const { text, number } = isOpen ? joined.pop()! : { ...line, text: '' };
    joined.push({ text: isOpen ? `${text} ${line.text}` : line.text, number });
    if (line.text.split('"').length % 2 === 0)
      isOpen = !isOpen && /(^|[\t;,|]) *"[^"]*$/.test(line.text);
  }
  return isOpen ? [...lines] : joined;
}

const closedUp = (row: Row): Row => ({ ...row, cells: row.cells.filter(Boolean) });

/** Whether there are runs of tabs only to line up the columns. */
function isAligned(rows: readonly Row[]): boolean {
  const [width, other] = new Set(rows.map((row) => closedUp(row).cells.length));
  return !other && [2, 3].includes(width) && rows.every(({ cells }) => cells[0]);
}

/** A spreadsheet's table need not begin in its first column. */
function unindented(rows: readonly Row[]): Row[] {
  const wide = rows.filter((row) => closedUp(row).cells.length > 1);
  const indent = wide.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), 99);
  return rows.map((row) => ({
    ...row,
    cells: row.cells.slice(Math.min(indent, row.cells.findIndex(Boolean))),
  }));
}

/**
 * Gives a function that writes one of these numbers with a decimal point and no other mark.
 * `1,500` and `1.500` are read by what the others show, and refused if they show nothing.
 */
export function numberReader(
  numbers: readonly string[],
  { separator }: Table,
): (number: string, line: number) => string {
  const MAY_BE_THOUSANDS = /^[-−]?[1-9]\d{0,2}[.,]\d{3}$/;
  const marks = new Set(
    numbers.flatMap((number) => {
      if (!/^[-−]?[\d.,]+$/.test(number) || MAY_BE_THOUSANDS.test(number)) return [];
      const found = number.match(/[.,]/g) ?? [];
      const isRepeated = found.length > 1 && found.at(-1) === found[0];
      return isRepeated ? (found[0] === '.' ? ',' : '.') : found.slice(-1);
    }),
  );
  const point = marks.size === 1 ? [...marks][0] : undefined;
  return (number, line) => {
    if (!/^[-−]?[\d.,]+$/.test(number)) return number;
    if (point && /^[-−]?\d{1,3}([.,]\d{3})+([.,]\d+)?$/.test(number))
      return number.replaceAll(point === ',' ? '.' : ',', '').replace(',', '.');
    // Semicolons separate the cells in the countries where a comma is the decimal point.
    const digits = number.replace(/[.,]/, '');
    if (MAY_BE_THOUSANDS.test(number) && number.includes(separator === ';' ? '.' : ','))
      throw new InputError(msg('graphFile.mayBeThousands', { number, digits }), line);
    return /^[^.,]*,\d+$/.test(number) ? number.replace(',', '.') : number;
  };
}
