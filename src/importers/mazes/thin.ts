// Mazes with thin walls: lines of posts and walls, with lines of cells between them.
import { InputError } from '../../core/input-error.ts';
import type { Node } from '../../core/problem.ts';
import { msg } from '../../locales/importers.ts';
import type { Message } from '../../locales/message.ts';
import { openCells, setThinWall } from '../../worlds/maze/cells.ts';
import { gcd, range } from '../arithmetic.ts';
import type { Line } from '../text.ts';
import { assertWithinLimit } from '../../worlds/maze/read-maze.ts';
import { BLANK, Symbols, type RawMaze } from './raw-maze.ts';

const ACROSS = /[─━═┄┅╌—]/g;
const DOWN = /[│┃║┆┇╎¦]/g;
const JOINT = /[\u2500-\u257F]/g;
const WIDEST_GUESS = 6;
const SAMPLED_LINES = 200;

type Wanted = 'end' | 'post' | 'across' | 'down' | 'mark';

export function isThin([first, second]: readonly Line[]): boolean {
  const top = first.text.trim();
  if (/^\+[- SEGFsegf]+\+/.test(top) || /^[\u2500-\u257F][\u2500-\u257F ]+$/.test(top)) return true;
  const hasSides = second !== undefined && /[|│]/.test(second.text);
  return hasSides && (/^([+o.*•·])[-=─ ]+\1/.test(top) || /^[_ .]{3,}$/.test(top));
}

export function readThin(drawn: readonly Line[], notes: Message[]): RawMaze {
  const lines = plainArt(drawn);
  const indent = Math.min(...lines.slice(0, 2).map(({ text }) => text.search(/\S|$/)));
  const [across, down] = pitchOf(lines, indent);
  const width = Math.round((lines[0].text.trimEnd().length - indent - 1) / across);
  const height = Math.floor((lines.length - 1) / down);
  assertWithinLimit(width, height);
  const cutShort = new InputError(msg('thinMaze.cutShort'), lines.at(-1)!.number);
  if (width < 1 || height < 1) throw cutShort;

  const walls = openCells(width, Math.ceil((lines.length - 1) / down), 'thin');
  const symbols = new Symbols();
  const cells = new Uint8Array(walls.terrain.length).fill(symbols.placeOf(BLANK));
  const gaps = new Set<Node>();
  lines.forEach(({ text, number }, index) => {
    const expected = (offset: number, wanted: Wanted): InputError =>
      new InputError(msg(`thinMaze.expected.${wanted}`, { column: indent + offset + 1 }), number);
    if (text.slice(0, indent).trim()) throw new InputError(msg('thinMaze.outdented'), number);
    const art = text.slice(indent).trimEnd();
    const row = art.padEnd(width * across + 1);
    if (row.length > width * across + 1) throw expected(width * across + 1, 'end');
    const y = Math.floor(index / down);

    for (let x = 0; x <= width; x++) {
      const node = y * width + x;
      const post = row[x * across];
      const span = row.slice(x * across + 1, (x + 1) * across);
      const content = span.trim();
      if (index % down === 0) {
        if (!'+-| '.includes(post)) throw expected(x * across, 'post');
        if (x === width) continue;
        const isWall = /^(-+| -+ )$/.test(span);
        const isInside = y > 0 && y < walls.height;
        if (!isWall && content && (isInside || /[-|+]/.test(content)))
          throw expected(x * across + 1, 'across');
        if (isInside) setThinWall(walls, node - width, node, isWall);
        else if (!isWall) mark(y === 0 ? node : node - width, content, true);
      } else {
        const isInside = x > 0 && x < width;
        if (post !== '|' && post !== ' ' && (isInside || /[-+]/.test(post)))
          throw expected(x * across, 'down');
        if (isInside) setThinWall(walls, node - 1, node, post === '|');
        else if (post !== '|') mark(x === 0 ? node : node - 1, post.trim(), true);
        if (/[-|+]/.test(content)) throw expected(x * across + 1 + span.search(/[-|+]/), 'mark');
        if (x < width) mark(node, content);
      }
    }
    /** A mark in a gap of the outer wall belongs to the cell inside it. */
    function mark(node: Node, content: string, isInGap = false): void {
      if (isInGap) gaps.add(node);
      if (content)
        cells[node] = symbols.placeOf(/^(.)\1+$/.test(content) ? content[0] : content, number);
    }
  });
  if ((lines.length - 1) % down > 0) throw cutShort;
  if (gaps.size > 0) notes.push(msg('thinMaze.gaps'));
  const rows = range(height, 1, down).map((index) => ({ line: lines[index].number }));
  const raw = { width, height, symbols: symbols.all, cells, rows, thinWalls: walls.thinWalls };
  return { ...raw, gaps: [...gaps].sort((a, b) => a - b) };
}

/** The same maze drawn with `+`, `-` and `|`. */
function plainArt(lines: readonly Line[]): Line[] {
  const post = lines[0].text.trim()[0];
  if (/^[_ .]+$/.test(lines[0].text) && lines[0].text.includes('_')) return fromUnderscores(lines);
  return lines.map(({ text, number }) => {
    const art = text.replace(ACROSS, '-').replace(DOWN, '|').replace(JOINT, '+');
    const isPosts = art.trimStart().startsWith(post) && /[-= ]/.test(art.trimStart()[1]);
    return { text: isPosts ? art.replaceAll(post, '+').replaceAll('=', '-') : art, number };
  });
}

/** In `|_|_|` art, a line holds both a row of cells and the walls below them. */
function fromUnderscores(lines: readonly Line[]): Line[] {
  const indent = Math.min(...lines.slice(1).map(({ text }) => text.search(/\S|$/)));
  const length = Math.max(...lines.slice(1).map(({ text }) => text.trimEnd().length)) - indent;
  assertWithinLimit(length / 2 - 1, lines.length - 1);
  return lines.flatMap(({ text, number }, index) => {
    const row = [...text.slice(indent).padEnd(length).slice(0, length)];
    const below = {
      text: row.map((mark, i) => (i % 2 === 0 ? '+' : mark === '_' ? '-' : ' ')).join(''),
      number,
    };
    return index === 0 ? below : [{ text: row.join('').replace(/[_.]/g, ' '), number }, below];
  });
}

/** The characters from one post to the next, and the lines. */
function pitchOf(lines: readonly Line[], indent: number): [across: number, down: number] {
  const sample = lines.slice(0, SAMPLED_LINES).map(({ text }) => text.slice(indent));
  const common = (mark: RegExp): number =>
    sample.reduce(
      (pitch, text) => Array.from(text.matchAll(mark), ({ index }) => index).reduce(gcd, pitch),
      0,
    );
  // A wall that is out of line must be blamed on its own row, and not change the pitch.
  let across =
    [common(/[+|]/g), common(/\+/g), sample[0].indexOf('+', 1)].find((pitch) => pitch > 1) ?? 2;
  const hasAllPosts = sample.every(
    (text) => !text.includes('+') || /^(\+[^+|]+)+\+\s*$/.test(text),
  );
  if (across > WIDEST_GUESS && !hasAllPosts)
    across = [4, 3, 2].find((pitch) => across % pitch === 0) ?? across;
  const down = sample.reduce((pitch, text, i) => (/[-+]/.test(text) ? gcd(pitch, i) : pitch), 0);
  return [across, down > 1 && down <= 4 && down < across ? down : 2];
}
