// mdsvex reads some plain Markdown differently from other tools. This puts that right.
import { beginsWithStrayTag } from './stray-tags.ts';

type Tokenizer = (this: unknown, eat: unknown, text: string, silent?: boolean) => unknown;

interface Parser {
  readonly options: { commonmark: boolean };
  readonly blockTokenizers: Record<string, Tokenizer>;
}

/** Authors indent the tags and Svelte blocks that they nest. */
const INDENTED_MARKUP = /^\s*(<\/?[A-Za-z!]|\{[#:/@])/;

/** Turns on `1)` lists and indented code, and lets a paragraph begin with what looks like a tag. */
export function commonMark(this: { Parser: { prototype: Parser } }): void {
  const parser = this.Parser.prototype;
  parser.options.commonmark = true;
  const { indentedCode } = (Object.getPrototypeOf(parser) as Parser).blockTokenizers;
  const { html } = parser.blockTokenizers;
  parser.blockTokenizers.html = function (eat, text, silent) {
    return beginsWithStrayTag(text) ? undefined : html.call(this, eat, text, silent);
  };
  parser.blockTokenizers.indentedCode = function (eat, text, silent) {
    return INDENTED_MARKUP.test(text) ? undefined : indentedCode.call(this, eat, text, silent);
  };
}
