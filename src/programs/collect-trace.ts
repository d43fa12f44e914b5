// Gathers a trace on the host's side of a sandbox, and trusts nothing that it is sent.
import type { Job } from './job.ts';
import { LIMITS } from './limits.ts';
import { isEvent, readEnding } from './trace-shape.ts';
import type { LimitName, ProgramEnding, ProgramTrace, TraceEvent } from './trace.ts';

/** In characters. A sandbox that reads a stream need not keep more of one chunk. */
export const LONGEST_CHUNK = 32_000_000;
/** Roughly what an array or an object takes in memory, beside its text. */
const BYTES_PER_OBJECT = 56;

/** After `refused` the program may still be running, so its interpreter must be killed. */
export type Progress = 'running' | 'ended' | 'refused';

export function utf8Length(text: string): number {
  let bytes = text.length;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    const isSurrogate = unit >= 0xd800 && unit < 0xe000;
    if (unit >= 0x80) bytes += unit < 0x800 || isSurrogate ? 1 : 2;
  }
  return bytes;
}

function memoryOf(json: string): number {
  let objects = 0;
  for (const bracket of '[{')
    for (let at = json.indexOf(bracket); at >= 0; at = json.indexOf(bracket, at + 1)) objects++;
  return 2 * json.length + objects * BYTES_PER_OBJECT;
}

export class TraceCollector {
  /** `ended` from the start if the source is too long, and then the job must not be run. */
  progress: Progress = 'running';
  readonly #events: TraceEvent[] = [];
  #ending: ProgramEnding | undefined;
  readonly #lastLine: number;
  readonly #left: Record<'lines' | 'output' | 'memory', number>;
  /** The line that each frame is at. */
  readonly #stack: number[] = [];
  readonly #isSequence = new Map<number, boolean>();

  constructor({ source, maxLines = LIMITS.lines }: Job) {
    this.#lastLine = source.split(/\r\n|[\r\n\u2028\u2029]/).length;
    const lines = Math.min(maxLines, LIMITS.lines);
    this.#left = { lines, output: LIMITS.outputBytes, memory: LIMITS.memoryBytes };
    if (utf8Length(source) > LIMITS.sourceBytes) {
      this.#ending = { kind: 'limit', limit: 'source' };
      this.progress = 'ended';
    }
  }

  /**
   * Takes `{ events, ending? }` as JSON text. A tracer sends such chunks while the program runs, so a stopped
   * program keeps its steps. Whatever comes after the end is ignored.
   */
  add(chunk: unknown): Progress {
    if (this.progress !== 'running') return this.progress;
    const fault = this.#read(chunk);
    if (fault) {
      this.#endWith(fault === 'crashed' ? { kind: fault } : { kind: 'limit', limit: fault });
      this.progress = 'refused';
    } else if (this.#ending) this.progress = 'ended';
    return this.progress;
  }

  /** `ending` is used only if the trace has not ended yet. It gets the line that was running. */
  finish(ending: ProgramEnding = { kind: 'crashed' }): ProgramTrace {
    if (this.progress === 'running') {
      this.#endWith(ending);
      this.progress = 'ended';
    }
    return { events: this.#events, ending: this.#ending! };
  }

  #endWith(ending: ProgramEnding): void {
    const line = this.#stack.at(-1);
    this.#ending = line ? { line, ...ending } : ending;
  }

  #read(chunk: unknown): LimitName | 'crashed' | undefined {
    if (typeof chunk !== 'string') return 'crashed';
    if (chunk.length > LONGEST_CHUNK || (this.#left.memory -= memoryOf(chunk)) < 0) return 'memory';
    let events: unknown, ending: unknown;
    try {
      ({ events, ending } = JSON.parse(chunk));
    } catch {
      return 'crashed';
    }
    if (!Array.isArray(events)) return 'crashed';
    for (const event of events) {
      if (!isEvent(event) || !this.#fits(event)) return 'crashed';
      if (event[0] === 'line' && --this.#left.lines < 0) return 'lines';
      if (event[0] === 'print' && (this.#left.output -= utf8Length(event[1])) < 0) return 'output';
      this.#events.push(event);
    }
    if (ending === undefined) return undefined;
    this.#ending = readEnding(ending, this.#lastLine);
    return this.#ending ? undefined : 'crashed';
  }

  /** Follows an event, and says whether it can come after those before it. */
  #fits(event: TraceEvent): boolean {
    switch (event[0]) {
      case 'line':
        if (this.#stack.length === 0 || event[1] > this.#lastLine) return false;
        this.#stack[this.#stack.length - 1] = event[1];
        return true;
      case 'call':
        if (event[2] > this.#lastLine) return false;
        this.#stack.push(event[2]);
        return true;
      case 'return':
        return this.#stack.pop() !== undefined;
      case 'new':
        if (this.#isSequence.has(event[1])) return false;
        this.#isSequence.set(event[1], event[2] === 'list' || event[2] === 'tuple');
        return true;
      case 'splice':
        return this.#isSequence.get(event[1]) === true;
      case 'put':
      case 'delete':
        return this.#isSequence.get(event[1]) === false;
      default:
        return true;
    }
  }
}
