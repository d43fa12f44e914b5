import { BROWSER, ifReadable, readItem, writeItem } from './storage.ts';

interface SettingsFormat<T> {
  readonly key: string;
  readonly version: number;
  read(text: string): T;
  write(value: T): string;
}

/** Settings that each tab keeps across reloads. A new tab gets the latest choice for each field. */
export class StoredSettings<T extends object> {
  readonly #format: SettingsFormat<T>;
  readonly #host;

  constructor(format: SettingsFormat<T>, host = BROWSER) {
    this.#format = format;
    this.#host = host;
  }

  load(): T | undefined {
    return this.#read(this.#host.session) ?? this.#read(this.#host.local);
  }

  /** `all` is this tab's settings with the changes made. A newer release's are left as they are. */
  save(all: T, changes: Partial<T>): void {
    const { key, version, write } = this.#format;
    const { local, session } = this.#host;
    writeItem(key, write(all), session);
    if (Number(/"version":(\d+)/.exec(readItem(key, local) ?? '')?.[1]) > version) return;
    writeItem(key, write({ ...(this.#read(local) ?? all), ...changes }), local);
  }

  #read(storage: () => Storage): T | undefined {
    const text = readItem(this.#format.key, storage);
    return text ? ifReadable(() => this.#format.read(text)) : undefined;
  }
}
