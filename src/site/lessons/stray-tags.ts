// `queue<int>` and `a<b and c>d` look like tags. A real tag is closed, or needs no closing.
import type { TreeNode } from './tree.ts';

const OPENING = /^<([A-Za-z][\w.:-]*)([^]*)>$/;
const CLOSING = /^<\/([\w.:-]+)/;
const NEEDS_NO_CLOSING = /^<(w?br|hr|li|d[dt]|t[dhr])\b|^<(img|input|source|track|embed)\s|\/>$/i;
/** Its author forgot the slash, and the build says so. */
const COMPONENT_WITH_PROPS = /^<[A-Z]\w*\s[^]*=/;

const mayBeText = (tag: string): boolean =>
  OPENING.test(tag) && !NEEDS_NO_CLOSING.test(tag) && !COMPONENT_WITH_PROPS.test(tag);

const tagsIn = (node: TreeNode): TreeNode[] =>
  node.type === 'html' ? [node] : (node.children ?? []).flatMap(tagsIn);

/** Makes text of each tag in a paragraph, heading or table cell that is not closed there. */
export function strayTagsToText(node: TreeNode): void {
  if (!['paragraph', 'heading', 'tableCell'].includes(node.type))
    return node.children?.forEach(strayTagsToText);
  const open: TreeNode[] = [];
  for (const tag of tagsIn(node)) {
    if (mayBeText(tag.value!)) open.push(tag);
    const closed = CLOSING.exec(tag.value!)?.[1];
    const index = open.findLastIndex(({ value }) => OPENING.exec(value!)![1] === closed);
    if (index >= 0) open.splice(index, 1);
  }
  for (const tag of open) tag.type = 'text';
}

/** A line such as `<T> is the type` begins a paragraph, and no block of HTML. */
export function beginsWithStrayTag(text: string): boolean {
  const [, tag, name] = /^ *(<([\w.]+)>)[ ,.]+\w/.exec(text) ?? [];
  return tag !== undefined && mayBeText(tag) && !text.includes(`</${name}>`);
}

/** Within a block of HTML, only a tag that is joined to a word can be text. */
export function isStrayTag(tag: string, before: string, source: string): boolean {
  return /\w$/.test(before) && mayBeText(tag) && !source.includes(`</${OPENING.exec(tag)![1]}>`);
}
