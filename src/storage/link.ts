import { MAX_FILE_BYTES, tooLarge } from '../importers/text.ts';
import { readBoard } from './board-file.ts';
import { isLink, packLink, unpackLink } from './packed-link.ts';
import type { Snapshot } from './scenario.ts';
import { writeBoard } from './write-board.ts';

export const holdsBoard = (hash: string): boolean => isLink('board', hash);

export function writeHash(snapshot: Snapshot): string {
  return packLink('board', writeBoard(snapshot));
}

export function readHash(hash: string): Snapshot {
  return readBoard(unpackLink('board', hash, MAX_FILE_BYTES, tooLarge));
}
