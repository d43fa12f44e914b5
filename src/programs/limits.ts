/** A program that passes one of these is stopped, and its steps so far can be played. */
export const LIMITS = {
  sourceBytes: 200_000,
  lines: 1_000_000,
  seconds: 10,
  memoryBytes: 512 * 2 ** 20,
  outputBytes: 1_000_000,
} as const;
