import { InputError } from '../core/input-error.ts';
import { numeral } from '../core/words.ts';

export function wholeNumber(name: string, text: string, least: number, most: number): number {
  if (/^\s*\d+\s*$/.test(text) && Number(text) >= least && Number(text) <= most)
    return Number(text);
  throw new InputError(
    `${name} must be a whole number from ${least} to ${numeral(most)}, but it is "${text}".`,
  );
}
