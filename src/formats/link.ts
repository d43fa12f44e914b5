import { deflateSync, Inflate, strToU8 } from 'fflate';
import { InputError } from '../core/input-error.ts';
import { readBoard } from './board-file.ts';
import { writeBoard } from './write-board.ts';
import { checksum, hashOf, LINK_VERSION } from './link-hash.ts';
import type { Snapshot } from './scenario.ts';
import { assertFileSize } from './text.ts';
import { tooNew } from './versioned.ts';

/** So little is unpacked at a time that no piece can go far past the size limit. */
const PIECE_BYTES = 1024;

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
  if (!data || sum !== checksum(data)) throw damaged();
  return readBoard(unpack(data));
}

function unpack(data: string): string {
  const pieces: Uint8Array[] = [];
  let size = 0;
  try {
    const bytes = strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true);
    const inflate = new Inflate((piece) => {
      assertFileSize((size += piece.length));
      pieces.push(piece);
    });
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      inflate.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
    }
  } catch (error) {
    throw error instanceof InputError ? error : damaged();
  }
  const decoder = new TextDecoder();
  return pieces.map((piece) => decoder.decode(piece, { stream: true })).join('');
}

function damaged(): InputError {
  return new InputError('this link is cut off or damaged. Ask for it again, and copy all of it.');
}
