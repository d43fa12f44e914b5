import { Inflate, Unzlib } from 'fflate';
import { InputError } from '../core/input-error.ts';

/** So little is unpacked at a time that no piece can go far past the limit. */
const PIECE_BYTES = 1024;

/** Unpacks data that comes in parts, and gives up as soon as there is more than `limit` of it. */
export function inflated(
  parts: readonly Uint8Array[],
  wrapping: 'zlib' | 'none',
  limit: number,
  tooLarge: () => InputError,
  damaged: () => InputError,
): Uint8Array {
  const pieces: Uint8Array[] = [];
  let size = 0;
  try {
    const stream = new (wrapping === 'zlib' ? Unzlib : Inflate)((piece) => {
      if ((size += piece.length) > limit) throw tooLarge();
      pieces.push(piece);
    });
    for (const part of parts) {
      for (let at = 0; at < part.length; at += PIECE_BYTES)
        stream.push(
          part.subarray(at, at + PIECE_BYTES),
          part === parts.at(-1) && at + PIECE_BYTES >= part.length,
        );
    }
  } catch (error) {
    throw error instanceof InputError ? error : damaged();
  }
  const whole = new Uint8Array(size);
  pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0);
  return whole;
}
