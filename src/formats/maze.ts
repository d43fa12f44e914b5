import { InputError } from '../core/input-error.ts';
import type { Node } from '../core/problem.ts';
import { cellName, findCell } from '../worlds/cell-names.ts';
import { Grid, MAX_SIDE, WALL, type Maze } from '../worlds/grid.ts';
import { assertWithinLimit, type Drawing } from './drawing.ts';
import { isMovingAi, readMovingAi } from './moving-ai.ts';
import { readTextMaze } from './text-maze.ts';
import { assertFileSize, isDrawn, splitLines, trimLines, type Line } from './text.ts';
import { isThinMaze, readThinMaze } from './thin-maze.ts';

/** Room for the tallest maze, with a header and blank lines around it. */
const MAX_LINES = 3 * MAX_SIDE;

/** Names that take the place of those in the text. A cell is `C4`, or `x,y` from 0. */
export interface Endpoints {
  readonly start?: string;
  readonly goal?: string | readonly string[];
}

export interface MazeSettings extends Endpoints {
  /** Allows diagonal moves, which cost √2 times a straight one and never cut a corner. */
  readonly diagonal?: boolean;
}

/**
 * Reads a maze in the plain, thin-wall, CS50, Pacman or Moving AI format.
 *
 * @example parseMaze('S.#\n..G')
 */
export function parseMaze(text: string, settings: MazeSettings = {}): Maze {
  return readMaze(text, settings).grid;
}

/** Like `parseMaze`, and also says what was assumed. */
export function readMaze(
  text: string,
  settings: MazeSettings = {},
): { grid: Grid; notes: string[] } {
  if (typeof text !== 'string') throw new TypeError('a maze must be given as a string');
  assertFileSize(text.length);
  if (text.trim() === '') throw new InputError('there is no maze here: the text is empty.');
  const lines = splitLines(text, MAX_LINES + 1);
  if (lines.length > MAX_LINES) assertWithinLimit(0, lines.length);

  const drawing = readDrawing(lines);
  const start = chooseStart(drawing, settings.start);
  const goals = chooseGoals(drawing, [settings.goal ?? []].flat());
  return {
    grid: new Grid({ ...drawing, hasDiagonals: settings.diagonal }, start, goals),
    notes: drawing.notes,
  };
}

function readDrawing(lines: readonly Line[]): Drawing {
  const drawn = trimLines(lines, isDrawn);
  if (isMovingAi(drawn)) return readMovingAi(drawn);
  return isThinMaze(drawn) ? readThinMaze(drawn) : readTextMaze(lines);
}

function chooseStart(drawing: Drawing, name: string | undefined): Node {
  if (name !== undefined) return openCell(drawing, name, 'start');
  const [first, second] = drawing.starts;
  if (!first) throw missing(drawing, 'start');
  if (second) {
    const [a, b] = [first, second].map(({ node }) => nameOf(drawing, node));
    throw new InputError(
      `there is a second start, at ${b}. The first is at ${a}. Keep one.`,
      second.line,
    );
  }
  return first.node;
}

function chooseGoals(drawing: Drawing, names: readonly string[]): Node[] {
  if (names.length > 0) return names.map((name) => openCell(drawing, name, 'goal'));
  if (drawing.goals.length === 0) throw missing(drawing, 'goal');
  return drawing.goals;
}

function openCell(drawing: Drawing, name: string, role: 'start' | 'goal'): Node {
  const node = findCell(drawing, name, `the ${role}`);
  if (drawing.terrain[node] !== WALL) return node;
  const also = name.includes(',') ? ` (${nameOf(drawing, node)})` : '';
  throw new InputError(`the ${role} ${name}${also} is on a wall. Choose an open cell.`);
}

function missing(drawing: Drawing, role: 'start' | 'goal'): InputError {
  const symbol = drawing.alphabet[role];
  const advice = symbol ? `Mark a cell with "${symbol}", or name one` : 'Name a cell';
  return new InputError(`the maze has no ${role}. ${advice} with the ${role} option.`);
}

function nameOf({ width }: Drawing, node: Node): string {
  return cellName({ x: node % width, y: Math.floor(node / width) });
}
