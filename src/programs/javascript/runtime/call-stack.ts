import type { Tables } from '../instrument/instrumented.ts';
import { Encoder } from './encoder.ts';
import { Errors } from './errors.ts';
import { Frame } from './frame.ts';
import { Heap } from './heap.ts';
import type { Reporter } from './reporter.ts';

/** The frames that are running, and all that they report to. */
export class CallStack {
  readonly tables: Tables;
  readonly reporter: Reporter;
  readonly encoder: Encoder;
  readonly heap: Heap;
  readonly errors: Errors;
  readonly top: Frame = new Frame(this, { name: '', line: 1, parameters: [] }, []);
  readonly #frames: Frame[] = [];
  #shown = 0;

  constructor(tables: Tables, reporter: Reporter) {
    this.tables = tables;
    this.reporter = reporter;
    this.encoder = new Encoder(reporter);
    this.heap = new Heap(reporter, this.encoder);
    this.errors = new Errors(tables.sites, reporter);
  }

  /** A short callback gets a frame in the trace only once it calls a function that has one. */
  open(frame: Frame): void {
    this.reporter.assertRunning();
    if (frame.isOpen) {
      // A `break` out of a `for await` waits with no hook, and so can leave its frame open above this one.
      while (this.#frames.at(-1) !== frame) this.#frames.at(-1)!.leave();
      return;
    }
    const isShort = frame.info.callbackLine !== undefined;
    if (isShort) this.reporter.countLine();
    if (isShort) this.#noteTouched();
    else this.flush();
    // Not `push` or `pop`, whose hooks may overflow the stack and leave `isOpen` wrong. The loop above would never end.
    this.#frames[this.#frames.length] = frame;
    frame.isOpen = true;
    if (isShort || !this.reporter.isTracing) return;
    while (this.#shown < this.#frames.length) this.#show(this.#frames[this.#shown++]);
  }

  close(frame: Frame, result: unknown): void {
    if (!frame.isOpen || this.reporter.ending) return;
    this.open(frame);
    if (frame.depth === undefined) this.#noteTouched();
    else {
      this.flush();
      this.reporter.emit(['return', this.encoder.encode(result)]);
      frame.showAt(undefined);
      this.#shown--;
    }
    this.#frames.length--;
    frame.isOpen = false;
    this.reporter.line = this.#frames.at(-1)?.at || this.reporter.line;
  }

  /** The statement in hand changes an object in a way that no hook follows exactly. */
  touch(object: object): void {
    this.#frames.at(-1)?.touched.push(object);
  }

  /** Reports every change that is still due. */
  flush(): void {
    this.#noteTouched();
    if (this.tables.hidesChanges) this.heap.changedAll();
    this.heap.flush();
  }

  showChangedVariables(): void {
    for (const frame of [this.top, ...this.#frames]) frame.showChanges();
  }

  #noteTouched(): void {
    for (const object of this.#frames.at(-1)?.touched ?? []) this.heap.changed(object);
  }

  #show(frame: Frame): void {
    this.reporter.emit(['call', frame.info.name, frame.info.line]);
    frame.showAt(this.#shown - 1);
    if (!frame.at) return;
    this.reporter.countLine();
    this.reporter.emit(['line', (this.reporter.line = frame.at)]);
  }
}
