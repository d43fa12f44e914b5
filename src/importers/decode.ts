import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import isUtf8 from 'isutf8';
import { InputError } from '../core/input-error.ts';
import { msg } from '../locales/importers.ts';
import { Source } from './source.ts';
import { assertFileSize } from './text.ts';

const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47];

export function sourceOf(input: string | Uint8Array): Source {
  if (typeof input === 'string') return new Source(input);
  if (!(input instanceof Uint8Array))
    throw new TypeError('a board must be given as a string, or as the bytes of a file');
  assertFileSize(input.length);
  if (PNG_SIGNATURE.every((byte, i) => input[i] === byte)) return new Source(input);
  // A byte order mark overrules the encoding that is named here, which is how UTF-16 opens.
  const text = legacyHookDecode(input, isUtf8(input) ? 'utf-8' : 'windows-1252');
  if (text.includes('\0')) throw new InputError(msg('file.isBinary'));
  // Only Windows-1252 gives one character for every byte, when some are beyond ASCII.
  return new Source(text, text.length === input.length);
}
