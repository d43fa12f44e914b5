/** Does the work only once for each argument, which must never change. */
export function cached<Key extends object, T>(work: (key: Key) => T): (key: Key) => T {
  const results = new WeakMap<Key, T>();
  return (key) => (results.has(key) ? results : results.set(key, work(key))).get(key)!;
}
