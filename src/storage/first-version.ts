/**
 * Reads a small record that has only had one version, without the schema library. It gives nothing
 * if none is stored or it is damaged, and `newer` if a later release wrote it: that must be left as it is.
 */
export function readFirstVersion<Stored, T = Stored>(
  text: string | null,
  check: (stored: Stored) => T | undefined,
): T | 'newer' | undefined {
  try {
    const stored = JSON.parse(text!);
    return stored.version > 1 ? 'newer' : stored.version === 1 ? check(stored) : undefined;
  } catch {
    return undefined;
  }
}
