/** Web Storage in memory, which can be filled up or blocked. */
export class FakeStorage {
  items = new Map<string, string>();
  quota = Infinity;
  isBlocked = false;

  get length() {
    return this.items.size;
  }
  get used() {
    return [...this.items].reduce((sum, [key, text]) => sum + key.length + text.length, 0);
  }
  key(index: number) {
    return [...this.items.keys()][index] ?? null;
  }
  getItem(key: string) {
    return this.items.get(key) ?? null;
  }
  setItem(key: string, text: string) {
    const old = this.items.get(key);
    const growth = text.length + (old === undefined ? key.length : -old.length);
    if (growth > 0 && this.quota < Infinity && this.used + growth > this.quota)
      throw new DOMException('full', 'QuotaExceededError');
    this.items.set(key, text);
  }
  removeItem(key: string) {
    this.items.delete(key);
  }
  clear() {
    this.items.clear();
  }
  copy() {
    return Object.assign(new FakeStorage(), this, { items: new Map(this.items) });
  }
}

/** One browser profile. Its tabs share local storage and a clock, and each has a session storage. */
export class FakeBrowser {
  local = new FakeStorage();
  #count = 0;

  /** Give the same `session` again for a reload, or a copy of it for a duplicated tab. */
  host(session = new FakeStorage()) {
    const unlessBlocked = (storage: FakeStorage) => () => {
      if (storage.isBlocked) throw new DOMException('blocked', 'SecurityError');
      return storage;
    };
    return {
      local: unlessBlocked(this.local),
      session: unlessBlocked(session),
      now: () => 1_800_000_000_000 + 1000 * ++this.#count,
      newId: () => `id${++this.#count}`,
    };
  }
}
