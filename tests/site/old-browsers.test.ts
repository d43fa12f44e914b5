import { readFileSync } from 'node:fs';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { OLDEST } from '../../.ci/old-browsers.js';

const eslint = new ESLint();
async function linesRefused(filePath, code) {
  const [{ messages }] = await eslint.lintText(code.join('\n'), { filePath });
  return messages
    .filter(({ message }) => message.includes('oldest supported browsers'))
    .map(({ line }) => code[line - 1]);
}

const TOO_NEW = [
  "URL.canParse('a');",
  'Object.groupBy([], String);',
  'Promise.withResolvers();',
  'new Set().union(new Set());',
  'document.body.checkVisibility();',
  'document.startViewTransition();',
  'Iterator.from([]);',
];
const OLD_ENOUGH = ["new URL('a');", '[].toSorted();', 'document.body.showPopover?.();'];

test.each(['src/ui/trial.ts', 'src/core/trial.ts', 'src/ui/Trial.svelte'])(
  'the linter refuses in %s what the oldest browsers lack',
  async (path) => {
    const code = [...TOO_NEW, ...OLD_ENOUGH];
    const file = path.endsWith('.svelte') ? ['<script lang="ts">', ...code, '</script>'] : code;
    expect(new Set(await linesRefused(path, file))).toEqual(new Set(TOO_NEW));
  },
);

test('the README names the browsers that the linter holds to', () => {
  const readme = readFileSync('README.md', 'utf8').toLowerCase();
  for (const [name, version] of Object.entries(OLDEST))
    expect(readme).toContain(`${name} ${version}`);
});
