import { InputError } from '../core/input-error.ts';
import { assertFileSize, type Line } from './text.ts';

const SAMPLE_BYTES = 20_000;

/** With the bytes that each takes for a character beyond ASCII. The earlier wins a tie. */
const CODE_PAGES: [encoding: string, name: string, bytes: number][] = [
  ['windows-1252', 'Windows-1252', 1],
  ['windows-1251', 'Windows-1251', 1],
  ['ibm866', 'DOS code page 866', 1],
  ['gbk', 'GBK', 2],
  ['shift_jis', 'Shift JIS', 2],
  ['big5', 'Big5', 2],
  ['euc-kr', 'EUC-KR', 2],
];

/** What counts for a code page: each character that it turns into one of these, and by how much. */
const SIGNS: [RegExp, number][] = [
  [/(?<![а-яё─-▓])[─-▓■□●○]{2,}(?![а-яё─-▓])|[\u3000\uFF01-\uFF5E]/gi, 1.4],
  [/(?<=[a-z])[À-ÿ]{1,2}(?![À-ÿ])|(?<![À-ÿ])[À-ÿ](?=[a-z])|[\u00a0·]/gi, 1.3],
  [/(?<![\p{L}\p{S}])(?:[А-ЯЁ]?[а-яё]+|[А-ЯЁ]+)(?![\p{L}\p{S}])/gu, 1.2],
  [/[ぁ-ヺ]{2,}/g, 1.1],
  [/(?<![a-z])[一-鿿가-힣]+/gi, 0.9],
  [/[\uFFFD\uE000-\uF8FF]/g, -3],
];

/** A file's text as far as byte `most`, with a note if its encoding had to be guessed. */
export function decodeText(whole: Uint8Array, most = Infinity): { text: string; notes: string[] } {
  assertFileSize(whole.length);
  const bytes = whole.subarray(0, most);
  const unicode = decodeUnicode(bytes, whole.length > most);
  const [encoding, name] = unicode === undefined ? likeliestCodePage(bytes) : [];
  const text = unicode ?? decodeAs(encoding!, bytes);
  if (text.includes('\0'))
    throw new InputError('there is no maze here: this is neither text nor a PNG picture.');
  return { text, notes: name ? [`The text is not UTF-8, and is read as ${name}.`] : [] };
}

function decodeUnicode(bytes: Uint8Array, isPart: boolean): string | undefined {
  const mark = (bytes[0] << 8) | bytes[1];
  // With no mark, UTF-16 shows by the zero byte in each of its line ends and Latin letters.
  const zeros = [0, 0];
  bytes.subarray(0, SAMPLE_BYTES).forEach((byte, i) => byte === 0 && zeros[i % 2]++);
  const isLopsided = (side: number): boolean =>
    zeros[side] > 8 * zeros[1 - side] && bytes.length % 2 === 0 && zeros[side] > 1;
  if (mark === 0xfffe || (mark !== 0xfeff && isLopsided(1)))
    return new TextDecoder('utf-16le').decode(bytes);
  if (mark === 0xfeff || isLopsided(0)) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: mark !== 0xefbb }).decode(bytes, { stream: isPart });
  } catch {
    return undefined;
  }
}

function likeliestCodePage(bytes: Uint8Array): (typeof CODE_PAGES)[number] {
  const from = Math.max(0, bytes.findIndex((byte) => byte > 127) - 1);
  const merits = CODE_PAGES.map(([encoding, , size]) => {
    const text = decodeAs(encoding, bytes.subarray(from, from + SAMPLE_BYTES));
    return SIGNS.reduce(
      (sum, [sign, worth]) => sum + (text.match(sign)?.join('').length ?? 0) * worth * size,
      0,
    );
  });
  return CODE_PAGES[merits.indexOf(Math.max(...merits))];
}

function decodeAs(encoding: string, bytes: Uint8Array): string {
  // Node 20 leaves the euro sign and curly quotes of Windows-1252 as controls. Windows-1254 has the same.
  return new TextDecoder(encoding)
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (control) => MENDED[control.charCodeAt(0) - 0x80]);
}

const MENDED = new TextDecoder('windows-1254').decode(
  Uint8Array.from({ length: 32 }, (_, i) => 0x80 + i),
);

/** A line as a plain keyboard would have typed it: no odd spaces, wide letters or invisible marks. */
export function tidied(text: string): string {
  return text
    .replace(
      /[\u200B\u200E\u200F\u2060\uFEFF]|(?<![^\0-\x7f])(\u200C|\u200D)|\uFE0E|\uFE0F|\cZ/g,
      '',
    )
    .replace(/[\u00A0\u2000-\u200A\u202F\u205F\u2800\u3000]/g, ' ')
    .replace(/[\uFF01-\uFF5E]+/g, (wide) => wide.normalize('NFKC'));
}

export function tidiedLine({ text, number }: Line): Line {
  return { text: tidied(text), number };
}
