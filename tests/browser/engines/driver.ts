type Key = 'End' | 'Enter' | 'Escape' | 'ArrowLeft' | 'ArrowRight' | 'Backspace';

/** One tab with storage of its own. Clicks and keys go through the browser, as a user's do. */
export interface Driver {
  goto(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Runs a function in the page. Its arguments and its result are JSON. */
  evaluate(run: (...args) => unknown, ...args): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  press(key: Key): Promise<unknown>;
  type(text: string): Promise<unknown>;
  selectAll(): Promise<unknown>;
  /** Gives a file to the file field that this selector finds. */
  upload(selector: string, path: string): Promise<unknown>;
  /** What its pages have thrown, or logged as an error. */
  faults(): Promise<string[]>;
  close(): Promise<unknown>;
}

export interface Browser {
  newTab(): Promise<Driver>;
  close(): Promise<unknown>;
}
