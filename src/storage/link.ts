import { deflateSync, strToU8 } from 'fflate';
import { InputError } from '../core/input-error.ts';
import { readBoard } from './board-file.ts';
import { writeBoard } from './write-board.ts';
import { checksum, hashOf, LINK_VERSION } from './link-hash.ts';
import type { Snapshot } from './scenario.ts';
import { inflated } from '../importers/inflate.ts';
import { MAX_FILE_BYTES, tooLarge } from '../importers/text.ts';
import { msg } from '../locales/storage.ts';
import { tooNew } from './versioned.ts';

export function writeHash(snapshot: Snapshot): string {
  return hashOf(deflateSync(strToU8(writeBoard(snapshot))));
}

/** Whether a hash is meant as a board, even a broken one, and not as a place on the page. */
export function holdsBoard(hash: string): boolean {
  return hash.startsWith('#board=') || (hash.length > 1 && '#board='.startsWith(hash));
}

export function readHash(hash: string): Snapshot {
  const version = Number(/^#board=(\d+)\./.exec(hash)?.[1]);
  if (version > LINK_VERSION) throw tooNew('link', version, LINK_VERSION);
  // Whatever follows the data, such as the full stop of a sentence, is not part of the link.
  const [, sum, data] = /^#board=1\.(\w+)\.([\w-]+)/.exec(hash) ?? [];
  if (!data || sum !== checksum(data) || data.length % 4 === 1) throw damaged();
  const bytes = strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true);
  const unpacked = inflated(bytes, 'none', MAX_FILE_BYTES, tooLarge, damaged);
  return readBoard(new TextDecoder().decode(unpacked));
}

const damaged = (): InputError => new InputError(msg('boardLink.damaged'));
