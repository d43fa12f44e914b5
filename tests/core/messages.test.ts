import { expect, test } from 'vitest';
import { InputError } from '../../src/core/input-error.ts';
import { ENGLISH, Language } from '../../src/locales/format.ts';
import { allOf, inOrder, oneOf, verbatim } from '../../src/locales/message.ts';

const moves = (count) => ({
  id: 'moves',
  english: '{count, plural, one {# move} other {# moves}}',
  values: { count },
});

test('a language uses its own plurals, and English for a message that it lacks', () => {
  const russian = new Language('ru', {
    moves: '{count, plural, one {# ход} few {# хода} other {# ходов}}',
  });
  expect([1, 3, 11, 21].map((count) => russian.textOf(moves(count)))).toEqual([
    '1 ход',
    '3 хода',
    '11 ходов',
    '21 ход',
  ]);
  expect(russian.textOf({ id: 'other', english: 'Play' })).toBe('Play');
  expect(ENGLISH.textOf(moves(1985))).toBe('1,985 moves');
});

test('nodes, lists, tags and other messages keep their place in a sentence', () => {
  const message = {
    english: 'Add {nodes} after {moves}. See <link>the {what}</link>.',
    values: { nodes: allOf([{ node: 1 }, { node: 2 }]), moves: moves(2), what: 'rule' },
  };
  expect(ENGLISH.textOf([message, moves(1)], (node) => `N${node}`)).toBe(
    'Add N1 and N2 after 2 moves. See the rule. 1 move',
  );
  expect(ENGLISH.partsOf(message)).toContainEqual({ tag: 'link', parts: ['the rule'] });
  expect([oneOf, inOrder].map((list) => ENGLISH.textOf(list(['a', 'b', 'c'])))).toEqual([
    'a, b or c',
    'a, b, c',
  ]);
});

test.each(['{n}', '<b>x</b>', "it's '{'", ' \\u0041 ', '#'])(
  'the text %j stays as it is',
  (text) => {
    expect(ENGLISH.textOf(verbatim(text))).toBe(text);
    expect(new InputError(text, 3).message).toBe(`line 3: ${text}`);
  },
);
