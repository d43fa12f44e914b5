import { readFileSync, statSync } from 'node:fs';
import { InputError } from '../../core/input-error.ts';
import { sourceOf } from '../../importers/decode.ts';
import { importBoard } from '../../importers/index.ts';
import { pack } from '../../formats/pack.ts';
import type { Packed } from '../../formats/packed.ts';
import { assertFileSize } from '../../importers/text.ts';
import { readWorld } from '../../formats/world.ts';
import { isEditable, WORLD_KINDS, type WorldKind } from '../../worlds/world.ts';
import { inFile } from '../mistakes.ts';
import type { LessonFolder } from './folder.ts';
import { spread } from './tree.ts';

type Options = Partial<Record<string, string>>;

/** A board as a player's props: packed, or else as text under the name of its kind. */
export type BoardProps = { readonly packed?: Packed } & Partial<Record<WorldKind, string>>;

/** The options that bear on how a file is read. */
const READING = ['file', 'start', 'goal', 'wall', 'diagonal'];

/** Reads the board that the option `file` names. With no `kind`, it is guessed. */
export function readBoardFile(
  options: Options,
  folder: LessonFolder,
  kind?: WorldKind,
): BoardProps {
  const { file, start, goal, wall, diagonal = 'false' } = options;
  if ('carver' in options)
    throw new InputError('a carver makes its own maze, so it takes no file.');
  if (!/^(true|false)$/.test(diagonal))
    throw new InputError(`diagonal must be true or false, but it is "${diagonal}".`);
  const path = folder.find(file!);
  if (!path) throw new InputError(`there is no file ${file} in the folder of lessons.`);
  try {
    assertFileSize(statSync(path).size);
    const source = sourceOf(readFileSync(path));
    const reading = {
      start,
      goal: goal?.split('+'),
      wall,
      diagonal: diagonal === 'true',
      needsEnds: true,
    };
    const { board } = kind ? readWorld(kind, source, reading) : importBoard(source, reading);
    return isEditable(board) ? { packed: pack(board) } : { [board.kind]: source.text };
  } catch (error) {
    throw inFile(path, error);
  }
}

const ATTRIBUTE =
  /\s(\w+)(?:=(?:"([^"]*)"|'([^']*)'|(\{(?:[^{}]|\{[^{}]*\})*\}|[^\s>]+?(?=\s|\/?>))))?/g;

/** Puts the board in place of the `file` of a `<Player>` tag. */
export function withBoardFile(tag: string, folder: LessonFolder): string {
  const attributes = [...tag.matchAll(ATTRIBUTE)];
  const file = attributes.find(([, name]) => name === 'file');
  if (!file) return tag;
  const options: Options = {};
  for (const [, name, double, single, bare] of attributes) {
    const value = (double ?? single ?? bare ?? 'true').replace(/^\{(true|false)\}$/, '$1');
    if (WORLD_KINDS.some((kind) => kind === name))
      throw new InputError(`a player takes a file or a ${name}, not both.`);
    if (READING.includes(name) && value.includes('{'))
      throw new InputError(`a file is read during the build, so write "${name}" as plain text.`);
    options[name] = value;
  }
  const board = spread(readBoardFile(options, folder));
  return `${tag.slice(0, file.index)} ${board}${tag.slice(file.index + file[0].length)}`;
}
