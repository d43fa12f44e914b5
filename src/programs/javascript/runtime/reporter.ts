// Sends events on in chunks, and stops the program at its limits.
import { LONGEST_CHUNK, utf8Length } from '../../collect-trace.ts';
import { LIMITS } from '../../limits.ts';
import type { LimitName, ProgramEnding, TraceEvent } from '../../trace.ts';

/** Thrown through a program that has ended. Every later line throws it again, so no `catch` can swallow it. */
const HALT = Symbol('halt');

const MOST_EVENTS_HELD = 4096;
const MOST_CHARACTERS_HELD = 200_000;
/** The limit on lines keeps the sum of smaller allocations low. */
const LEAST_BYTES_COUNTED = 256;

const { stringify } = JSON;

export class Reporter {
  /** Off while a called program loads, and during all but the last call. */
  isTracing = false;
  ending: ProgramEnding | undefined;
  /** The line that is running. */
  line: number | undefined;
  readonly #send: (chunk: string) => void;
  #events: TraceEvent[] = [];
  #characters = 0;
  #chunks = 0;
  #linesLeft: number;
  #outputLeft: number = LIMITS.outputBytes;
  #memoryLeft: number = LIMITS.memoryBytes;

  constructor(send: (chunk: string) => void, maxLines: number = LIMITS.lines) {
    this.#send = send;
    this.#linesLeft = Math.min(maxLines, LIMITS.lines);
  }

  get isOn(): boolean {
    return this.isTracing && !this.ending;
  }

  emit(event: TraceEvent): void {
    if (!this.isOn) return;
    // The first chunks are small, so a short program that hangs in a built-in function still shows its steps.
    const most = Math.min(MOST_EVENTS_HELD, 1.05 ** (this.#chunks - 50));
    if (this.#events.push(event) < most && this.#characters < MOST_CHARACTERS_HELD) return;
    const chunk = stringify({ events: this.#events });
    this.#send(chunk);
    [this.#events, this.#characters] = [[], 0];
    this.#chunks++;
    this.allocate(chunk.length);
  }

  /** Notes text that the next event will hold, before it is made. */
  expect(characters: number): void {
    if ((this.#characters += characters) > LONGEST_CHUNK) this.stopAt('memory');
  }

  print(text: string): void {
    this.assertRunning();
    const bytes = text.length > this.#outputLeft ? Infinity : utf8Length(text);
    if ((this.#outputLeft -= bytes) < 0) this.stopAt('output');
    if (text) this.emit(['print', text]);
  }

  countLine(): void {
    this.assertRunning();
    if (--this.#linesLeft < 0) this.stopAt('lines');
  }

  /** A script cannot see what the engine frees, so this counts all that was ever allocated. */
  allocate(bytes: number): void {
    if (bytes >= LEAST_BYTES_COUNTED && (this.#memoryLeft -= bytes) < 0) this.stopAt('memory');
  }

  assertRunning(): void {
    if (this.ending) throw HALT;
  }

  /** Only the first ending counts. */
  end(ending: ProgramEnding): void {
    this.ending ??= ending.kind === 'finished' ? ending : { line: this.line, ...ending };
  }

  halt(ending: ProgramEnding): never {
    this.end(ending);
    throw HALT;
  }

  stopAt(limit: LimitName): never {
    this.halt({ kind: 'limit', limit });
  }

  sendEnding(): void {
    this.#send(stringify({ events: this.#events, ending: this.ending }));
  }
}
