import { expect, test } from 'vitest';
import { compileLesson } from '../../src/site/lessons/compile.ts';
import { readWorld } from '../../src/storage/world.ts';
import { pack, unpack, writeWorld } from '../../src/worlds/registry.ts';

const BOARDS = {
  maze: 'S#\n3G',
  graph: 'start A\ngoal B\nA - B -2\nA at=0,0\nB at=1,0',
  hexes: '.#.\n.C.\n...',
  puzzle: '1 2 3\n4 _ 5\n\n_ 1 2\n3 4 5',
};
const jsonOf = (kind) => JSON.stringify(pack(readWorld(kind, BOARDS[kind]).board));
const codeOf = async (body) => (await compileLesson({ body, aims: [] }, [])).code;

test.each(Object.entries(BOARDS))('a fence of %s needs no importer', async (kind, text) => {
  const { board } = readWorld(kind, text);
  expect(writeWorld(unpack(JSON.parse(jsonOf(kind))))).toEqual(writeWorld(board));
  expect(await codeOf(`\`\`\`${kind}\n${text}\n\`\`\`\n`)).toContain('/Player.svelte');
});

test('a <Player> with its own text brings the importers', async () => {
  expect(await codeOf('<Player maze="S.G" />')).toContain('/TextPlayer.svelte');
});

test('a packed board keeps the JSON that stored bookmarks are found by', () => {
  expect(jsonOf('maze')).toBe(
    '{"kind":"maze","width":2,"height":2,"hasDiagonals":false,"terrain":[1,0,3,1],"start":0,"goals":[3]}',
  );
  expect(Object.keys(JSON.parse(jsonOf('graph'))).join()).toBe(
    'kind,vertices,links,remarks,start,goals',
  );
});
