interface Timer {
  readonly id: number;
  readonly run: () => void;
  readonly period: number | undefined;
  due: number;
}

/** Timers fire in their order, but nothing waits for them. */
export class Timers {
  readonly #waiting = new Map<number, Timer>();
  #now = 0;
  #lastId = 0;

  readonly globals = {
    setTimeout: (run: unknown, delay?: unknown, ...args: unknown[]) =>
      this.#add(run, args, Math.max(1, Number(delay) || 0)),
    setInterval: (run: unknown, delay?: unknown, ...args: unknown[]) =>
      this.#add(run, args, Math.max(1, Number(delay) || 0), true),
    setImmediate: (run: unknown, ...args: unknown[]) => this.#add(run, args, 1),
    clearTimeout: (id: number) => void this.#waiting.delete(id),
    clearInterval: (id: number) => void this.#waiting.delete(id),
    clearImmediate: (id: number) => void this.#waiting.delete(id),
  };

  /** Says whether there was one. */
  fireNext(): boolean {
    let next: Timer | undefined;
    for (const timer of this.#waiting.values()) if (!next || timer.due < next.due) next = timer;
    if (!next) return false;
    this.#now = next.due;
    this.#waiting.delete(next.id);
    if (next.period) this.#waiting.set(next.id, { ...next, due: next.due + next.period });
    next.run();
    return true;
  }

  clearAll(): void {
    this.#waiting.clear();
  }

  #add(run: unknown, args: unknown[], delay: number, repeats = false): number {
    if (typeof run !== 'function')
      throw new TypeError('The "callback" argument must be of type function.');
    const [id, period] = [++this.#lastId, repeats ? delay : undefined];
    this.#waiting.set(id, { id, run: () => run(...args), period, due: this.#now + delay });
    return id;
  }
}
