// Cuts the rows of a spreadsheet, or of a list in a program, into cells.
import type { Line } from '../text.ts';

/** Lists within a list, as in `[('A', 'B', 5)]`. */
export const NESTED_LISTS = /[[(]\s*[[(]/;

export interface Row {
  readonly cells: string[];
  readonly line: number;
  /** Semicolons part its cells, as they do where a comma is the decimal point. */
  readonly hasSemicolons?: boolean;
}

/** The rows of a table, without the titles above it and the empty cells after each. */
export function tableIn(lines: readonly Line[]): Row[] {
  if (
    NESTED_LISTS.test(
      lines
        .slice(0, 9)
        .map(({ text }) => text.slice(0, 300))
        .join(''),
    )
  ) {
    return lines.flatMap(({ text, number }) =>
      Array.from(text.matchAll(/[[(]([^[\]()]*[, ][^[\]()]*)[\])]/g), ([, list]) => ({
        cells: Array.from(
          list.matchAll(/(["'])(.*?)\1|[^\s,]+/g),
          ([bare, , quoted]) => quoted ?? bare,
        ),
        line: number,
      })),
    );
  }
  const sample = lines.slice(0, 20).map(({ text }) => text.replace(/"[^"]*"/g, ''));
  const parter = ['\t', ';', ',', '|'].find(
    (mark) => sample.filter((text) => text.includes(mark)).length * 2 > sample.length,
  );
  const field = new RegExp(
    parter ? ` *(?:"((?:[^"]|"")*)" *|([^${parter}]*))(?:\\${parter}|$)` : ' *(?:"([^"]*)"|(\\S+))',
    'gy',
  );
  const rows = lines.flatMap(({ text, number }) => {
    if (/^\s*sep=.\s*$|^[\s|:]*---[\s|:-]*$/.test(text)) return [];
    const bare = parter === '|' ? text.trim().replace(/^\|/, '') : text;
    const cells = Array.from(bare.matchAll(field), ([, quoted, plain]) =>
      (quoted?.replaceAll('""', '"') ?? plain).trim(),
    );
    cells.length = cells.findLastIndex(Boolean) + 1;
    return cells.length > 0 ? { cells, line: number, hasSemicolons: parter === ';' } : [];
  });
  return rows.slice(
    Math.max(
      0,
      rows.findIndex(({ cells }) => cells.length > 1),
    ),
  );
}

/** `2,5` has a decimal comma. `2,790` may count thousands, so that is left to be refused. */
export function costIn(cell: string, { hasSemicolons }: Row): string {
  const isDecimal =
    /^[^.,]*,\d+$/.test(cell) && (hasSemicolons || !/^[1-9]\d{0,2},\d{3}$/.test(cell));
  return isDecimal ? cell.replace(',', '.') : cell;
}

export const commaNote = (rows: readonly Row[]): string =>
  rows.some(({ cells }) => cells.some((cell) => /^\d+,\d+$/.test(cell)))
    ? ' A comma in a number is its decimal point.'
    : '';
