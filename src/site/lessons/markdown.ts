// mdsvex reads some plain Markdown differently from other tools. This puts that right.

type Tokenizer = (this: unknown, eat: unknown, text: string, silent?: boolean) => unknown;

interface Parser {
  readonly options: { commonmark: boolean };
  readonly blockTokenizers: Record<string, Tokenizer>;
}

/** Authors indent the tags and Svelte blocks that they nest. */
const INDENTED_MARKUP = /^\s*(<\/?[A-Za-z!]|\{[#:/@])/;

/** Turns on `1)` lists and indented code. */
export function commonMark(this: { Parser: { prototype: Parser } }): void {
  const parser = this.Parser.prototype;
  parser.options.commonmark = true;
  const { indentedCode } = (Object.getPrototypeOf(parser) as Parser).blockTokenizers;
  parser.blockTokenizers.indentedCode = function (eat, text, silent) {
    return INDENTED_MARKUP.test(text) ? undefined : indentedCode.call(this, eat, text, silent);
  };
}
