import { isDrawn, trimLines, type Line } from '../text.ts';

/** What a format makes of spaces around the maze. With `either`, an outer wall decides. */
type EdgeSpaces = 'margin' | 'floor' | 'either';

const OUTER_WALL = /[^\s2-9SG]/;

/** Cuts the spaces around a maze, but only where they cannot be meant as floor. */
export function cutMargins(
  lines: readonly Line[],
  edgeSpaces: EdgeSpaces,
): (Line & { indent: number })[] {
  const drawn = lines.filter(isDrawn).map((line) => line.text);
  const margin = Math.min(...drawn.map((text) => text.search(/[^ \t]/)));
  const isMargin = (hasOuterWall: (text: string) => boolean): boolean =>
    edgeSpaces === 'margin' ||
    (edgeSpaces === 'either' && drawn.filter(hasOuterWall).length * 2 > drawn.length);

  // A maze in a template literal starts on the second line, at the depth of the code around it.
  const inLiteral = lines[0].number > 1;
  const indent =
    inLiteral || isMargin((text) => OUTER_WALL.test(text.slice(margin, margin + 1))) ? margin : 0;

  const width = Math.max(...drawn.map((text) => text.length));
  const isOpenRow = ({ text }: Line): boolean => edgeSpaces !== 'margin' && text.length === width;
  const rows = trimLines(lines, (line) => isDrawn(line) || isOpenRow(line));

  const endsAreCells =
    (rows.every(({ text }) => text.length === width) && drawn.some((text) => /\S$/.test(text))) ||
    !isMargin((text) => OUTER_WALL.test(text.trimEnd().slice(-1)));
  return rows.map(({ text, number }) => ({
    text: (endsAreCells ? text : text.trimEnd()).slice(indent),
    number,
    indent,
  }));
}
