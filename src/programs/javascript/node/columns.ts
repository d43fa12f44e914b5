// Lays out long arrays and tables as Node does. The constants are Node's.

export const LINE_WIDTH = 80;
const GAP = ', '.length;

/** More than six short items are set in rows, in a block that is roughly square. */
export function inColumns(parts: string[], list: ArrayLike<unknown>, indent: number): string[] {
  if (parts.length <= 6) return parts;
  const cells = parts.length > 100 ? parts.slice(0, -1) : parts;
  const total = cells.reduce((sum, cell) => sum + cell.length + GAP, 0);
  const widest = cells.reduce((most, cell) => Math.max(most, cell.length + GAP), 0);
  if (3 * widest + indent >= LINE_WIDTH || (total / widest <= 5 && widest > 8)) return parts;

  const typical = Math.max(widest - 3 - Math.sqrt(widest - total / parts.length), 1);
  const square = Math.round(Math.sqrt(2.5 * typical * cells.length) / typical);
  const columns = Math.min(square, Math.floor((LINE_WIDTH - indent) / widest), 12);
  if (columns <= 1) return parts;

  const widths: number[] = [];
  cells.forEach(
    ({ length }, i) => (widths[i % columns] = Math.max(widths[i % columns] ?? 0, length)),
  );
  const areNumbers = parts.every((_, i) => ['number', 'bigint'].includes(typeof list[i]));
  const rows = [];
  for (let from = 0; from < cells.length; from += columns) {
    const row = cells
      .slice(from, from + columns)
      .map((cell, i) =>
        areNumbers ? `${cell.padStart(widths[i])}, ` : `${cell}, `.padEnd(widths[i] + GAP),
      );
    rows.push(row.join('').replace(/, +$/, ''));
  }
  return [...rows, ...parts.slice(cells.length)];
}

/** The first row holds the headings. */
export function boxed(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, i) =>
    rows.reduce((most, row) => Math.max(most, row[i].length), 0),
  );
  const rule = ([left, middle, right]: string): string =>
    left + widths.map((width) => '─'.repeat(width + 2)).join(middle) + right;
  const [head, ...body] = rows.map(
    (row) => `│ ${row.map((cell, i) => cell.padEnd(widths[i])).join(' │ ')} │`,
  );
  return [rule('┌┬┐'), head, rule('├┼┤'), ...body, rule('└┴┘')].join('\n');
}
