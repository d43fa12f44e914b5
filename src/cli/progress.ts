// One line on the terminal that says what a long command is doing.
import { writeSync } from 'node:fs';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import { Worker } from 'node:worker_threads';

/** Says what the work is doing now, such as "Compiling lesson 3 of 10". */
export type Report = (text: string) => void;

const WORKER = new URL('../../src/cli/progress-worker.js', import.meta.url);
const ERASE = '\r\x1b[K';
/** If the worker holds the lock for longer than this, it has failed. */
const LONGEST_WAIT_MS = 1000;

const isOnTerminal = (): boolean => process.stderr.isTTY && process.env.TERM !== 'dumb';

/**
 * Shows `text`, or the latest report, if the work takes more than half a second and standard error
 * is a terminal. The line is erased before any other output, at the end and on Ctrl-C.
 */
export async function withProgress<T>(
  text: string,
  work: (report: Report) => T | Promise<T>,
): Promise<T> {
  if (!isOnTerminal()) return work(() => {});

  const line = new ProgressLine(text);
  const restores = [process.stdout, process.stderr].map((each) => eraseBeforeWrites(each, line));
  function finish(): void {
    for (const restore of restores) restore();
    process.off('SIGINT', interrupt).off('exit', finish);
    line.close();
  }
  function interrupt(): void {
    finish();
    if (process.listenerCount('SIGINT') === 0) process.kill(process.pid, 'SIGINT');
  }
  process.prependListener('SIGINT', interrupt).on('exit', finish);
  try {
    return await work((latest) => line.show(latest));
  } finally {
    // A Ctrl-C that came during synchronous work would be lost if its listener were removed now.
    await setTimeout();
    await setImmediate();
    finish();
  }
}

/** Runs long synchronous work inside `withProgress`, where Ctrl-C would otherwise wait for its end. */
export function interruptibly<T>(work: () => T): T {
  if (!isOnTerminal()) return work();
  try {
    return runInNewContext('work()', { work }, { breakOnSigint: true, displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED')
      process.emit('SIGINT', 'SIGINT');
    throw error;
  }
}

function eraseBeforeWrites(stream: NodeJS.WriteStream, line: ProgressLine): () => void {
  const { write } = stream;
  stream.write = (...args: unknown[]): boolean =>
    line.whileErased(() => Reflect.apply(write, stream, args));
  return () => void (stream.write = write);
}

/** A worker draws the line, because the work may keep this thread busy. It draws only if it gets the lock. */
class ProgressLine {
  readonly #lock = new Int32Array(new SharedArrayBuffer(4));
  readonly #isShown = new Int32Array(new SharedArrayBuffer(4));
  readonly #worker: Worker;
  #isClosed = false;

  constructor(text: string) {
    const shared = { lock: this.#lock, isShown: this.#isShown };
    this.#worker = new Worker(WORKER, {
      workerData: { ...shared, text, erase: ERASE, began: Date.now() },
    });
    // The work can go on without its line.
    this.#worker.on('error', () => {}).unref();
  }

  show(text: string): void {
    this.#worker.postMessage(text);
  }

  whileErased<T>(work: () => T): T {
    this.#lockAndErase();
    try {
      return work();
    } finally {
      Atomics.store(this.#lock, 0, 0);
    }
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#lockAndErase();
    void this.#worker.terminate();
  }

  #lockAndErase(): void {
    while (Atomics.exchange(this.#lock, 0, 1))
      if (Atomics.wait(this.#lock, 0, 1, LONGEST_WAIT_MS) === 'timed-out') break;
    if (Atomics.exchange(this.#isShown, 0, 0)) writeSync(process.stderr.fd, ERASE);
  }
}
