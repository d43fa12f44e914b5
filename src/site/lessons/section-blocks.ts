// What each block of a lesson's markup is, as far as its place on the page goes.
import { parse, type AST } from 'svelte/compiler';

type Node = AST.Fragment['nodes'][number];

export interface Block {
  /**
   * A `tall` block needs a phone's whole screen, and a `wide` one more than the column beside a player.
   * One that is `apart` is never in a section.
   */
  readonly kind: 'player' | 'heading' | 'paragraph' | 'text' | 'tall' | 'wide' | 'apart';
  /** Offsets in the markup. */
  readonly start: number;
  readonly end: number;
  /** About how many characters it shows. */
  readonly length: number;
  /** The ids of the players that its phrases move. */
  readonly moves: readonly string[];
  /** These two are a player's. */
  readonly id?: string;
  readonly isTask?: boolean;
}

/** What fits the column beside a player: the characters in a line of code, and a table's columns. */
const MOST_CHARACTERS = 52;
const MOST_COLUMNS = 3;

const NEEDS_WHOLE_WIDTH = /<(Player|Challenge|Exercise|Growth|CatGame|FifteenGame)\b/;
/** Inside an element, these would be out of scope or out of place. */
const STAYS_AT_TOP = /^(\{#snippet|\{@?(const|let)\b|<svelte:)/;

/** An author's own element is one block, since it may lay out what it holds in its own way. */
export function blocksIn(markup: string): Block[] {
  const { nodes } = parse(markup, { modern: true }).fragment;
  return nodes
    .filter((node) => node.type !== 'Comment' && (node.type !== 'Text' || node.data.trim()))
    .map((node) => {
      const { start, end } = node;
      const source = markup.slice(start, end);
      const kind = kindOf(node, source);
      const moves = [...source.matchAll(/<StepLink\s[^>]*?player(?:":|=)["']([\w-]+)/g)].map(
        ([, id]) => id,
      );
      if (kind !== 'player') return { kind, start, end, moves, length: lengthOf(source) };
      const id = /(?:[{,]"id":|\sid=)["']?([\w-]+)/.exec(source)?.[1];
      const isTask = /[{,]"predict":|\spredict=/.test(source);
      return { kind, start, end, moves, length: 0, id, isTask };
    });
}

function kindOf(node: Node, source: string): Block['kind'] {
  const name = 'name' in node ? node.name : '';
  if (name === 'Player') return 'player';
  if (NEEDS_WHOLE_WIDTH.test(source) || STAYS_AT_TOP.test(source)) return 'apart';
  if (/^h[1-6]$/.test(name)) return 'heading';
  if (name === 'p') return 'paragraph';
  if (name === 'Check') return 'tall';
  if (name === 'table') {
    const columns = source.split('</tr>')[0].match(/<t[hd]\b/g) ?? [];
    return columns.length > MOST_COLUMNS ? 'wide' : 'tall';
  }
  if (!source.includes('<pre')) return 'text';
  const lines = textOf(source).split('\n');
  return lines.some(({ length }) => length > MOST_CHARACTERS) ? 'wide' : 'tall';
}

const textOf = (source: string): string =>
  source.replace(/\{@html "(\\.|[^"\\])*"\}|&#?\w+;/g, '_').replace(/<[^>]*>/g, '');

/** A check's and the aims' words are in their props. */
const lengthOf = (source: string): number =>
  /^<(Check|Aims)\b/.test(source) ? source.length : textOf(source).length;
