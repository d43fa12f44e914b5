const TICK_MS = 100;

/** Reports the elapsed time to a game, whose rules never read a clock. */
export class Stopwatch {
  #timer: ReturnType<typeof setInterval> | undefined = $state.raw();
  #lastRead = 0;
  readonly #onpass: (ms: number) => void;

  constructor(onpass: (ms: number) => void) {
    this.#onpass = onpass;
  }

  get isRunning(): boolean {
    return this.#timer !== undefined;
  }

  start(): void {
    if (this.isRunning) return;
    this.#lastRead = performance.now();
    this.#timer = setInterval(() => this.read(), TICK_MS);
  }

  read(): void {
    if (!this.isRunning) return;
    const ms = Math.floor(performance.now() - this.#lastRead);
    this.#lastRead += ms;
    this.#onpass(ms);
  }

  /** Any time since it was last read is dropped. */
  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
