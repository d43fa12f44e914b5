import { IntlMessageFormat } from 'intl-messageformat';
import { ENGLISH_MESSAGES } from '../../../.ci/catalogues.js';

/** In full-width letters, which a person can still read. */
export const pseudo = (text) =>
  text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));

const LITERAL = 0;
const literalsOf = (elements) =>
  elements.flatMap((element) => {
    if (element.type === LITERAL) return [element.location];
    const branches = Object.values(element.options ?? {}).flatMap(({ value }) => value);
    return literalsOf(element.children ?? branches);
  });

function translated(message) {
  const parsed = new IntlMessageFormat(message, 'en', undefined, { captureLocation: true });
  return literalsOf(parsed.getAst()).reduce(
    (text, { start: { offset: from }, end: { offset: to } }) =>
      text.slice(0, from) + pseudo(text.slice(from, to)) + text.slice(to),
    message,
  );
}

export const PSEUDO_LANGUAGE = {
  // The browser gives the names of months and the "and" of a list, so these must not be Latin either.
  locale: 'el',
  catalogue: Object.fromEntries(ENGLISH_MESSAGES.map(([id, text]) => [id, translated(text)])),
};
