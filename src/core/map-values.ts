export function mapValues<A, B>(
  record: Readonly<Record<string, A>> = {},
  change: (value: A) => B,
): Record<string, B> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
