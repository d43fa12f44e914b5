/** Far more than sums of floats drift by, and far less than any difference that a teacher means. */
const DRIFT = 2 ** -40;

/** Compares costs so that 0.1 + 0.2 ties with 0.3, and √2 + 1 + 1 with 1 + 1 + √2. */
export function compareCosts(one: number, other: number): number {
  // Two infinite costs tie.
  const difference = one - other || 0;
  return Math.abs(difference) <= DRIFT * Math.abs(Math.min(one, other)) ? 0 : difference;
}

/** The digits of a sum that are kept, after the first. */
const DIGITS = 13;

/**
 * Adds decimals exactly, so that 0.3 - 0.1 - 0.2 is 0. Where longer ones cancel, such as logarithms,
 * it rounds up. So a rounding error never makes a cycle negative.
 */
export function addCosts(one: number, other: number): number {
  const sum = one + other;
  if (Number.isInteger(sum) || !Number.isFinite(sum)) return sum;
  const larger = Math.max(Math.abs(one), Math.abs(other));
  const scale = 10 ** Math.min(DIGITS - Math.floor(Math.log10(larger)), 22);
  const units = sum * scale;
  const isShort = Math.abs(units - Math.round(units)) <= 3 * Number.EPSILON * larger * scale;
  if (!isShort && one >= 0 && other >= 0) return sum;
  // Adding 0 turns -0 into 0.
  return (isShort ? Math.round(units) : Math.ceil(units)) / scale + 0;
}

export function isCheaper(one: number, other: number): boolean {
  return one < other && compareCosts(one, other) < 0;
}
