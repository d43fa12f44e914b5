import { msg } from '../../locales/offline.ts';
import { escaped } from '../../ui/editor/embeds.ts';
import type { SiteLanguage } from '../languages/site-language.ts';

/** It needs no other file, since none may be stored. */
export function offlinePage({ locale, language }: SiteLanguage): string {
  const [title, text, retry, back] = [
    msg('offlinePage.title'),
    msg('offlinePage.notStored'),
    msg('offlinePage.retry'),
    msg('offlinePage.back'),
  ].map((message) => escaped(language.textOf(message)));
  return `<!doctype html>
<html lang="${locale}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>main{max-width:36rem;margin:3rem auto;padding:0 1rem;font:1.1rem/1.5 system-ui,sans-serif}button{font:inherit;padding:.5rem 1rem}</style>
<main><h1>${title}</h1><p>${text}</p>
<button onclick="location.reload()">${retry}</button> <button onclick="history.back()">${back}</button></main>
</html>
`;
}
