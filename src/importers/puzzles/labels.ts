// What the words around a puzzle's board say that it is: the start or the goal.

export interface Label {
  readonly role: 'start' | 'goal';
  /** It is a name or a heading. A sentence that only has the word in it may be a title. */
  readonly isSure: boolean;
  readonly text: string;
}

const START =
  /^(start(ing)?|init(ial)?|inicial|begin(ning)?|source|src|scrambled|shuffled|current)$/;
const GOAL = /^(goal|target|final|end|finish|solved|desired|dest(ination)?|objetivo|ziel)$/;
const FILLER =
  /^(the|this|here|is|of|and|then|first|comes|state|board|puzzle|config(uration)?|position)$/;
const ASIDE = /\([\w ,=]*\)|goal is to/gi;

/** `name` is what stands before the board on its line. `lines` are the others, nearest first. */
export function labelOf(name: string, lines: readonly string[]): Label | undefined {
  // `start, goal =` names this board first, and `def solve(start, goal=` names it last.
  const own = wordsIn(name)
    .filter(roleOf)
    .at(name.includes('(') ? -1 : 0);
  if (own) return { role: roleOf(own)!, isSure: true, text: name };
  const labels = lines.flatMap((text): Label[] => {
    const words = wordsIn(text).filter((word) => !FILLER.test(word));
    const role = words.map(roleOf).find(Boolean);
    const isHeading = words.every(roleOf) || (text.endsWith(':') && roleOf(words[0]));
    const isCode = text.replace(ASIDE, '').includes('=');
    return role && !isCode ? [{ role, isSure: Boolean(isHeading), text }] : [];
  });
  return labels.find(({ isSure }) => isSure) ?? labels[0];
}

export function isGoalFirst(first: Label | undefined, second: Label | undefined): boolean {
  if (second?.role === 'start' && second.isSure) return true;
  if (first?.role !== 'goal') return false;
  return second ? second.role === 'start' : first.isSure;
}

function wordsIn(text: string): string[] {
  const words = text.replace(ASIDE, '').match(/\p{Lu}?\p{Ll}+|\p{Lu}+/gu);
  return (words ?? []).map((word) => word.toLowerCase());
}

const roleOf = (word: string): Label['role'] | undefined =>
  START.test(word) ? 'start' : GOAL.test(word) ? 'goal' : undefined;
