// Costs, estimates and positions as files write them.
import { InputError } from '../../core/input-error.ts';
import { numeral } from '../../core/words.ts';
import { MAX_AMOUNT } from '../../worlds/graph/graph.ts';

/** Whether it looks like a number, with a point or a comma. */
export const isAmount = (text: string): boolean =>
  /^[-+−]?(\d+([.,]\d{3})*([.,]\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text);

export const isWhole = (text: string): boolean => /^\d+$/.test(text);

export function readNumber(text: string, what: string): number {
  const number = /^[-+−]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text)
    ? Number(text.replace('−', '-'))
    : NaN;
  if (Math.abs(number) <= MAX_AMOUNT) return number || 0;
  throw new InputError(
    Number.isNaN(number)
      ? `${what} must be a number such as 5 or 2.5, but it is "${text.slice(0, 40)}".`
      : `${what} must be at most ${numeral(MAX_AMOUNT)}, but it is ${text.slice(0, 40)}.`,
  );
}

/** A cost or an estimate. */
export function readAmount(text: string, what: string): number {
  const number = readNumber(text.trim(), what);
  if (number >= 0) return number;
  throw new InputError(`${what} is negative (${text}). These searches need 0 or more.`);
}

const LABELLED_COST =
  /^(?:(?:cost|weight|dist|[cdw]) ?[=:] ?|cost |[$€£])?([-+−]?[\d.][\d.,]*(?:e[-+]?\d+)?) ?(?!st$|nd$|rd$|th$)(\p{L}*)$/iu;

/** Gives the cost in an edge's label, such as `5`, `5 km` or `w=5`. One graph has one unit. */
export function costReader(): (label: string, line: number) => string | undefined {
  let usual: string | undefined;
  const singular = (unit: string): string => unit.toLowerCase().replace(/(?<=..)s$/, '');
  return (label, line) => {
    const [, amount, unit] = LABELLED_COST.exec(label.trim()) ?? [];
    if (!amount || !/\d/.test(amount)) return undefined;
    if (unit && singular(unit) !== singular((usual ??= unit)))
      throw new InputError(
        `"${label}" is not in ${usual}, as an earlier edge is. Give every cost in one unit.`,
        line,
      );
    // `2,790` may be thousands or a decimal, so it is left to be refused.
    return /^[1-9]\d{0,2},\d{3}$/.test(amount) ? amount : amount.replace(',', '.');
  };
}
