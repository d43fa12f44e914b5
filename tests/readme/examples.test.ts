import { readFileSync, writeFileSync } from 'node:fs';
import { bfs, parseMaze, visits } from 'mazewalk';
import { describe, expect, test } from 'vitest';
import { examplesIn } from '../support/examples.ts';

const LESSON = 'lessons/your-own-solver.md';

for (const page of ['docs/library.md', 'docs/defining-a-solver.md', LESSON]) {
  describe(page, async () => {
    for (const [name, path] of Object.entries(examplesIn(page)))
      if (name.includes('.test.')) await import(path);
  });
}

test('the failure that the lesson and the docs show is the one that popping gives', async () => {
  const path = examplesIn(LESSON)['bfs.js'];
  writeFileSync(`${path}.pops.js`, readFileSync(path, 'utf8').replace('shift', 'pop'));
  const { myBfs } = await import(`${path}.pops.js`);
  const maze = parseMaze('S...\n..#.\n..G#');
  for (const page of ['docs/library.md', LESSON]) {
    const [, shown] = /^```text\n([^]*?)\n```/m.exec(readFileSync(page, 'utf8'));
    expect(() => expect(myBfs(maze)).toFollow(visits(bfs(maze)))).toThrow(shown);
  }
});
