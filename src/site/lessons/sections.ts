// Groups each player with its text, so that the page's styles can keep the player in view.
import MagicString from 'magic-string';
import { blocksIn, type Block } from './section-blocks.ts';

/** A player with no phrases stands beside its text only if that has this many characters. */
const LEAST_TEXT = 500;
/** This many are about as tall as a player. With fewer, a section takes in the next heading's text too. */
const ENOUGH_TEXT = 900;

/** Indexes of blocks. The text from `player` up to `release` is read under the pinned player on a phone. */
interface Section {
  readonly start: number;
  readonly player: number;
  readonly release: number;
  readonly end: number;
}

type Insertion = readonly [offset: number, text: string];

/** Wraps each section of a lesson's markup in the elements that `sections.css` lays out. The order stays. */
export function inSections(markup: string): string {
  const blocks = blocksIn(markup);
  const result = new MagicString(markup);
  for (const section of findSections(blocks))
    for (const [offset, text] of tagsAround(section, blocks)) result.appendLeft(offset, text);
  return result.toString();
}

function tagsAround({ start, player, release, end }: Section, blocks: Block[]): Insertion[] {
  const text = (from: number, to: number): Insertion[] =>
    from < to
      ? [
          [blocks[from].start, '<div class="prose-text">'],
          [blocks[to - 1].end, '</div>'],
        ]
      : [];
  const isPinned = release > player + 1;
  return [
    [blocks[start].start, '<div class="section">'],
    ...text(start, player),
    [
      blocks[player].start,
      `<div class="section-body${isPinned ? ' pinned' : ''}"><div class="section-player">`,
    ],
    [blocks[player].start + '<Player'.length, ' fits'],
    [blocks[player].end, '</div>'],
    ...text(player + 1, release),
    [blocks[release - 1].end, '</div>'],
    ...text(release, end),
    [blocks[end - 1].end, '</div>'],
  ];
}

function findSections(blocks: readonly Block[]): Section[] {
  /** The first block from `from` on that passes, or else `to`. */
  function first(from: number, to: number, passes: (block: Block) => boolean): number {
    const found = blocks.slice(from, to).findIndex(passes);
    return found < 0 ? to : from + found;
  }
  /** The last such block, or else the one before `from`. */
  const last = (from: number, to: number, passes: (block: Block) => boolean): number =>
    from + blocks.slice(from, to).findLastIndex(passes);
  const movesPlayerAt = (index: number) => (block: Block) =>
    block.moves.includes(blocks[index].id!);

  /** Where the text that leads in to a block begins. With no heading, it is one paragraph at most. */
  function leadIn(from: number, index: number): number {
    let heading = last(from, index, ({ kind }) => kind === 'heading');
    while (heading > from && blocks[heading - 1].kind === 'heading') heading--;
    const paragraph = index > from && blocks[index - 1].kind === 'paragraph' ? index - 1 : index;
    return Math.min(
      heading >= from ? heading : paragraph,
      first(from, index, movesPlayerAt(index)),
    );
  }

  const sections: Section[] = [];
  for (const [player, { kind, isTask }] of blocks.entries()) {
    if (kind !== 'player') continue;
    const isMoving = movesPlayerAt(player);
    const taken = sections.at(-1)?.end ?? 0;
    const free = last(taken, player, standsAlone) + 1;
    const heading = last(free, player, ({ kind }) => kind === 'heading');
    const earliest = heading < free ? free : leadIn(free, player);
    const start = Math.max(
      earliest,
      Math.min(last(earliest, player, isWide) + 1, first(earliest, player, isMoving)),
    );

    const limit = first(player + 1, blocks.length, standsAlone);
    const afterPhrases = last(player + 1, limit, isMoving) + 1;
    const next = first(afterPhrases, limit, isWide);
    const latest = next < blocks.length ? leadIn(afterPhrases, next) : next;
    const lengthUpTo = (index: number): number =>
      blocks.slice(start, index).reduce((sum, { length }) => sum + length, 0);
    const endsAt = (index: number): boolean =>
      blocks[index].kind === 'heading' && lengthUpTo(index) >= ENOUGH_TEXT;
    let end = afterPhrases;
    while (end < latest && !endsAt(end)) end++;
    const release = isTask
      ? afterPhrases
      : first(afterPhrases, end, ({ kind }) => kind !== 'paragraph' && kind !== 'text');

    if (blocks.slice(start, end).some(isMoving) || lengthUpTo(end) >= LEAST_TEXT)
      sections.push({ start, player, release, end });
  }
  return sections;
}

const standsAlone = ({ kind }: Block): boolean => kind === 'player' || kind === 'apart';
const isWide = ({ kind }: Block): boolean => kind === 'wide';
