import type { Node } from '../core/problem.ts';

/** Words with nodes among them. Each view names the nodes its own way, and no text is markup. */
export type Sentence = readonly (string | { readonly node: Node })[];

/** A template tag: say`Take ${the(node)}.` */
export function say(words: TemplateStringsArray, ...values: (Sentence | string)[]): Sentence {
  return words.flatMap((text, i) => [text, values[i] ?? []].flat());
}

export function the(node: Node | undefined): Sentence {
  return node === undefined ? [] : [{ node }];
}

const MOST_LISTED = 5;

/** `A1, B1 and C1`. A long list ends with how many more there are. */
export function listOf(nodes: readonly Node[]): Sentence {
  if (nodes.length > MOST_LISTED)
    return say`${the(nodes[0])}, ${the(nodes[1])} and ${String(nodes.length - 2)} more`;
  return nodes.flatMap((node, i) => {
    if (i === 0) return the(node);
    return [i === nodes.length - 1 ? ' and ' : ', ', { node }];
  });
}

export function spell(sentence: Sentence, name: (node: Node) => string): string {
  return sentence.map((part) => (typeof part === 'string' ? part : name(part.node))).join('');
}

export function worded(text: string, { kind }: { kind: string }): string {
  if (kind === 'maze') return text;
  const noun = { graph: 'node', puzzle: 'board' }[kind] ?? 'cell';
  return (kind === 'hexes' ? text.replace('is the goal', 'is on the edge').replace('to the goal', 'to the edge') : text)
    .replace(/\bcell/g, noun)
    .replace(/\bS\b/g, 'start')
    .replace(/\bG\b/g, 'goal');
}
