// One child process, which runs one language. child.cjs says what the two send each other.
import { spawn, type ChildProcess } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { LONGEST_CHUNK, type TraceCollector } from '../../programs/collect-trace.ts';
import type { Job } from '../../programs/job.ts';
import { LIMITS } from '../../programs/limits.ts';
import type { ProgramEnding } from '../../programs/trace.ts';
import CHILD from './child.cjs?raw';
import type { Runtime } from './runtimes.ts';

export const NODE_FLAGS = [
  process.allowedNodeEnvironmentFlags.has('--permission')
    ? '--permission'
    : '--experimental-permission',
  '--disallow-code-generation-from-strings',
  '--frozen-intrinsics',
  // Without it, the child cannot choose how `import()` is refused.
  '--experimental-vm-modules',
  '--no-warnings',
  `--max-old-space-size=${LIMITS.memoryBytes / 2 ** 20}`,
  // In kB, and half of what the system gives. Traced calls take more of it than plain ones.
  '--stack-size=4000',
];
const OUT_OF_MEMORY: ProgramEnding = { kind: 'limit', limit: 'memory' };

/** Only Linux tells this cheaply. Everywhere, the child checks itself whenever it sends a chunk. */
function memoryOf({ pid }: ChildProcess): number {
  try {
    return 1024 * Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
  } catch {
    return NaN;
  }
}

export class Interpreter {
  isAlive = true;
  /** It rejects only if Mazewalk itself is broken. */
  readonly started: Promise<void>;
  readonly #child: ChildProcess;
  #memoryAtStart = NaN;
  #errors = '';
  #partLine = '';
  #collector: TraceCollector | undefined;
  /** Called when the child can take a job, or has ended. */
  #onidle = (): void => {};

  constructor({ code, files }: Runtime, canEvaluate: boolean, seconds: number) {
    const descriptors = files.map((path) => openSync(path, 'r'));
    const child = spawn(process.execPath, [...NODE_FLAGS, '--eval', CHILD], {
      env: {},
      stdio: ['pipe', 'pipe', 'pipe', ...descriptors],
      windowsHide: true,
    });
    descriptors.forEach((each) => closeSync(each));
    this.#child = child;
    process.on('exit', this.kill);
    child.stdout!.setEncoding('utf8').on('data', (text: string) => this.#read(text));
    child.stderr!.setEncoding('utf8').on('data', (text: string) => {
      if (this.#errors.length < 10_000) this.#errors += text;
    });
    child.stdin!.on('error', () => {});

    this.started = new Promise((resolve, reject) => {
      this.#onidle = resolve;
      const onend = (): void => {
        if (this.isAlive) reject(new Error(`The sandbox could not start. ${this.#errors}`));
        const isFull = /out of memory|invalid (array |table )?(size|length)/i.test(this.#errors);
        this.#end(isFull ? OUT_OF_MEMORY : { kind: 'crashed' });
      };
      child.on('error', onend).on('close', onend);
    });
    const milliseconds = Math.ceil((seconds + 2) * 1000);
    const { memoryBytes } = LIMITS;
    this.#write({ code, fileCount: files.length, canEvaluate, milliseconds, memoryBytes });
  }

  /** Resolves when the collector has all that it will get. */
  async run(job: Job, collector: TraceCollector, seconds: number): Promise<void> {
    this.#collector = collector;
    this.#memoryAtStart ||= memoryOf(this.#child);
    const timer = setTimeout(() => this.#end({ kind: 'limit', limit: 'time' }), seconds * 1000);
    const watch = setInterval(() => {
      if (memoryOf(this.#child) > this.#memoryAtStart + LIMITS.memoryBytes)
        this.#end(OUT_OF_MEMORY);
    }, 50);
    // From now on only the timers keep this process alive, so an idle child does not.
    for (const handle of [this.#child, ...this.#child.stdio.slice(0, 3)])
      (handle as Socket).unref();
    await new Promise<void>((resolve) => {
      this.#onidle = resolve;
      this.#write(job);
    });
    clearTimeout(timer);
    clearInterval(watch);
    this.#collector = undefined;
  }

  readonly kill = (): void => this.#end({ kind: 'stopped' });

  #end(ending: ProgramEnding): void {
    this.#collector?.finish(ending);
    this.isAlive = false;
    this.#child.kill('SIGKILL');
    process.off('exit', this.kill);
    this.#onidle();
  }

  #write(message: unknown): void {
    this.#child.stdin!.write(`${JSON.stringify(message)}\n`);
  }

  #read(text: string): void {
    const lines = text.split('\n');
    lines[0] = this.#partLine + lines[0];
    this.#partLine = lines.pop()!;
    for (const line of lines) {
      if (line === 'true') this.#onidle();
      else if (this.#collector?.add(line) === 'refused') this.kill();
    }
    if (this.#partLine.length > LONGEST_CHUNK) this.#end(OUT_OF_MEMORY);
  }
}
