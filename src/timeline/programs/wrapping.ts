// Breaks a written value into lines, between its items.

const STRING = String.raw`'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"`;
const CELL = String.raw`[([]-?\d+, -?\d+[)\]]`;
const ITEM = new RegExp(`(?:${STRING}|${CELL}|[^,]|,(?! ))*(?:, |$)`, 'gu');

/** Only an item that is longer than a line is split. A space at the end of a line takes no room. */
export function wrap(text: string, width: number): string[] {
  const lines = [''];
  for (const item of text.match(ITEM)!) {
    if (lines.at(-1) && (lines.at(-1)! + item).trimEnd().length > width) lines.push('');
    let rest = lines.pop()! + item;
    while (rest.trimEnd().length > width) {
      const gap = rest.lastIndexOf(' ', width) + 1;
      const fits = gap > 0 && rest.slice(gap).trimEnd().length <= width;
      const cut = fits ? gap : width - Number(/[\ud800-\udbff]/.test(rest[width - 1]));
      lines.push(rest.slice(0, cut));
      rest = rest.slice(cut);
    }
    lines.push(rest);
  }
  return lines;
}

/** The lines of the longest text that `write` gives within so many. */
export function wrapWithin(write: (room: number) => string, width: number, most: number): string[] {
  for (let room = width * most; ; room -= 3) {
    const lines = wrap(write(room), width);
    if (lines.length <= most || room <= width) return lines;
  }
}
