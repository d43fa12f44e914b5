// mdsvex reads some plain Markdown differently from other tools. This puts that right.
import { beginsWithStrayTag } from './stray-tags.ts';

type Tokenizer = (this: unknown, eat: unknown, text: string, silent?: boolean) => unknown;

interface Parser {
  readonly options: { commonmark: boolean };
  readonly blockTokenizers: Record<string, Tokenizer>;
}

/** Authors indent the tags and Svelte blocks that they nest. */
const INDENTED_MARKUP = /^\s*(<\/?[A-Za-z!]|\{[#:/@])/;

/** HTML's elements for words within a sentence. */
const TEXT_TAG =
  /^(a|abbr|b|br|cite|code|del|dfn|em|i|ins|kbd|mark|q|s|samp|small|span|strong|sub|sup|time|u|var)$/;
const CODE_OR_MATHS = /`[^`]*`|\$[^$]*\$/g;

/**
 * A sentence such as `<cite>A book</cite>, *page 3*` is a paragraph. Text with a Svelte expression
 * or any other element stays HTML, since a paragraph would show braces and cannot hold a block.
 */
function beginsWithTextTag(text: string): boolean {
  const name = /^ *<([a-z]+)\b[^>]*>(?! *\n)/.exec(text)?.[1];
  if (!name || !TEXT_TAG.test(name)) return false;
  const block = text.split(/\n\s*\n/, 1)[0].replace(CODE_OR_MATHS, '');
  const tags = [...block.matchAll(/<\/?([A-Za-z][\w.:-]*)/g)];
  return (
    block.includes(`</${name}>`) &&
    !block.includes('{') &&
    tags.every(([, each]) => TEXT_TAG.test(each))
  );
}

/** Turns on `1)` lists and indented code, and lets a paragraph begin with a tag or what looks like one. */
export function commonMark(this: { Parser: { prototype: Parser } }): void {
  const parser = this.Parser.prototype;
  parser.options.commonmark = true;
  const { indentedCode } = (Object.getPrototypeOf(parser) as Parser).blockTokenizers;
  const { html } = parser.blockTokenizers;
  parser.blockTokenizers.html = function (eat, text, silent) {
    const isParagraph = beginsWithStrayTag(text) || beginsWithTextTag(text);
    return isParagraph ? undefined : html.call(this, eat, text, silent);
  };
  parser.blockTokenizers.indentedCode = function (eat, text, silent) {
    return INDENTED_MARKUP.test(text) ? undefined : indentedCode.call(this, eat, text, silent);
  };
}
