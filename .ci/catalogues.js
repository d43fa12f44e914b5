// The English catalogues, for the lint rules and tests that check them.
import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = new URL('../src/locales/en/', import.meta.url);

/** Every message of every catalogue, as `[id, text]`. */
export const ENGLISH_MESSAGES = readdirSync(FOLDER, { recursive: true })
  .filter((file) => file.endsWith('.json'))
  .flatMap((file) => Object.entries(JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8'))));
