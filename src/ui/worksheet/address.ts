import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/worksheets.ts';

/** `URL.parse` is too new for the oldest supported browsers. */
export function parseUrl(address: string, base?: string): URL | undefined {
  try {
    return new URL(address, base);
  } catch {
    return undefined;
  }
}

/** The playground's address on a site, which may be given by any of its pages. */
export function playgroundOn(site: string): URL {
  const typed = site.trim();
  const address = /^[a-z]+:\/\//i.test(typed) ? typed : `https://${typed}`;
  const url = parseUrl(address);
  if (!url || !/^(https?|file):/i.test(address) || /\s/.test(typed))
    throw new InputError(msg('worksheets.badAddress'));
  if (!/(\/|\.html)$/.test(url.pathname)) url.pathname += '/';
  return new URL('playground.html', url);
}
