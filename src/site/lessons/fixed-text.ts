// Svelte would put all of a lesson's text in its script as well as in its HTML. This keeps it in the HTML only.
import MagicString from 'magic-string';
import { parse, type AST } from 'svelte/compiler';
import { projectPath } from '../paths.ts';
import { literal } from './tree.ts';

type Child = AST.Fragment['nodes'][number];

export const FIXED_TEXT = projectPath('src/site/pages/fixed-text.ts');

/** In characters. Shorter text is smaller than the code that would stand for it. */
const SHORTEST = 60;

/** Takes a compiled lesson. */
export function withoutFixedText(code: string): string {
  const { fragment, module } = parse(code, { modern: true });
  const result = new MagicString(code);
  let count = 0;

  /** Undefined if any part of it is computed. */
  function htmlOf(node: Child): string | undefined {
    if (node.type === 'Text') return node.raw;
    if (node.type === 'HtmlTag' && node.expression.type === 'Literal')
      return String(node.expression.value);
    if (node.type !== 'RegularElement') return undefined;
    const { nodes } = node.fragment;
    const inner = innerHtmlOf(node);
    const opening = code.slice(node.start, nodes[0]?.start ?? node.end);
    if (inner === undefined || opening.includes('{')) return undefined;
    if (nodes.length > 0) return `${opening}${inner}</${node.name}>`;
    // In HTML, only an element such as <br> closes itself.
    return opening.endsWith('/>') ? undefined : opening;
  }

  function innerHtmlOf({ fragment: { nodes } }: AST.RegularElement): string | undefined {
    const parts = nodes.map(htmlOf);
    return parts.includes(undefined) ? undefined : parts.join('');
  }

  function replace(nodes: readonly Child[], html: string, write: (tag: string) => string): void {
    const text = `import.meta.env.SSR ? ${literal(html)} : fixedText[${count++}]`;
    result.overwrite(nodes[0].start, nodes.at(-1)!.end, write(`{@html ${text}}`));
  }

  /** Takes out the text between a paragraph's phrases and cell names. */
  function visitParagraph(nodes: readonly Child[]): void {
    const parts = nodes.map(htmlOf);
    for (let first = 0, end: number; first < nodes.length; first = end + 1) {
      end = [...parts, undefined].indexOf(undefined, first);
      const html = parts.slice(first, end).join('');
      if (html.length >= SHORTEST)
        replace(nodes.slice(first, end), html, (tag) => `<span data-fixed>${tag}</span>`);
    }
  }

  function visit(node: Child): void {
    if (node.type !== 'RegularElement' || /^(svg|math|textarea|select)$/.test(node.name)) return;
    const { nodes } = node.fragment;
    const html = innerHtmlOf(node);
    if (html === undefined) return node.name === 'p' ? visitParagraph(nodes) : nodes.forEach(visit);
    if (html.length < SHORTEST) return;
    result.appendLeft(node.start + node.name.length + 1, ' data-fixed');
    replace(nodes, html, (tag) => tag);
  }

  fragment.nodes.forEach(visit);
  const source = literal(FIXED_TEXT);
  result.appendLeft(code.indexOf('>', module!.start) + 1, `import { fixedText } from ${source};`);
  return result.toString();
}
