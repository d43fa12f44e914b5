import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  parseDocument,
  type Document,
  type ErrorCode,
  type Node,
} from 'yaml';
import { InputError } from '../../core/input-error.ts';
import { anyOf } from '../../core/words.ts';
import { lineAt } from '../mistakes.ts';

/** A value in a YAML file, which knows its line. Every scalar is text, so that 01 stays 01. */
export class YamlValue {
  readonly #source: string;
  readonly #document: Document;
  readonly #node: unknown;
  /** Where its mistakes are reported: for a setting, at its name. */
  readonly #place: unknown;

  private constructor(source: string, document: Document, node: unknown, place = node) {
    this.#source = source;
    this.#document = document;
    this.#node = isAlias(node) ? node.resolve(document) : node;
    this.#place = place;
  }

  static parse(text: string): YamlValue {
    const source = text.replace(/\r\n?/g, '\n');
    const document = parseDocument(source, { prettyErrors: false, schema: 'failsafe' });
    const [error] = document.errors;
    if (!error) return new YamlValue(source, document, document.contents);
    const line = lineAt(source, Math.min(error.pos[0], source.length - 1));
    const advice = adviceOn(error.code, source.split('\n')[line - 1]);
    throw new InputError(`this is not valid YAML (${error.message}). ${advice}`, line);
  }

  /** It is empty for a list or for settings. */
  get text(): string {
    return isScalar(this.#node) ? String(this.#node.value ?? '').trim() : '';
  }

  get isEmpty(): boolean {
    return !this.text && !isMap(this.#node) && !isSeq(this.#node);
  }

  mistake(reason: string): InputError {
    const offset = (this.#place as Node | null)?.range?.[0] ?? 0;
    return new InputError(reason, lineAt(this.#source, offset));
  }

  /** Throws `otherwise` if it is no list. */
  items(otherwise: string): YamlValue[] {
    if (!isSeq(this.#node)) throw this.mistake(otherwise);
    return this.#node.items.map((item) => this.#child(item));
  }

  /** Throws `otherwise` if it holds no settings. `unknown` words the mistake of any other name. */
  settings<Name extends string>(
    names: readonly Name[],
    otherwise: string,
    unknown: (name: string) => string,
  ): Partial<Record<Name, YamlValue>> {
    if (!isMap(this.#node)) throw this.mistake(otherwise);
    const settings: Partial<Record<Name, YamlValue>> = {};
    for (const { key, value } of this.#node.items) {
      const given = this.#child(key);
      const name = names.find((each) => each === given.text);
      if (!name) throw given.mistake(`${unknown(given.text)} Use ${anyOf(names)}.`);
      settings[name] = this.#child(value, key);
    }
    return settings;
  }

  #child(node: unknown, place = node): YamlValue {
    return new YamlValue(this.#source, this.#document, node, place);
  }
}

function adviceOn(code: ErrorCode, line: string): string {
  if (code === 'TAB_AS_INDENT') return 'Indent with spaces.';
  if (code === 'DUPLICATE_KEY')
    return 'Give each setting once, and begin each part or track with "- ".';
  // These two come with text that was copied from a web page.
  if (line.startsWith('```')) return 'Remove the lines that begin with ```.';
  if (line.includes('\u00a0')) return 'This line has no-break spaces. Type its spaces again.';
  return 'Put quotes around text that holds a colon, and indent the lines of one item equally.';
}
