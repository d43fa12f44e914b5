import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textOf } from '../../src/locales/format.ts';
import { programHash } from '../../src/storage/program-link.ts';
import { EXAMPLES } from '../../src/ui/code/examples.ts';
import { ProgramStore } from '../../src/ui/code/program-store.svelte.ts';
import { Notices } from '../../src/ui/common/notices.svelte.ts';
import { seeded } from '../support/boards.ts';
import { FakeBrowser, FakeStorage } from '../support/storage.ts';

const MINE = 'def mine():\n    return 1\n';
const THEIRS = { language: 'javascript', source: 'console.log("theirs");\n' };
const VIEW = { step: 3, grain: 'line', hints: {}, compares: false };

function openTab(browser, hash = '', session = new FakeStorage()) {
  const notices = new Notices();
  const address = { read: () => hash, clear: () => (hash = '') };
  const store = new ProgramStore(notices, browser.host(session), address);
  store.follow();
  return {
    store,
    notice: () => textOf(notices.current?.text ?? store.news),
    go: (to) => ((hash = to), store.follow()),
    reload: () => (store.recent.flush(), openTab(browser, hash, session)),
    kept: () => store.recent.list().map(({ text }) => JSON.parse(text).source),
  };
}

test('typing keeps one record, which a reload and a new tab open', () => {
  const browser = new FakeBrowser();
  const tab = openTab(browser);
  expect([tab.store.program, tab.kept()]).toEqual([EXAMPLES[0].program, []]);
  for (let length = 0; length <= MINE.length; length++) tab.store.edit(MINE.slice(0, length));
  expect(tab.store.recent.list().map(({ label }) => label)).toEqual(['mine · Python, 2 lines']);
  for (const other of [tab.reload(), openTab(browser)])
    expect(other.store.program.source).toBe(MINE);
});

test('a link leaves the own program alone, until an edit makes it another of the list', () => {
  const browser = new FakeBrowser();
  openTab(browser).store.edit(MINE);
  let tab = openTab(browser, programHash(THEIRS, VIEW)).reload();
  expect([tab.store.program, tab.store.link]).toEqual([THEIRS, { view: VIEW }]);
  expect(openTab(browser).store.program.source).toBe(MINE);
  tab.store.backToOwn();
  expect(tab.reload().store.program.source).toBe(MINE);

  tab.go(programHash(THEIRS, VIEW));
  tab.store.edit(`${THEIRS.source};`);
  expect(tab.notice()).toBe('Your earlier program is under Recent.');
  tab = tab.reload();
  expect([tab.store.program.source, tab.store.link]).toEqual([`${THEIRS.source};`, undefined]);
  expect(tab.kept()).toEqual([`${THEIRS.source};`, MINE]);
});

test('a damaged link is reported, and the own program stays', () => {
  const browser = new FakeBrowser();
  openTab(browser).store.edit(MINE);
  const tab = openTab(browser, programHash(THEIRS).slice(0, -3));
  expect(tab.notice()).toContain('cut off or damaged');
  expect(tab.store.program.source).toBe(MINE);
});

test('pasted code brings its language, and a language that was chosen stays', () => {
  const { store, notice } = openTab(new FakeBrowser());
  store.edit(THEIRS.source);
  expect([store.program.language, notice()]).toEqual([
    'javascript',
    'This looks like JavaScript, so the language is now JavaScript.',
  ]);
  store.chooseLanguage('python');
  store.correctLanguage();
  expect(store.program.language).toBe('python');

  store.edit('');
  store.chooseLanguage('typescript');
  store.edit(MINE);
  expect(store.program.language).toBe('python');
});

test.each([
  ['full', { quota: 0 }],
  ['blocked', { isBlocked: true }],
])('storage that is %s is reported, and the page still keeps the work', (word, fault) => {
  const browser = new FakeBrowser();
  Object.assign(browser.local, fault);
  const tab = openTab(browser);
  tab.store.edit(MINE);
  tab.store.edit(THEIRS.source);
  expect(tab.notice()).toContain(`storage is ${word}`);
  expect(tab.kept()).toEqual([THEIRS.source, MINE]);
});

test('whatever two tabs do, every line that was typed or pasted can be got back', () => {
  const kinds = ['type', 'paste', 'clear', 'example', 'file', 'link', 'back', 'recent', 'reload'];
  const actions = fc.array(fc.tuple(fc.nat(1), fc.constantFrom('type', ...kinds)), {
    maxLength: 25,
    size: 'max',
  });
  fc.assert(
    fc.property(actions, (list) => {
      const browser = new FakeBrowser();
      const tabs = [openTab(browser), openTab(browser)];
      const written = [];
      const write = (store, before, text) => (written.push(text), store.edit(before + text));
      for (const [turn, [which, kind]] of list.entries()) {
        const { store, go, reload } = tabs[which];
        const letter = String.fromCharCode(0x410 + turn);
        const [oldest] = store.recent.list().slice(-1);
        if (kind === 'type') write(store, store.program.source, letter.repeat(13));
        if (kind === 'paste') write(store, '', letter.repeat(30));
        if (kind === 'clear') store.edit('');
        if (kind === 'example') store.open(EXAMPLES[turn % 8].program, 'starter');
        if (kind === 'file') store.open({ ...THEIRS, name: 'a.js' }, 'generated');
        if (kind === 'link') go(programHash(THEIRS));
        if (kind === 'back') go('');
        if (kind === 'recent' && oldest) store.openRecent(oldest.id);
        if (kind === 'reload') tabs[which] = reload();
      }
      for (const { store } of tabs) store.recent.flush();
      const kept = openTab(browser).kept().join();
      expect(written.filter((text) => !kept.includes(text))).toEqual([]);
    }),
    seeded(150),
  );
});
