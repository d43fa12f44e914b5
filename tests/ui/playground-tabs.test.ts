import fc from 'fast-check';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { readBoard } from '../../src/storage/board-file.ts';
import { writeHash } from '../../src/storage/link.ts';
import { readWorld } from '../../src/storage/world.ts';
import { writeBoard } from '../../src/storage/write-board.ts';
import { bfs, dfs } from '../../src/solvers/index.ts';
import { emptyGraph, defaultGraph } from '../../src/ui/editor/graph/default-graph.ts';
import { withNode } from '../../src/worlds/graph/graph-edits.ts';
import { cleared, resized, withBlock } from '../../src/worlds/maze/grid-edits.ts';
import { isFull } from '../support/full.ts';
import { openPlayground, textOf } from '../support/playground.ts';
import { FakeBrowser } from '../support/storage.ts';

beforeAll(() => void vi.useFakeTimers());
afterAll(() => void vi.useRealTimers());

const mazeText = (n) => `S${n.toString(2).padStart(7, '0')}G`.replace(/\d/g, (bit) => '.#'[bit]);
const boardOf = (n) =>
  n % 2 ? readWorld('graph', `A - B ${n}`).board : readWorld('maze', mazeText(n)).board;
const snapshotOf = (n) => ({ ...defaultGraph(), board: boardOf(n) });
const pick = (items, n) => items[n % items.length];

/**
 * What the user can expect to get back. It knows nothing of records: a board is owed from when it is
 * made by hand, until a tab that shows that very board edits it or takes an edit back.
 * Undo does not end that for a board that was left for another, or when it takes back three edits.
 */
class Oracle {
  owed = new Set();
  #handMade = new Set();
  #resized = new Set();

  made(text) {
    this.owed.add(text);
    this.#handMade.add(text);
  }
  edited(tab, from, to) {
    this.owed.delete(from);
    tab.unsavedEditsOf.add(from);
    if (this.#handMade.has(to)) this.owed.add(to);
  }
  /** Only the first and last boards of a run of resizes are owed. */
  resized(tab, from, to) {
    const isRun = this.#resized.has(from);
    if (this.owed.has(from)) this.made(to);
    if (isRun) this.edited(tab, from, to);
    this.#resized.add(to);
    return isRun ? 'edit' : 'replace';
  }
}

/** The reader pauses before a graph, and these timers move only when asked. */
async function read({ opener }, name, input) {
  const opened = opener.open(name, input);
  while (opener.reading) await vi.advanceTimersByTimeAsync(1);
  await opened;
}

/** Each does something in a tab. It gives `edit` or `replace` if Undo can take that back. */
const ACTIONS = {
  draw({ page: { playground }, tab, oracle, n, before }) {
    const { board } = playground;
    const cell = n % board.size;
    const isMaze = board.kind === 'maze';
    playground.edit(isMaze ? withBlock(board, cell, true) : withNode(board, { x: n, y: 0 }));
    if (playground.board === board) return;
    oracle.made(textOf(playground.board));
    oracle.edited(tab, before, textOf(playground.board));
    tab.drawn = textOf(playground.board);
    return 'edit';
  },
  apply({ page, oracle, n }) {
    page.playground.replace(boardOf(n), 'made');
    oracle.made(page.shown());
    return 'replace';
  },
  async paste({ page, oracle, n }) {
    await read(page, 'Pasted text', textOf(boardOf(n)));
    page.opener.use(page.opener.preview.result.board);
    oracle.made(page.shown());
    return 'replace';
  },
  async openFile({ page, n }) {
    await read(page, 'file', new TextEncoder().encode(writeBoard(snapshotOf(n))));
    return 'replace';
  },
  generate({ page: { playground, generator }, n }) {
    if (playground.board.kind !== 'maze') playground.replace(emptyGraph(), 'generated');
    else if (n % 3 === 0)
      playground.replace(cleared(playground.lastOf('maze'), 'block'), 'generated');
    else if (n % 3 === 1 || playground.lastOf('maze').height < 3) {
      generator.slideTo(n % 60);
      generator.endSlide();
    } else generator.carve();
    return 'replace';
  },
  resize({ page, tab, oracle, n, before }) {
    if (page.playground.board.kind !== 'maze') return;
    page.playground.reshape(resized(page.playground.lastOf('maze'), 3 + (n % 5), 3));
    return oracle.resized(tab, before, page.shown());
  },
  switchKind({ page }) {
    const kind = page.playground.board.kind === 'maze' ? 'graph' : 'maze';
    page.store.switchTo(kind);
    expect(page.playground.board.kind).toBe(kind);
    return 'replace';
  },
  openRecent({ page, n }) {
    page.store.keep();
    const item = pick(page.store.recent.list(), n);
    if (!item) return;
    page.store.openRecent(item.id);
    expect(page.shown()).toBe(textOf(readBoard(item.text).board));
    return 'replace';
  },
  saveAs({ page, oracle, n }) {
    const [old, text] = [
      page.named.read('name'),
      n % 3 && writeBoard(page.playground.playback.snapshot),
    ];
    if (old && old !== text) oracle.made(textOf(readBoard(old).board));
    if (text) page.named.save('name', text);
    else page.named.remove('name');
  },
  link({ page, tab, n }) {
    page.visit(writeHash(snapshotOf(n)));
    expect(page.shown()).toBe(textOf(boardOf(n)));
    tab.past = tab.future = [];
  },
  leaveLink({ page, tab, n }) {
    if (!page.store.isFromLink) return;
    if (n % 2) return (page.store.adopt(), 'replace');
    page.store.backToOwn();
    tab.past = tab.future = [];
  },
  undo: (turn) => travel(turn, 'undo', 'past', 'future'),
  redo: (turn) => travel(turn, 'redo', 'future', 'past'),
  step: ({ page, n }) => page.playground.playback.seek(n % 4),
  solvers: ({ page, n }) =>
    page.playground.setSolvers(n % 2 ? [dfs.solver] : [bfs.solver, dfs.solver]),
  wait({ page, tab }) {
    page.store.keepSoon();
    tab.unsavedEditsOf.clear();
  },
  reload({ page, tab, before }) {
    Object.assign(tab, { page: page.reload(), past: [], future: [] });
    expect(tab.page.shown()).toBe(before);
  },
};

function travel({ page, tab, oracle, before }, way, from, to) {
  const step = tab[from].at(-1);
  const [wasOwed, wasLeft] = [oracle.owed.has(before), tab.boardsLeft.has(page.playground.board)];
  page.playground[way]();
  expect(page.shown()).toBe(step?.text ?? before);
  if (!step) return;
  tab[from] = tab[from].slice(0, -1);
  tab[to] = [...tab[to], { ...step, text: before, wasOwed }];
  if (step.kind !== 'edit') return;
  oracle.edited(tab, before, step.text);
  if (way === 'redo') return;
  const undone = tab.future.slice(tab.future.findLastIndex(({ kind }) => kind !== 'edit') + 1);
  for (const kept of [wasLeft && undone.at(-1), undone.length === 3 && undone[0]]) {
    if (!kept || !kept.wasOwed) continue;
    oracle.owed.add(kept.text);
    tab.unsavedEditsOf.delete(kept.text);
  }
}

async function play(turns) {
  const [browser, oracle, tabs] = [new FakeBrowser(), new Oracle(), []];
  const newTab = (options) => ({
    page: openPlayground(browser, options),
    ...{ past: [], future: [], unsavedEditsOf: new Set(), boardsLeft: new Set() },
  });
  /** A tab's own drawing is owed as it leaves it, even if another tab has already saved edits over it. */
  function left(tab, text) {
    if (tab.drawn === text) oracle.owed.add(text);
    tab.drawn = undefined;
  }
  function close(i) {
    left(tabs[i], tabs[i].page.shown());
    tabs[i].page.close();
    tabs[i] = undefined;
  }
  /** An edit that waits to be saved still counts as made to the board that it began from. */
  const settle = () =>
    tabs.forEach((tab) =>
      tab?.unsavedEditsOf.forEach((text) => text !== tab.page.shown() && oracle.owed.delete(text)),
    );

  for (const [i, name, n] of turns) {
    const tab = (tabs[i] ??= newTab());
    const { page } = tab;
    const [before, board] = [page.shown(), page.playground.board];
    if (name === 'close') close(i);
    else if (name === 'duplicate') {
      const other = (i + 1) % 3;
      if (tabs[other]) close(other);
      tabs[other] = newTab({ session: page.session.copy(), hash: page.address.hash });
    } else {
      const kind = await ACTIONS[name]({ page, tab, oracle, n, before });
      vi.runAllTimers();
      if ((kind && page.playground.board !== board) || (kind && name === 'leaveLink'))
        Object.assign(tab, { past: [...tab.past, { kind, text: before }], future: [] });
      if (kind === 'replace' || name === 'link') {
        left(tab, before);
        tab.boardsLeft.add(board);
        tab.unsavedEditsOf.clear();
      } else if (name !== 'draw' && tab.page.shown() !== before) tab.drawn = undefined;
    }
    settle();
  }
  tabs.forEach((tab, i) => tab && (close(i), settle()));

  const { store, notices } = openPlayground(browser);
  const kept = store.recent.list().map(({ text }) => textOf(readBoard(text).board));
  expect([...oracle.owed].filter((text) => !kept.includes(text))).toEqual([]);
  expect(notices.current).toBeUndefined();
  return oracle.owed.size;
}

it('gives back every board that was made, whatever three tabs do', async () => {
  const names = [...Object.keys(ACTIONS), 'draw', 'draw', 'draw', 'wait', 'close', 'duplicate'];
  const turn = fc.tuple(fc.nat(2), fc.constantFrom(...names), fc.nat(99));
  const drawThenUndo = fc
    .tuple(fc.nat(2), fc.nat(99), fc.constantFrom('generate', 'switchKind', 'wait'), fc.nat(6))
    .map(([i, n, between, undos]) =>
      ['draw', 'draw', 'draw', between, ...Array(undos).fill('undo')].map((name, j) => [
        i,
        name,
        n + j,
      ]),
    );
  const turns = fc.oneof({ arbitrary: fc.tuple(turn), weight: 15 }, drawThenUndo);
  let owed = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(turns, { maxLength: 40, size: 'max' }), async (runs) => {
      owed += await play(runs.flat());
    }),
    { seed: 14, numRuns: isFull ? 1500 : 60 },
  );
  expect(owed).toBeGreaterThan(150);
}, 600_000);
