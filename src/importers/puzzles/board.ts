// A puzzle's board as it is written, which may have mistakes in it.
import { BLANK } from '../../worlds/puzzle/tiles.ts';
import type { Row } from '../text.ts';

export interface WrittenBoard {
  readonly rows: readonly Row[];
  /** Its name or, if that gives it no role, the nearest title or comment that does. */
  readonly heading: string;
  readonly size?: Row;
}

const START = /^(start(ing)?|init(ial)?|inicial|begin(ning)?|source|src|scrambled|current)$/;
const GOAL = /^(goal|target|final|end|finish|solved|desired|dest(ination)?|objetivo|ziel)$/;
const FILLER = /^(the|this|here|is|first|comes|state|board|puzzle|config(uration)?|position)$/;
export const BLANK_SIGN = /^(_+|[.*xb□-]|-1|none|null|blank)$/i;

export const cellsOf = (rows: readonly Row[]): string[] => rows.flatMap(({ cells }) => cells);

/** The tile that a word stands for on a board of `count` squares, where `count` too is the blank. */
export function tileOf(word: string, count: number): number | undefined {
  if (BLANK_SIGN.test(word)) return BLANK;
  return /^\d+$/.test(word) && Number(word) <= count ? Number(word) % count : undefined;
}

/** How many tiles are missing from a full set. */
export function mistakesIn(cells: readonly string[]): number {
  const tiles = new Set(cells.map((word) => tileOf(word, cells.length)));
  tiles.delete(undefined);
  return cells.length - tiles.size;
}

/** Whether most of its numbers are different, as a board's are even with several mistakes. */
export const isVaried = (rows: readonly Row[]): boolean =>
  2 * new Set(cellsOf(rows)).size > cellsOf(rows).length;

function termsIn(heading: string): string[] {
  const terms = heading.replace(/\([\w ,=]*\)/g, '').match(/\p{Lu}?\p{Ll}+|\p{Lu}+/gu) ?? [];
  return terms.map((term) => term.toLowerCase()).filter((term) => !FILLER.test(term));
}

export function roleOf(heading: string): 'start' | 'goal' | undefined {
  const term = termsIn(heading).find((each) => START.test(each) || GOAL.test(each));
  return term === undefined ? undefined : START.test(term) ? 'start' : 'goal';
}

/** Whether it is a heading or a variable. A sentence that mentions the goal may be only a title. */
export const isLabel = (heading: string): boolean =>
  roleOf(heading) !== undefined && (termsIn(heading).length === 1 || heading.endsWith('='));
