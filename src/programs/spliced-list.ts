/** An array from whose front an item is taken in constant time, since an endless search has a very long queue. */
export class SplicedList<T> {
  #items: T[];
  /** The items before this place have been taken. */
  #head = 0;

  constructor(items: readonly T[]) {
    this.#items = [...items];
  }

  get length(): number {
    return this.#items.length - this.#head;
  }

  /** Gives the items that it removed. */
  splice(index: number, count: number, added: readonly T[]): T[] {
    const from = this.#head + index;
    const removed = this.#items.slice(from, from + count);
    if (index === 0 && added.length === 0) this.#head += removed.length;
    else if (added.length === removed.length)
      added.forEach((item, i) => (this.#items[from + i] = item));
    else {
      const after = this.#items.splice(from).slice(count);
      for (const item of [...added, ...after]) this.#items.push(item);
    }
    return removed;
  }

  /** The next splice may change the array. */
  toArray(): readonly T[] {
    if (this.#head > 0) [this.#items, this.#head] = [this.#items.slice(this.#head), 0];
    return this.#items;
  }
}
