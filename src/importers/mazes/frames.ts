// Line art around a maze, and marks that stand outside it.
import { rewritten, type Line } from '../text.ts';

const EDGE = /^ *[+┌└╔╚╭╰][-─═]+[+┐┘╗╝╮╯] *$/;
const SIDES = /^ *[|│║]([^|│║]*)[|│║] *$/;
const POSTS = /^ *[+o][-+ o]*-[-+ o]*$/;
const LONE_MARK = /^ *[SEGF] *$/i;

/** The rows within a plain box, if they are drawn in symbols of their own. */
export function insideFrame(lines: readonly Line[]): Line[] | undefined {
  const inside = lines.slice(1, -1);
  if (inside.length < 2 || !EDGE.test(lines[0].text) || !EDGE.test(lines.at(-1)!.text))
    return undefined;
  const isBoxed = inside.every(({ text }) => SIDES.test(text));
  if (!isBoxed || !inside.some(({ text }) => /[#.01█X*]/.test(text))) return undefined;
  return rewritten(inside, (text) => SIDES.exec(text)![1]);
}

/** Moves a mark that is written just outside a gap in thin walls into that gap. */
export function withMarksInside(lines: readonly Line[]): readonly Line[] {
  const first = Number(LONE_MARK.test(lines[0]?.text));
  const top = lines[first]?.text;
  if (lines.length < 3 || !POSTS.test(top)) return lines;
  const put = (text: string, column: number, mark: string): string =>
    (text[column] ?? ' ') === ' '
      ? text.padEnd(column).slice(0, column) + mark + text.slice(column + 1)
      : text + mark;
  const [left, right] = [top.search(/\S/), top.trimEnd().length - 1];
  const last =
    lines.length - Number(LONE_MARK.test(lines.at(-1)!.text) && POSTS.test(lines.at(-2)!.text));

  return lines.slice(first, last).map(({ text, number }, i, all) => {
    const outside = i === 0 && first ? lines[0] : i === all.length - 1 ? lines[last] : undefined;
    if (outside) text = put(text, outside.text.search(/\S/), outside.text.trim());
    const [before, after] = [text.slice(0, left), text.slice(right + 1)];
    if (LONE_MARK.test(after)) text = put(text.slice(0, right + 1), right, after.trim());
    if (LONE_MARK.test(before))
      text = put(' '.repeat(left) + text.slice(left), left, before.trim());
    return { text, number };
  });
}
