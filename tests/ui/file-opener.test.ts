import { setTimeout } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { CARVERS } from '../../src/carvers/registry.ts';
import { InputError } from '../../src/core/input-error.ts';
import { readBoard } from '../../src/storage/board-file.ts';
import { readStoredWorld } from '../../src/storage/stored-world.ts';
import { writeBoard } from '../../src/storage/write-board.ts';
import { defaultMaze } from '../../src/ui/editor/maze/default-maze.ts';
import { Reader } from '../../src/ui/editor/reading/reader.ts';
import { fromData, toData } from '../../src/ui/editor/reading/sending.ts';
import { fromIds } from '../../src/ui/editor/reading/snapshot-ids.ts';
import { importBoard } from '../../src/importers/index.ts';
import { openPlayground } from '../support/playground.ts';
import { FakeBrowser } from '../support/storage.ts';

const mazeOf = (text) => readStoredWorld('maze', text);
const fileOf = (board, more = {}) => writeBoard({ ...defaultMaze(), board, ...more });

it('opens the later of two files', async () => {
  const { opener, shown } = openPlayground(new FakeBrowser());
  void opener.open('first', fileOf(mazeOf('S.G')));
  await opener.open('second', fileOf(mazeOf('S..G')));
  await setTimeout(20);
  expect([shown(), opener.reading]).toEqual(['S..G', undefined]);
});

it('opens nothing once the reading is cancelled', async () => {
  const { opener, shown } = openPlayground(new FakeBrowser());
  const before = shown();
  void opener.open('file', fileOf(mazeOf('S.G')));
  expect(opener.reading).toBe('file');
  opener.cancel();
  await setTimeout(20);
  expect([shown(), opener.reading, opener.preview]).toEqual([before, undefined, undefined]);
});

it('keeps an edit that was made during the reading, and says so', async () => {
  const { opener, playground, notices, shown } = openPlayground(new FakeBrowser());
  const opened = opener.open('file', fileOf(mazeOf('S.G')));
  playground.edit(mazeOf('S#G'));
  await opened;
  expect([shown(), notices.current.text.id]).toEqual(['S#G', 'fileOpener.boardChanged']);
});

it('refuses a file that is not text, and stops reading', async () => {
  const { opener } = openPlayground(new FakeBrowser());
  await expect(opener.open('file', Uint8Array.of(1, 0, 2))).rejects.toThrow(InputError);
  expect(opener.reading).toBeUndefined();
});

const CARVING = { carvers: [CARVERS[1]], width: 5, height: 5, walls: 'thin', seed: 3, loops: 0 };
it.each([
  fileOf(mazeOf('S.3\n#.G'), { bookmarks: [{ beat: 2, offset: 1 }], hidden: ['legend'] }),
  fileOf(importBoard('+--+--+\n|S |G |\n+  +  +\n|     |\n+--+--+').board, { carving: CARVING }),
  fileOf(importBoard('# note\nA -> B 1.5\nB - C -2\nA at=1,2 estimate=3').board),
  fileOf(importBoard('1 2 3\n4 _ 6\n7 5 8').board),
])('a board file is the same after it has crossed from the worker: %#', async (text) => {
  const crossed = fromIds(await new Reader().run('open', text));
  expect(crossed.configs).toEqual(readBoard(text).configs);
  expect(writeBoard(crossed)).toBe(writeBoard(readBoard(text)));
});

it('gives a refusal back the words that a worker does not have', async () => {
  const refusal = await new Reader()
    .run('readTypedBoard', 'A - B\nstart X', { kind: 'graph', needSettings: [] })
    .catch((error) => error);
  const wordless = JSON.stringify(toData(refusal), (key, value) =>
    key === 'english' ? '' : value,
  );
  expect(refusal.message).toMatch(/X.*A or B/);
  expect((await fromData(JSON.parse(wordless))).message).toBe(refusal.message);
});
