import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { ENGLISH_MESSAGES } from '../../.ci/catalogues.js';

const IDS = ENGLISH_MESSAGES.map(([id]) => id);

test('every message is in ICU syntax', () => {
  for (const [id, text] of ENGLISH_MESSAGES)
    expect(() => new IntlMessageFormat(text, 'en-GB'), id).not.toThrow();
});

test('no id is in two catalogues', () => {
  expect(IDS.filter((id, i) => IDS.indexOf(id) !== i)).toEqual([]);
});

test('the source uses every id', () => {
  const source = readdirSync('src', { recursive: true })
    .filter((file) => /\.(ts|svelte)$/.test(file))
    .map((file) => readFileSync(`src/${file}`, 'utf8'))
    .join('\n');
  const literals = new Set(source.match(/(?<=')[\w.-]+(?=')/g));
  // A template such as `mistake.${kind}` stands for every id that fits it.
  const templates = source
    .match(/(?<=`)\w+\.([\w.-]*\$\{[^}]+\})+[\w.-]*(?=`)/g)
    ?.map((text) =>
      RegExp(`^${text.replace(/\$\{.*?\}|\./g, (part) => (part === '.' ? '\\.' : '.+'))}$`),
    );
  // The lines of a pseudocode are found by the part before their own name.
  const isCode = (id) => literals.has(id.split('.code.')[0]);
  const isUsed = (id) =>
    literals.has(id) || isCode(id) || templates?.some((pattern) => pattern.test(id));
  expect(IDS.filter((id) => !isUsed(id))).toEqual([]);
});
