import type { Translation } from '../../locales/message.ts';

/** Fit for a page in any encoding, and to be written inside a script element. */
export function inlinable(script: string): string {
  return script.replace(
    /<(?=\/?script|!--)|[\u0080-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The text of mazewalk.js, for players in this language. */
export function inLanguage(script: string, language: Translation | undefined): string {
  if (!language) return script;
  const call = `customElements.get('mazewalk-player').useLanguage(${JSON.stringify(language)});`;
  return script + inlinable(call);
}
