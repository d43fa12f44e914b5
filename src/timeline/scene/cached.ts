const results = new WeakMap<object, Map<string, { inputs: unknown[]; value: unknown }>>();

/** Keeps an owner's last result of each name, for the parts of a scene that most steps leave alone. */
export function cached<T>(owner: object, name: string, inputs: unknown[], make: () => T): T {
  if (!results.has(owner)) results.set(owner, new Map());
  const byName = results.get(owner)!;
  if (!byName.get(name)?.inputs.every((input, i) => input === inputs[i]))
    byName.set(name, { inputs, value: make() });
  return byName.get(name)!.value as T;
}
