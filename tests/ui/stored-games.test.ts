import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readCatLink, readCatRecord, writeCatRecord } from '../../src/storage/cat-record.ts';
import { readFifteenRecord } from '../../src/storage/fifteen-record.ts';
import { readMouseRecord } from '../../src/storage/mouse-record.ts';
import { play } from '../../src/games/cat/rules.ts';
import { ENGLISH } from '../../src/locales/format.ts';
import { Notices } from '../../src/ui/common/notices.svelte.ts';
import { BestScores } from '../../src/ui/games/best-scores.svelte.ts';
import { CAT_FORMAT } from '../../src/ui/games/cat/cat-format.ts';
import { FIFTEEN_FORMAT } from '../../src/ui/games/fifteen/fifteen-format.ts';
import { HelpedBoards } from '../../src/ui/games/helped-boards.ts';
import { LinkableGame } from '../../src/ui/games/linkable-game.ts';
import { MOUSE_FORMAT } from '../../src/ui/games/mouse/mouse-format.ts';
import { seeded } from '../support/boards.ts';
import { FakeStorage } from '../support/storage.ts';

const fixture = (name) => readFileSync(`tests/storage/fixtures/${name}`, 'utf8').trim();
const linkTo = (seed) => `#v=1&size=9&barriers=0&seed=${seed}`;
const labelOf = (tab) => ENGLISH.textOf(CAT_FORMAT.label(tab.stored.game));
const block = (tab, cell) => tab.stored.save(play(tab.stored.game, { type: 'block', cell }));

beforeEach(() => {
  vi.stubGlobal('localStorage', new FakeStorage());
});
afterEach(() => vi.unstubAllGlobals());

function focus(tab) {
  vi.stubGlobal('sessionStorage', tab.session);
  vi.stubGlobal('location', tab.location);
  vi.stubGlobal('history', tab.history);
}

/** The cat's page, in a new tab or in the tab that `session` and `state` belong to. */
function visit(hash = '', session = new FakeStorage(), state = null) {
  const stored = new LinkableGame(readCatLink(linkTo(0)), CAT_FORMAT, new Notices());
  const replaceState = (next, _, address) => {
    tab.history.state = next;
    tab.location.hash = address;
  };
  const tab = { session, location: { hash }, history: { state, replaceState }, stored };
  focus(tab);
  stored.resume(true);
  return tab;
}

const reload = (tab) => visit(tab.location.hash, tab.session, tab.history.state);

test.each([false, true])(
  'a link begins a finished game again, but a reload does not (own game: %s)',
  (hasOwn) => {
    if (hasOwn) block(visit(), 0);
    const tab = visit(linkTo(1));
    for (let cell = 80; !CAT_FORMAT.isOver(tab.stored.game); cell--) block(tab, cell);
    const finished = writeCatRecord(tab.stored.game);

    expect(CAT_FORMAT.hasWork(visit(linkTo(1)).stored.game)).toBe(false);
    expect(writeCatRecord(reload(tab).stored.game)).toBe(finished);
    expect(writeCatRecord(reload(visit(linkTo(1))).stored.game)).not.toBe(finished);
    const { stored } = visit(linkTo(1), tab.session);
    expect(CAT_FORMAT.hasWork(stored.game)).toBe(false);
    expect(stored.list().map(({ text }) => text)).toContain(finished);
  },
);

test('a link that is opened again goes on with its unfinished game', () => {
  block(visit(), 0);
  block(visit(linkTo(1)), 1);
  expect(labelOf(visit(linkTo(1)))).toBe('9 × 9, seed 1: 1 move');
  expect(labelOf(visit())).toBe('9 × 9, seed 0: 1 move');
});

test('help counts for the same board under another seed, and not for another board', () => {
  visit(linkTo(1)).stored.recordHelp();
  expect(visit(linkTo(2)).stored.game.assisted).toBe(true);
  expect(visit('#seed=2').stored.game.assisted).toBe(false);
});

test('help that was noted in version 1 is still known', () => {
  for (const [key, text] of Object.entries(JSON.parse(fixture('helped-1.json'))))
    localStorage.setItem(key, text);
  for (const [format, game] of [
    [CAT_FORMAT, readCatRecord(fixture('cat-1.json'))],
    [FIFTEEN_FORMAT, readFifteenRecord(fixture('fifteen-1.json'))],
    [MOUSE_FORMAT, readMouseRecord(fixture('mouse-1.json'))],
  ])
    expect(new HelpedBoards(format.name).has(format.opening(game))).toBe(true);
});

test('scores that cannot be read stay as they are, and new ones are still kept', () => {
  localStorage.setItem('mazewalk.scores', '{"format":"mazewalk-scores","ver');
  new BestScores(new Notices()).note('cat 9 usual', { moves: 7 });
  const later = new BestScores(new Notices());
  later.load();
  expect(later.all).toEqual({ 'cat 9 usual': { moves: 7 } });
  expect(localStorage.getItem('mazewalk.scores')).toBe('{"format":"mazewalk-scores","ver');
});

test('in three tabs, no setup, link or reload loses a game, and a reload keeps a played game open', () => {
  const action = fc.tuple(
    fc.nat(2),
    fc.constantFrom('block', 'block', 'setup', 'link', 'reload', 'close', 'open'),
    fc.nat(3),
  );
  fc.assert(
    fc.property(fc.array(action, { minLength: 25, maxLength: 25 }), (actions) => {
      localStorage.clear();
      const tabs = [visit(), visit(), visit()];
      const played = [];
      for (const [turn, [i, type, n]] of actions.entries()) {
        const tab = tabs[i];
        const before = writeCatRecord(tab.stored.game);
        focus(tab);
        if (type === 'block') {
          block(tab, turn);
          played.push(JSON.parse(writeCatRecord(tab.stored.game)));
        } else if (type === 'setup') tab.stored.replace(readCatLink(linkTo(n)));
        else if (type === 'link') {
          tab.location.hash = linkTo(n);
          tab.history.state = null;
          tab.stored.resume(true);
          expect(tab.stored.game.setup.seed).toBe(n);
        } else if (type === 'open') {
          const item = tab.stored.list()[n];
          if (item) tab.stored.open(item.id);
        } else {
          tab.stored.flush();
          tabs[i] = type === 'close' ? visit() : reload(tab);
          if (type === 'reload' && CAT_FORMAT.hasWork(tab.stored.game))
            expect(writeCatRecord(tabs[i].stored.game)).toBe(before);
        }
      }
      const { stored } = visit();
      const listed = stored.list().map(({ text }) => JSON.parse(text));
      const continues = (later, { seed, moves }) =>
        later.seed === seed && moves.every((move, i) => later.moves[i] === move);
      expect(played.filter((game) => !listed.some((later) => continues(later, game)))).toEqual([]);
    }),
    seeded(40),
  );
});
