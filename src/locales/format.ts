// Turns messages into text.
import { IntlMessageFormat } from 'intl-messageformat';
import type { Catalogue, ListValue, Message, NodeValue, Text, Value, Values } from './message.ts';

/** Words that a message puts between tags, as in `<link>the lesson</link>`. */
export interface Tagged {
  readonly tag: string;
  readonly parts: readonly Part[];
}

export type Part = string | NodeValue | Tagged;
type NameOf = (node: number) => string;

/** Our English is British, so a list has no comma before "and". */
const ENGLISH_RULES = 'en-GB';
const LIST_TYPES = { and: 'conjunction', or: 'disjunction' } as const;
/** Unless a bracket ends it, as in the cell (1,5). */
const DECIMAL_COMMA = /\d,\d+(?![\d)])/;
const WIDE = /[\u3000-\u9fff\uff00-\uff60]/;
const HAN_WORD = /[\u4e00-\u9fff]+/;
/** A space between two Chinese characters or quotation marks, or beside full-width punctuation. */
const NO_SPACE =
  /^[”\u4e00-\u9fff] [“\u4e00-\u9fff]$|^[\u3000-\u303f！（），：；？] .$|^. [\u3000-\u303f！（），：；？]$/;

export class Language {
  readonly locale: string;
  readonly decimalMark: string;
  readonly #numbers: Intl.NumberFormat;
  readonly #rules: string;
  readonly #catalogue: Catalogue;
  readonly #parsed = new Map<string, IntlMessageFormat>();
  readonly #lists: Record<string, Intl.ListFormat> = {};

  constructor(locale: string, catalogue: Catalogue = {}) {
    this.locale = locale;
    this.#rules = locale === 'en' ? ENGLISH_RULES : locale;
    this.#catalogue = catalogue;
    this.#numbers = new Intl.NumberFormat(this.#rules, { numberingSystem: 'latn' });
    this.decimalMark = this.#numbers.format(1.5)[1];
  }

  /** Writes `12345.5` with this language's decimal mark, and if asked, with its thousands marked. */
  decimal(plain: string, isGrouped = false): string {
    const text = plain.replace('.', this.decimalMark);
    return isGrouped ? text.replace(/\d+/, (whole) => this.#numbers.format(+whole)) : text;
  }

  partsOf(value: Value): Part[] {
    if (typeof value === 'number' || value instanceof Number) return [this.decimal(`${value}`)];
    if (typeof value !== 'object') return value === undefined ? [] : [String(value)];
    if ('node' in value) return [value];
    if ('items' in value) return this.#partsOfList(value);
    if ('english' in value) return this.#partsOfMessage(value);
    return spaced(value.flatMap((each, i) => [...(i > 0 ? [' '] : []), ...this.partsOf(each)]));
  }

  textOf(value: Value, nameOf: NameOf = String): string {
    return joined(spaced(this.partsOf(value), nameOf), nameOf);
  }

  #partsOfMessage({ id, english, values }: Message): Part[] {
    const translated = id && this.#catalogue[id];
    const source = translated || english;
    if (!/[{<']/.test(source)) return [source];
    // A message that stays English keeps the English plurals.
    const rules = id && !translated ? ENGLISH_RULES : this.#rules;
    const key = rules + source;
    if (!this.#parsed.has(key)) this.#parsed.set(key, new IntlMessageFormat(source, rules));

    const given: Record<string, unknown> = { ...values };
    // ICU would write a bare `{cost}` as 1.5 in every language, but it hands an object back to us.
    for (const [name, value] of Object.entries(given))
      if (typeof value === 'number' && value % 1) given[name] = Object(value);
    for (const [, tag] of source.matchAll(/<\/(\w+)>/g))
      given[tag] = (inner: Value[]): Tagged => ({ tag, parts: this.#flatten(inner) });
    return this.#flatten(
      this.#parsed
        .get(key)!
        .formatToParts(given)
        .map((part) => part.value as Value),
    );
  }

  #flatten(values: readonly (Value | Tagged)[]): Part[] {
    return spaced(
      values.flatMap((value) =>
        typeof value === 'object' && 'tag' in value ? value : this.partsOf(value),
      ),
    );
  }

  #partsOfList({ items, joinedBy }: ListValue): Part[] {
    // With commas between them, 1,5 and 2 would read as three numbers.
    const hasDecimals =
      this.decimalMark === ',' && items.some((item) => DECIMAL_COMMA.test(this.textOf(item)));
    const between = (text: string): string => (hasDecimals ? text.replace(',', ';') : text);
    if (joinedBy !== 'and' && joinedBy !== 'or') {
      const separator = between(joinedBy === 'comma' ? this.#comma : this.textOf(joinedBy));
      return this.#flatten(items.flatMap((item, i) => (i > 0 ? [separator, item] : [item])));
    }
    const words = (text: string): string => between(text).replace(HAN_WORD, ' $& ');
    return this.#flatten(
      this.#list(joinedBy)
        .formatToParts(items.map((_, i) => String(i)))
        .map(({ type, value }) => (type === 'element' ? items[+value] : words(value))),
    );
  }

  /** What stands between the first items of a long list. Intl's own plain list has nothing there in Chinese. */
  get #comma(): string {
    return this.#list('and').formatToParts(['1', '2', '3'])[1].value;
  }

  #list(joinedBy: keyof typeof LIST_TYPES): Intl.ListFormat {
    const type = LIST_TYPES[joinedBy];
    return (this.#lists[type] ??= new Intl.ListFormat(this.#rules, { type }));
  }
}

/**
 * Chinese has a space beside Latin letters and digits, but none between its own characters or beside its
 * punctuation. A value may be of either kind, so a message has spaces round it, which go here if not needed.
 * Those round a node stay until a view gives its name.
 */
function spaced(parts: Part[], nameOf: NameOf = String): Part[] {
  if (!parts.some((part) => typeof part === 'string' && WIDE.test(part))) return parts;
  const texts = parts.map((part) => joined([part], nameOf));
  return parts
    .map((part, i) => {
      if (typeof part !== 'string') return part;
      // Two names with only a space between them would read as one.
      if (part === ' ' && [parts[i - 1], parts[i + 1]].every((each) => Object(each).node >= 0))
        return part;
      const [before, after] = [texts[i - 1] ?? '', texts[i + 1] ?? ''];
      if (NO_SPACE.test(before.slice(-1) + (part + after).slice(0, 2)))
        part = part.replace(/^ /, '');
      if (NO_SPACE.test((before + part).slice(-2) + after.slice(0, 1)))
        part = part.replace(/ $/, '');
      return part;
    })
    .filter((part) => part !== '');
}

function joined(parts: readonly Part[], nameOf: NameOf): string {
  const textOfPart = (part: NodeValue | Tagged): string =>
    'node' in part ? nameOf(part.node) : joined(part.parts, nameOf);
  return parts.map((part) => (typeof part === 'string' ? part : textOfPart(part))).join('');
}

/** The names of the values that a text uses. It throws if the text is not in ICU syntax. */
export function namesIn(source: string): string[] {
  type Elements = ReturnType<IntlMessageFormat['getAst']>;
  const names = (elements: Elements): string[] =>
    elements.flatMap((element) => [
      ...(element.type > 0 && 'value' in element ? [element.value] : []),
      ...names('children' in element ? element.children : []),
      ...Object.values('options' in element ? element.options : {}).flatMap(({ value }) =>
        names(value),
      ),
    ]);
  return names(new IntlMessageFormat(source, ENGLISH_RULES).getAst());
}

/** For the command line and the library's errors, which are never translated. */
export const ENGLISH = new Language('en');
let current = ENGLISH;

/** Call it before anything is shown. */
export function useLanguage(language: Language): void {
  current = language;
}

export function currentLanguage(): Language {
  return current;
}

/** For a `lang` attribute. */
export function languageTag(): string {
  return current.locale;
}

/** An error is written to follow the name of a file or a line. This is its text where it comes first. */
export function sentenceOf(error: Text): string {
  return textOf(error).replace(/^./u, (first) => first.toLocaleUpperCase(current.locale));
}

/** A text that the markup follows with another. A space comes between them, but not after full-width punctuation. */
export function withGap(text: string): string {
  return NO_SPACE.test(`${text.slice(-1)} x`) ? text : `${text} `;
}

/** A view that shows nodes gives `nameOf`, so that the spaces round them suit their names. */
export function partsOf(value: Value, nameOf?: NameOf): Part[] {
  return spaced(current.partsOf(value), nameOf);
}

export function textOf(value: Value, nameOf?: NameOf): string {
  return current.textOf(value, nameOf);
}

interface Messages<Id> {
  /** The message with this id, for logic to return. */
  msg(id: Id, values?: Values): Message;
  /** The text of an id, or of any message, for a view to show. */
  t(text: Id | Text, values?: Values): string;
  /** A solver's pseudocode: the messages that begin `ID.code.`, in order, each under the rest of its id. */
  codeOf(id: string): Record<string, Message>;
}

export const loadedCatalogues: Catalogue[] = [];

/** Each part of the product has its own catalogue, so that a page loads only those that it shows. */
export function fromCatalogue<C extends Catalogue>(catalogue: C): Messages<keyof C & string> {
  loadedCatalogues.push(catalogue);
  const msg = (id: string, values?: Values): Message => ({ id, english: catalogue[id], values });
  return {
    msg,
    t: (text, values) => textOf(typeof text === 'string' ? msg(text, values) : text),
    codeOf(solver) {
      const prefix = `${solver}.code.`;
      const ids = Object.keys(catalogue).filter((id) => id.startsWith(prefix));
      return Object.fromEntries(ids.map((id) => [id.slice(prefix.length), msg(id)]));
    },
  };
}
