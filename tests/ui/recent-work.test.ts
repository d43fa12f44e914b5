import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/core/input-error.ts';
import { readRecentRecord, writeRecentRecord } from '../../src/storage/recent-record.ts';
import { ENGLISH } from '../../src/locales/format.ts';
import { RecentWork } from '../../src/ui/common/recent-work.ts';
import { FakeBrowser, FakeStorage } from '../support/storage.ts';

const NOTES = {
  name: 'notes',
  noun: 'note',
  read(text) {
    if (!text.startsWith('note:')) throw new InputError('this is not a note.');
    return text.slice(5);
  },
  write: (value) => `note:${value}`,
  describe: (value) => ({ label: value.slice(0, 20) }),
  oldKeys: ['old', 'old.other'],
};

function openTab(browser, session = new FakeStorage()) {
  const warnings = [];
  const notices = { warn: (text) => warnings.push(ENGLISH.textOf(text)) };
  const work = new RecentWork(NOTES, notices, { host: browser.host(session) });
  const labels = () => work.list().map(({ label }) => label);
  return { work, warnings, labels, shown: work.resume(), reload: () => openTab(browser, session) };
}

describe('recent work', () => {
  it('reads and writes the frozen record', () => {
    const text = readFileSync('tests/storage/fixtures/recent-1.json', 'utf8');
    expect(readRecentRecord(text)).toMatchObject({ id: '2k9x', origin: 'made', kind: 'maze' });
    expect(JSON.parse(writeRecentRecord(readRecentRecord(text)))).toEqual(JSON.parse(text));
  });

  it('saves edits in one record, and keeps what is replaced', () => {
    const tab = openTab(new FakeBrowser());
    tab.work.save('a');
    tab.work.save('ab');
    tab.work.replace('c');
    const after = tab.reload();
    expect([after.shown, after.labels()]).toEqual(['c', ['c', 'ab']]);
    expect(after.work.open(after.work.list()[1].id)).toBe('ab');
    expect(after.labels()).toEqual(['ab', 'c']);
  });

  it('lists a starter only once it is changed, and shows it again after a reload', () => {
    const tab = openTab(new FakeBrowser());
    tab.work.replace('first', 'starter');
    tab.work.save('first, step 2', { slight: true });
    const after = tab.reload();
    expect([after.shown, after.labels()]).toEqual(['first, step 2', []]);
    after.work.save('edited');
    expect(after.labels()).toEqual(['edited']);
  });

  it('gives each of two tabs its own record, but makes no copy for a slight change', () => {
    const browser = new FakeBrowser();
    const one = openTab(browser);
    one.work.save('a');
    const two = openTab(browser);
    two.work.save('a, step 2', { slight: true });
    one.work.save('ab');
    two.work.save('a, step 3', { slight: true });
    expect(one.labels()).toEqual(['ab']);
    two.work.save('ac');
    expect(one.labels()).toEqual(['ac', 'ab']);
    expect([one.reload().shown, two.reload().shown, openTab(browser).shown]).toEqual([
      'ab',
      'ac',
      'ac',
    ]);
  });

  it("keeps a closing tab's work that another tab has edited over", () => {
    const browser = new FakeBrowser();
    const one = openTab(browser);
    one.work.save('a');
    openTab(browser).work.save('b');
    one.work.flush();
    expect(openTab(browser).labels()).toEqual(['b', 'a']);
  });

  it('lists the work of a further slot, which no new tab opens with', () => {
    const browser = new FakeBrowser();
    const { work } = openTab(browser);
    work.save('mine');
    work.withSlot('link').save('linked');
    const next = openTab(browser);
    expect([next.shown, next.labels()]).toEqual(['mine', ['linked', 'mine']]);
  });

  it('never lets generated work push out what was made', () => {
    const { work, labels } = openTab(new FakeBrowser());
    work.save('drawn');
    for (let i = 1; i <= 130; i++) work.replace(`seed ${i}`, 'generated');
    expect(labels()).toEqual([...Array.from({ length: 21 }, (_, i) => `seed ${130 - i}`), 'drawn']);
    for (let i = 1; i <= 100; i++) work.replace(`made ${i}`);
    expect(labels()).toContain('drawn');
    work.replace('one more');
    expect(labels()).not.toContain('drawn');
  });

  it('shows duplicates once, and deletes them together', () => {
    const { work, labels } = openTab(new FakeBrowser());
    for (const value of ['a', 'b', 'a', 'b', 'a', 'c']) work.replace(value);
    expect(labels()).toEqual(['c', 'a', 'b']);
    work.remove(work.list()[1].id);
    expect(labels()).toEqual(['c', 'b']);
  });

  it('makes room by removing generated work, and only if that is enough', () => {
    const browser = new FakeBrowser();
    const { work, labels, warnings } = openTab(browser);
    work.save('drawn');
    work.replace('g'.repeat(1000), 'generated');
    browser.local.quota = browser.local.used;
    work.replace('x'.repeat(5000));
    expect([labels().length, warnings.length]).toEqual([3, 1]);
    work.save('small');
    expect(openTab(browser).labels()).toEqual(['small', 'drawn']);
  });

  it.each(['full', 'blocked'])('says once that storage is %s, and loses nothing', (fault) => {
    const browser = new FakeBrowser();
    Object.assign(browser.local, fault === 'full' ? { quota: 0 } : { isBlocked: true });
    const { work, warnings } = openTab(browser);
    work.save('a');
    work.replace('b');
    expect(warnings).toEqual([expect.stringContaining(`storage is ${fault}`)]);
    expect(work.list().map(({ isStored }) => isStored)).toEqual([false, false]);
    expect(work.open(work.list()[1].id)).toBe('a');
    Object.assign(browser.local, { quota: Infinity, isBlocked: false });
    work.flush();
    expect(openTab(browser).labels()).toEqual(['a', 'b']);
  });

  it.each([
    ['a cut record', 'mazewalk.recent.notes.x', '{"format":"mazewalk-recent","ver', 'damaged'],
    [
      'a newer record',
      'mazewalk.recent.notes.x',
      '{"format":"mazewalk-recent","version":2}',
      'newer',
    ],
    ["an earlier release's damaged work", 'old', 'rubbish', 'not a note'],
  ])('sets aside %s, says so once and goes on saving', (_, key, text, reason) => {
    const browser = new FakeBrowser();
    browser.local.setItem(key, text);
    const first = openTab(browser);
    expect([first.shown, first.warnings]).toEqual([undefined, [expect.stringContaining(reason)]]);
    expect(openTab(browser).warnings).toEqual([]);
    for (let i = 0; i < 110; i++) first.work.replace(`new ${i}`);
    const next = openTab(browser);
    expect([next.shown, next.warnings]).toEqual(['new 109', []]);
    expect(next.work.list().filter((item) => !item.isReadable)).toMatchObject([{ text }]);
  });

  it('moves all that an earlier release stored into the list, once', () => {
    const [browser, session] = [new FakeBrowser(), new FakeStorage()];
    browser.local.setItem('old', 'note:latest');
    browser.local.setItem('old.other', 'note:put away');
    session.setItem('old', 'note:this tab');
    const tab = openTab(browser, session);
    expect([tab.shown, tab.labels()]).toEqual(['this tab', ['latest', 'this tab', 'put away']]);
    tab.work.save('this tab, edited');
    expect(tab.reload().labels()).toEqual(['this tab, edited', 'latest', 'put away']);
  });

  it("leaves an earlier release's work where it is if there is no room to move it", () => {
    const browser = new FakeBrowser();
    browser.local.setItem('old', 'note:latest');
    browser.local.quota = browser.local.used;
    expect(openTab(browser).shown).toBe('latest');
    expect(openTab(browser).shown).toBe('latest');
  });
});
