import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { ENGLISH_MESSAGES } from '../../.ci/catalogues.js';

const LITERAL = 0;

/** The textbook's term, and the words that must not stand for it. */
const REPLACED = {
  path: /\broutes?\b/i,
  cycle: /\bloop(s|ed|ing)?\b/i,
  heuristic: /\b(estimates?|guess(es)?)\b/i,
  optimal: /\bcheapest there is\b/i,
  'more expensive': /\bdear(er|est)?\b/i,
  fix: /\bmend(s|ed|ing)?\b/i,
  mistake: /\bslips?\b/i,
};

/** The same words in another sense: a loop in a program, and the setting `estimate=` of a graph's text. */
const OTHER_SENSES =
  /\b(a loop that never ends|to loop over|(after|inside) the loop|for each \w+, in a loop)\b|\bestimate=/g;

/** What a reader can see of a message, without the names of its values and of their cases. */
function wordsOf(elements) {
  return elements.flatMap(({ type, value, options = {}, children = [] }) => [
    ...(type === LITERAL ? [value] : wordsOf(children)),
    ...Object.values(options).flatMap((option) => wordsOf(option.value)),
  ]);
}

function termsMissedIn(text) {
  const words = wordsOf(new IntlMessageFormat(text, 'en-GB').getAst()).join(' ');
  return Object.keys(REPLACED).filter((term) =>
    REPLACED[term].test(words.replace(OTHER_SENSES, '')),
  );
}

test('every message uses the words of a textbook', () => {
  const faults = ENGLISH_MESSAGES.flatMap(([id, text]) =>
    termsMissedIn(text).map((term) => `${id} should say "${term}"`),
  );
  expect(faults).toEqual([]);
});

test.each([
  ['{count, plural, one {# route} other {# routes}}', ['path']],
  ['{kind, select, a {Loops} other {The estimate of {node}}}', ['cycle', 'heuristic']],
  ['{guess} {estimate, select, route {A path} looping {A cycle} other {None}}', []],
  ['Look for a loop that never ends.', []],
])('"%s" should use the terms %j', (text, terms) => {
  expect(termsMissedIn(text)).toEqual(terms);
});
