// `npm run build` bundles our own code once, for Node and for browsers, and the package ships that.
// It is used only with the sources that it was made from, so it cannot be stale.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { VERSION } from 'svelte/compiler';
import { normalizePath } from 'vite';
import type { Chunk } from '../bundle.ts';
import { projectPath } from '../paths.ts';

export interface PrebuiltServer {
  /** A CommonJS module, whose `components` are the loaders of `modules`. */
  readonly code: string;
  readonly modules: readonly string[];
}

export interface PrebuiltBrowser {
  readonly chunks: readonly Chunk[];
  /** Styles, fonts and pictures by their file names, in base64. */
  readonly assets: Readonly<Record<string, string>>;
  /** The file name of the chunk that exports each module. */
  readonly modules: Readonly<Record<string, string>>;
}

/** Stands in a chunk's file name for what depends on the site. */
export const NAME_BLANK = 'MAZEWALK_SITE-';

/** A module's name here: its path in this package, or else as it is imported. */
export function moduleName(id: string): string {
  const [path, root] = [id, projectPath('.')].map(normalizePath);
  return path.startsWith(root) ? path.slice(root.length) : id;
}

/** Leaves out what tools put in a clone and npm does not pack, such as `.DS_Store`. */
const SOURCE_FILE = /^[^.].*(?<!\.pyc|\.orig|~)$/;

export function sourcesDigest(folder: string): string {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && SOURCE_FILE.test(entry.name))
    .map(({ parentPath, name }) => normalizePath(relative(folder, join(parentPath, name))));
  // Lessons are compiled by the Svelte that is installed, for the runtime that was bundled.
  const hash = createHash('sha256').update(VERSION);
  for (const file of files.sort())
    hash.update(`\0${file}\0`).update(readFileSync(join(folder, file)));
  return hash.digest('hex');
}

export class Prebuilt<Content> {
  readonly #file: string;
  readonly #digest: () => string;
  #read?: { readonly content?: Content };

  constructor(file: string, digest: () => string) {
    this.#file = file;
    this.#digest = digest;
  }

  /** Undefined if it is missing, damaged or made from other sources. */
  get content(): Content | undefined {
    return (this.#read ??= this.#readFile()).content;
  }

  async save(make: () => Promise<Content>): Promise<void> {
    // Taken first, so that an edit in the meantime is not missed.
    const digest = this.#digest();
    const content = await make();
    writeFileSync(`${this.#file}.part`, JSON.stringify({ digest, content }));
    renameSync(`${this.#file}.part`, this.#file);
    this.#read = { content };
  }

  #readFile(): { readonly content?: Content } {
    try {
      const { digest, content } = JSON.parse(readFileSync(this.#file, 'utf8'));
      return digest === this.#digest() ? { content } : {};
    } catch {
      return {};
    }
  }
}

let digest: string | undefined;
const ourDigest = (): string => (digest ??= sourcesDigest(projectPath('src')));

export const prebuiltServer = new Prebuilt<PrebuiltServer>(
  projectPath('dist/prebuilt-server.json'),
  ourDigest,
);
export const prebuiltBrowser = new Prebuilt<PrebuiltBrowser>(
  projectPath('dist/prebuilt-browser.json'),
  ourDigest,
);
/** The service worker's script. */
export const prebuiltWorker = new Prebuilt<string>(
  projectPath('dist/prebuilt-worker.json'),
  ourDigest,
);
