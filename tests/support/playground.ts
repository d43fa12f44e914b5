import { writeWorld } from '../../src/worlds/registry.ts';
import { Notices } from '../../src/ui/common/notices.svelte.ts';
import { BoardStore } from '../../src/ui/editor/board-store.svelte.ts';
import { defaultMaze } from '../../src/ui/editor/maze/default-maze.ts';
import { MazeGenerator } from '../../src/ui/editor/maze/maze-generator.svelte.ts';
import { NamedBoards } from '../../src/ui/editor/named-boards.ts';
import { FileOpener } from '../../src/ui/editor/file-opener.svelte.ts';
import { Playground } from '../../src/ui/editor/playground.svelte.ts';
import './reader.ts';
import { FakeStorage } from './storage.ts';

const FIRST = defaultMaze();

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
  const playground = new Playground(FIRST);
  const store = new BoardStore(playground, notices, host, address);
  const generator = new MazeGenerator(playground, notices, host);
  generator.resume();
  store.follow();
  return {
    ...{ playground, store, generator, notices, address, session },
    opener: new FileOpener(playground, notices),
    named: new NamedBoards(store.recent, host),
    shown: () => textOf(playground.board),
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
