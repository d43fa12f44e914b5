import { atLine, InputError } from '../../core/input-error.ts';
import { Language } from '../../locales/format.ts';
import { readStepHash, type StepAddress } from '../../ui/lesson/step-address.ts';
import { atLineOrFile, lineAt } from '../mistakes.ts';
import { withBoardFile } from './board-files.ts';
import { listing } from './code-block.ts';
import { fenceOptions, readFence } from './fences.ts';
import { assertNoSpacedTerm, glossaryMarkup, termLink } from './glossary.ts';
import { isMaths, maths } from './maths.ts';
import {
  fileAt,
  follow,
  followInTag,
  joinSpacedAddresses,
  type Surroundings,
} from './references.ts';
import { isStrayTag } from './stray-tags.ts';
import { html, spread, type Transformer, type TreeNode } from './tree.ts';

/** A comment, a script, a style or an opening tag, whose attributes may hold code. */
export const MARKUP =
  /<!--[^]*?-->|<(script|style)\b[^]*?<\/\1>|<([A-Za-z][\w.:-]*)(?:"[^"]*"|'[^']*'|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}|[^"'>{])*>?/g;

/** A link to a step by its address. With no `file`, the step is on the same page. */
export interface PageLink extends StepAddress {
  readonly file: string | undefined;
  readonly line: number;
}

/**
 * Turns fences, step links, cell names and maths into markup, and checks what the lesson points to.
 * Links that can be checked only once it is rendered are added to `links`.
 */
export function lessonSyntax(
  source: string,
  surroundings: Surroundings,
  links: PageLink[],
): Transformer {
  const { files, folder, glossary } = surroundings;
  function rewrite(node: TreeNode): TreeNode[] {
    const line = node.position?.start.line ?? 1;
    atLine(line, () => assertNoSpacedTerm(node));
    if (node.type === 'link' && node.url!.startsWith('term:')) {
      const link = atLine(line, () => termLink(node, glossary));
      return [{ ...link, children: node.children!.flatMap(rewrite) }];
    }
    if (node.children) atLine(line, () => joinSpacedAddresses(node.children!, folder));
    node.children = node.children?.flatMap(rewrite);
    if (node.type === 'code') return [fence(node, line, source, surroundings)];
    if (isMaths(node)) return [maths(node, source)];
    if (node.type === 'inlineCode') return [inlineCode(node.value!)];
    if (node.type === 'link' && node.url!.startsWith('step:')) return stepLink(node, line);

    if (['link', 'image', 'definition'].includes(node.type)) {
      node.url = atLine(line, () => follow(node.url!, surroundings));
      const file = fileAt(node.url);
      const isOurs = file
        ? file.endsWith('.html') && files.includes(file)
        : node.url.startsWith('#');
      const address = isOurs && readStepHash(node.url.replace(/^[^#]*/, ''));
      if (address) links.push({ ...address, file, line });
    }
    if (node.type === 'html') node.value = rewriteTags(node.value!, line, source, surroundings);
    return [node];
  }
  return (tree) => void rewrite(tree);
}

/** A lesson opens with its question, so the aims follow an opening paragraph. */
export function placeAims(aims: readonly string[]): Transformer {
  return ({ children }) => {
    if (aims.length === 0) return;
    const first = children!.findIndex(({ value }) => !/^<(script|style|!--)/.test(value ?? ''));
    const place = children![first]?.type === 'paragraph' ? first + 1 : 0;
    children!.splice(place, 0, html(`<Aims ${spread({ aims })} />`));
  };
}

function fence(
  node: TreeNode,
  line: number,
  source: string,
  { folder, glossary, translation }: Surroundings,
): TreeNode {
  const { lang, meta, value, position } = node;
  if (lang === 'glossary') return html(glossaryMarkup(glossary));
  if (
    /(^|\s)fold(ed)?\b/i.test(meta ?? '') ||
    (lang === 'python' && /\bsolver=/.test(meta ?? ''))
  ) {
    const options = fenceOptions(meta!, line);
    const language = new Language(translation.locale, translation.catalogue);
    return html(atLine(line, () => listing(lang!, options, value!, language)));
  }
  const isClosed = /\n[\s>]*(`{3,}|~{3,})\s*$/.test(source.slice(0, position!.end.offset));
  const use = readFence({ lang, meta, text: value!, line, isClosed }, folder, translation);
  return use ? html(`<${use.component} ${spread(use.props)} />`) : node;
}

function stepLink({ url, children }: TreeNode, line: number): TreeNode[] {
  const [, player, target] = /^step:([^/]+)\/(.+)$/.exec(url!) ?? [];
  if (!player)
    throw new InputError(`write "${url}" as step:PLAYER/STEP, such as step:first/9.`, line);
  return [
    html(`<StepLink ${spread({ player, target: target.replaceAll('%20', ' '), line })}>`),
    ...children!,
    html('</StepLink>'),
  ];
}

function inlineCode(text: string): TreeNode {
  if (/^[A-Z]{1,2}[1-9]\d*$/.test(text)) return html(`<CellName name="${text}" />`);
  // mdsvex has already escaped <, > and braces, but not a lone ampersand.
  return html(`<code>${text.replace(/&(?!(lt|gt|#123|#125);)/g, '&amp;')}</code>`);
}

/** Tells each `<Player>` that an author wrote which line it is on, and finds the files that tags name. */
function rewriteTags(
  markup: string,
  firstLine: number,
  source: string,
  surroundings: Surroundings,
): string {
  return markup.replace(MARKUP, (tag, _, name: string | undefined, offset: number) => {
    if (isStrayTag(tag, markup.charAt(offset - 1), source)) return escapeForSvelte(tag);
    const line = firstLine + lineAt(markup, offset) - 1;
    return atLineOrFile(line, () => {
      if (name !== 'Player')
        return /^[a-z]/.test(name ?? '') ? followInTag(tag, surroundings) : tag;
      return withBoardFile(tag, surroundings.folder).replace(name, `${name} sourceLine={${line}}`);
    });
  });
}

/** Keeps `a < b` and `{1, 2}` as text, which Svelte would read as a tag and an expression. */
export function plainText(): Transformer {
  return function escapeIn(node: TreeNode): void {
    if (node.type === 'text') node.value = escapeForSvelte(node.value!);
    for (const [name, value] of Object.entries(node.properties ?? {})) {
      if (typeof value === 'string')
        node.properties![name] = escapeForSvelte(value).replaceAll('"', '&quot;');
    }
    node.children?.forEach(escapeIn);
  };
}

function escapeForSvelte(text: string): string {
  return text.replace(/[<{}]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
}
