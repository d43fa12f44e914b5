import { Linter } from 'eslint';
import svelte from 'eslint-plugin-svelte';
import { expect, test } from 'vitest';
import { messageValues, noLiteralText } from '../../.ci/messages.js';

function problemsIn(rule, code) {
  const own = { plugins: { own: { rules: { rule } } }, rules: { 'own/rule': 'error' } };
  const problems = new Linter().verify(code, [...svelte.configs.base, own], 'Example.svelte');
  return problems.map(({ message }) => message);
}

test.each([
  ["t('fileInput.notOpened', { name })", ['reason']],
  ["msg('fileInput.notOpened')", ['name', 'reason']],
  ["t(a ? 'modal.close' : 'recentList.deleteNamed', { isConfirming })", ['name']],
  ["t('fileInput.notOpened', { name, reason: 1 })", []],
  ["t('fileInput.notOpened', { ...values })", []],
  ["t('fileInput.notOpened', values)", []],
])('%s lacks the values %j', (call, names) => {
  expect(problemsIn(messageValues, `{${call}}`)).toEqual(
    names.map((name) => expect.stringContaining(`{${name}}`)),
  );
});

test.each([
  '<p>Hello</p>',
  '{#if a}{b}{:else}Hello{/if}',
  "<p>{a ? b : 'Hello'}</p>",
  '<p>{a && `Hello ${b}`}</p>',
  '<p aria-label="Hello {a}"></p>',
  "<Field label={a ?? 'Hello'} />",
])('%s has literal words', (markup) => {
  expect(problemsIn(noLiteralText, markup)).toEqual([expect.stringContaining('"Hello"')]);
});

test.each([
  `<p class="wide" title={t('modal.close')}>{t('modal.close')} · {a} × 2&nbsp;</p>`,
  "<p class={a ? 'wide' : 'narrow'} style:color={'red'}>{a === 'maze' ? b : c}</p>",
  '<p translate="no"><kbd>Enter</kbd></p>',
  '<!-- A comment. --><style>p { color: red; }</style>',
])('%s has none', (markup) => {
  expect(problemsIn(noLiteralText, markup)).toEqual([]);
});
