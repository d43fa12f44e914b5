// The boards among the lists of a program or of JSON.
import { assignmentsIn, type Value } from '../literal.ts';
import type { Row } from '../text.ts';
import { isLabel, isVaried, roleOf, cellsOf, type WrittenBoard } from './board.ts';

/** In `goal: Board = …`, the word before the sign is not the variable. */
const VARIABLE = /^[^=#]*=/;
const COMMENT = /(#|\/\/).*/;
const INDENTED_LIST = /^\s*\[\n[\s\d,[\]]*$/;
const LONGEST_LINE = 200;

/** Every list that has a name. One that cannot be read has no rows. */
export function listsInProgram(text: string): WrittenBoard[] {
  const lines = text.split(/\r\n?|\n/).map((line) => line.slice(0, LONGEST_LINE));
  function listsIn(value: Value, outer: string): WrittenBoard[] {
    const name = value.key?.text ?? outer;
    const rows = isRow(value) ? [value] : (value.items ?? []);
    if (rows.length === 0 || rows.some((row) => !isRow(row) || (row !== value && row.key)))
      return rows.flatMap((item) => listsIn(item, name));
    const [own, above = ''] = [lines[value.line - 1], lines[value.line - 2]];
    const headings = [
      `${name.slice(0, LONGEST_LINE)} =`,
      VARIABLE.exec(own)?.[0],
      COMMENT.exec(own)?.[0],
    ];
    if (!above.includes('=')) headings.push(above);
    const heading = headings.find((each) => each && roleOf(each)) ?? '';
    return name ? [{ rows: rows.map(rowOf), heading }] : [];
  }
  const unnamed = INDENTED_LIST.test(text) ? 'board' : '';
  return assignmentsIn(text).flatMap(({ name, value, mistake }) =>
    mistake ? [{ rows: [], heading: '' }] : listsIn(value, name || unnamed),
  );
}

/** A program has other lists too, such as its moves. */
export const isBoard = ({ rows, heading }: WrittenBoard): boolean =>
  isVaried(rows) && cellsOf(rows).filter(Number).length >= (isLabel(heading) ? 3 : 5);

const isRow = ({ items = [] }: Value): boolean =>
  items.length > 0 && items.every(({ key, text }) => !key && text !== undefined);

function rowOf({ items, line }: Value): Row {
  return { cells: items!.flatMap(({ text }) => text!.match(/\S+/g) ?? ['_']), line };
}
