import { InputError } from '../core/input-error.ts';
import { oneOf } from '../locales/message.ts';
import { msg } from '../locales/storage.ts';
import { tooNew } from './versioned.ts';

const VERSION = 1;

/** `#v=1&size=9&seed=42`: how a game is set up, plain enough to type. */
export function writeGameLink(fields: Record<string, string | number | undefined>): string {
  const given = Object.entries({ v: VERSION, ...fields }).filter(
    ([, value]) => value !== undefined,
  );
  return `#${given.map((field) => field.join('=')).join('&')}`;
}

/** Whether a hash is meant as a game, and not as a place on the page. */
export function holdsGame(hash: string): boolean {
  return hash.includes('=');
}

export function readGameLink<Name extends string>(
  hash: string,
  names: readonly Name[],
): Partial<Record<Name, string>> {
  const fields = hash.slice(1).split('&');
  const { v = VERSION, ...rest } = Object.fromEntries(
    fields.map((field) => `${field}=`.split('=')),
  );
  if (Number(v) > VERSION) throw tooNew('link', Number(v), VERSION);
  const stray = Object.keys(rest).find((name) => !names.includes(name as Name));
  if (stray === undefined) return rest as Partial<Record<Name, string>>;
  throw new InputError(
    msg('gameLink.strayField', { field: stray.slice(0, 20), names: oneOf(names) }),
  );
}

export function sizeAmong(sizes: readonly number[], text: string): number {
  if (sizes.includes(Number(text))) return Number(text);
  throw new InputError(msg('gameLink.badSize', { sizes: oneOf(sizes), text }));
}
