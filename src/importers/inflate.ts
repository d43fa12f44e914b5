import { Inflate, Unzlib } from 'fflate';
import { InputError } from '../core/input-error.ts';

/** So little is unpacked at a time that no piece can go far past the limit. */
const PIECE_BYTES = 1024;
/** Twice the longest block. More than this with no output is junk, which fflate reads in quadratic time. */
const MOST_IDLE_BYTES = 2 ** 17;

/** Unpacks data, and gives up as soon as there is more than `limit` of it. */
export function inflated(
  packed: Uint8Array,
  wrapping: 'zlib' | 'none',
  limit: number,
  tooLarge: () => InputError,
  damaged: () => InputError,
): Uint8Array {
  const pieces: Uint8Array[] = [];
  let [size, idle] = [0, 0];
  try {
    const stream = new (wrapping === 'zlib' ? Unzlib : Inflate)((piece) => {
      if ((size += piece.length) > limit) throw tooLarge();
      idle = piece.length > 0 ? 0 : idle + PIECE_BYTES;
      if (idle > MOST_IDLE_BYTES) throw damaged();
      pieces.push(piece);
    });
    for (let at = 0; at < packed.length; at += PIECE_BYTES)
      stream.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
  } catch (error) {
    throw error instanceof InputError ? error : damaged();
  }
  return joined(pieces);
}

export function joined(pieces: readonly ArrayLike<number>[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0);
  return whole;
}
