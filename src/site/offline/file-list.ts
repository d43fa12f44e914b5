// What the build tells the service worker.

export const WORKER_FILE = 'mazewalk-offline.js';
/** It holds a `CurrentBuild`, and is small because every visit to a page fetches it. */
export const CURRENT_FILE = 'mazewalk-offline.json';
export const DIGEST_LENGTH = 16;

export const listFile = (id: string): string => `assets/offline-${id}.json`;

export interface CurrentBuild {
  /** The digest of its `FileList`. */
  readonly mazewalkBuild: string;
}

export interface ListedFile {
  /** The start of its SHA-256. */
  readonly digest: string;
  /** The folders of the languages that need it. With none, it is stored only once it is used. */
  readonly folders: readonly string[];
  /** It is stored last, and not in advance if the reader has asked the browser to save data. */
  readonly isExtra?: true;
  /** A page has its digest written in it, since some hosts add their own markup to every page. */
  readonly isPage?: true;
}

export interface FileList {
  readonly files: Readonly<Record<string, ListedFile>>;
  /** For each language's folder, the HTML that is shown in place of a page that is not stored. */
  readonly offlinePages: Readonly<Record<string, string>>;
}

/** What a page sends to the worker once it has loaded. */
export interface Visit {
  readonly folder: string;
  readonly digest: string;
}
