/** Far more than sums of floats drift by, and far less than any difference that a teacher means. */
const DRIFT = 2 ** -40;

/** Compares costs so that 0.1 + 0.2 ties with 0.3, and √2 + 1 + 1 with 1 + 1 + √2. */
export function compareCosts(one: number, other: number): number {
  // Two infinite costs tie.
  const difference = one - other || 0;
  return Math.abs(difference) <= DRIFT * Math.abs(Math.min(one, other)) ? 0 : difference;
}

export function isCheaper(one: number, other: number): boolean {
  return compareCosts(one, other) < 0;
}
