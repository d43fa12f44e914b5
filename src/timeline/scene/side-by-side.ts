// Boards in a row, each with its title above it and its words below. Lengths are in pixels.
import { DEFAULT_SIDE } from './drawing.ts';
import { widthOf } from './graph/text-box.ts';
import { viewBox, wholeOf, type Scene, type Shape, type Size } from './scene-data.ts';
import { group, keyed, rect, text } from './shapes.ts';
import { BOLD, CENTRED, outline, placed } from './styles.ts';

const MARGIN = 44;
const BOARD_TOP = 76;
const FONT_SIZE = 18;
const LINE_HEIGHT = 24;
const AT_END = { 'text-anchor': 'end' };

export interface CaptionedScene {
  readonly scene: Scene;
  readonly title: string;
  readonly counters: string;
  readonly paragraphs: readonly string[];
}

export function sideBySide(boards: readonly CaptionedScene[]): Scene {
  let [width, height] = [0, 0];
  const shapes = boards.map(columnOf).map((column) => {
    const transform = placed({ x: width + MARGIN, y: 0 });
    [width, height] = [width + column.width, Math.max(height, column.height)];
    return group({ transform }, column.shapes);
  });
  return { view: wholeOf({ width, height }), shapes: keyed(shapes), background: 'card' };
}

function columnOf(board: CaptionedScene): Size & { shapes: Shape[] } {
  const { scene, title, counters, paragraphs } = board;
  const { view, axes, background, isCropped } = scene;
  const scale = DEFAULT_SIDE / Math.max(view.width, view.height);
  const area = { x: 0, y: BOARD_TOP, width: view.width * scale, height: view.height * scale };
  const width = Math.max(area.width, DEFAULT_SIDE * 0.75);
  const lines = paragraphs.flatMap((paragraph) => wrap(paragraph, width / FONT_SIZE));
  const below = area.y + area.height + 12;
  const overflow = isCropped ? 'hidden' : 'visible';
  const shapes = keyed(
    text(title, { y: 36, 'font-size': 22, ...BOLD }),
    text(counters, { x: width, y: 36, 'font-size': 15, ...AT_END }),
    background && rect(area, { fill: background }),
    {
      tag: 'svg',
      attributes: { ...area, viewBox: viewBox(view), overflow },
      children: scene.shapes,
    },
    rect(area, outline('ink', 2)),
    axes?.columns.map(({ name, at }) =>
      text(name, { x: at * area.width, y: area.y - 9, 'font-size': 12, ...CENTRED }),
    ),
    axes?.rows.map(({ name, at }) =>
      text(name, { x: -9, y: area.y + at * area.height + 4, 'font-size': 12, ...AT_END }),
    ),
    lines.map((line, i) =>
      text(line, { y: below + (i + 1) * LINE_HEIGHT, 'font-size': FONT_SIZE }),
    ),
  );
  return {
    shapes,
    width: Math.ceil(width + 2 * MARGIN),
    height: Math.ceil(below + (lines.length + 1) * LINE_HEIGHT),
  };
}

/** Breaks at spaces, and anywhere in a script that has none. `room` is in ems. */
function wrap(paragraph: string, room: number): string[] {
  const lines: string[] = [];
  for (const word of paragraph.match(/\s*(?:[\u2e80-\u9fff]|[^\s\u2e80-\u9fff]+)/g) ?? []) {
    if (lines.length > 0 && widthOf(lines.at(-1) + word) <= room) lines[lines.length - 1] += word;
    else lines.push(word.trimStart());
  }
  return lines;
}
