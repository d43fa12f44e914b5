import { writeWorld } from '../../src/worlds/registry.ts';
import { Notices } from '../../src/ui/common/notices.svelte.ts';
import { BoardStore } from '../../src/ui/editor/board-store.svelte.ts';
import { firstMaze } from '../../src/ui/editor/first-boards.ts';
import { importing } from '../../src/ui/editor/load-importers.ts';
import { Maker } from '../../src/ui/editor/maker.svelte.ts';
import { NamedBoards } from '../../src/ui/editor/named-boards.ts';
import { Opener } from '../../src/ui/editor/opener.svelte.ts';
import { Workbench } from '../../src/ui/editor/workbench.svelte.ts';
import { FakeStorage } from './storage.ts';

const FIRST = firstMaze();
// From then on, the opener reads at once.
await importing.load();

/** A graph's lines are sorted, since reading one can change the order of its nodes. */
export function textOf(board) {
  const { text } = writeWorld(board);
  return board.kind === 'graph' ? text.split('\n').sort().join('\n') : text;
}

/** The playground's logic, put together as its page does it, in one tab of a `FakeBrowser`. */
export function openPlayground(browser, { session = new FakeStorage(), hash = '' } = {}) {
  const host = browser.host(session);
  const address = {
    hash,
    read: () => address.hash,
    replace: (next) => (address.hash = next),
    clear: () => (address.hash = ''),
  };
  const notices = new Notices();
  const bench = new Workbench(FIRST);
  const store = new BoardStore(bench, notices, host, address);
  const maker = new Maker(bench, notices, FIRST.seed, host);
  maker.resume();
  store.follow();
  return {
    ...{ bench, store, maker, notices, address, session },
    opener: new Opener(bench, notices),
    named: new NamedBoards(store.recent, host),
    shown: () => textOf(bench.board),
    visit(link) {
      address.hash = link;
      store.follow();
    },
    close: () => store.keep(),
    reload() {
      store.keep();
      return openPlayground(browser, { session, hash: address.hash });
    },
  };
}
