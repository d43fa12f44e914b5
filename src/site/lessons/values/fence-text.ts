import { lineAt } from '../../mistakes.ts';

/** A closed fence, which may be indented or in a quotation. */
export const FENCE =
  /^(?<margin>[ \t>]*)(?<marks>`{3,}|~{3,})[ \t]*(?<lang>\S*)(?<meta>.*)\n(?<text>(?:.*\n)*?)[ \t>]*\k<marks>[`~]*[ \t]*$/gm;

export interface FenceText {
  readonly lang: string;
  readonly meta: string;
  readonly text: string;
  readonly line: number;
}

export function fencesIn(markdown: string): FenceText[] {
  const source = markdown.replace(/\r\n?/g, '\n');
  return Array.from(source.matchAll(FENCE), ({ groups, index }) => {
    const { margin, lang, meta, text } = groups!;
    const inner = text.replace(new RegExp(`^[ \\t>]{0,${margin.length}}`, 'gm'), '');
    return { lang, meta, text: inner.replace(/\n$/, ''), line: lineAt(source, index) };
  });
}
