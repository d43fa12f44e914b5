import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bfs, parseMaze, visits } from 'mazewalk';
import { describe, expect, test } from 'vitest';
import { examplesIn } from '../support/examples.ts';

const LESSON = 'lessons/your-own-solver.md';

// The lesson's test imports the student's own file, which the lesson must not print.
const solved = join(dirname(examplesIn(LESSON)['bfs.test.js']), 'bfs.js');
copyFileSync('tests/package/solved/bfs.js', solved);

for (const page of ['docs/library.md', 'docs/defining-a-solver.md', LESSON]) {
  describe(page, async () => {
    for (const [name, path] of Object.entries(examplesIn(page)))
      if (name.includes('.test.')) await import(path);
  });
}

test('the failure that the lesson and the docs show is the one that popping gives', async () => {
  writeFileSync(`${solved}.pops.js`, readFileSync(solved, 'utf8').replace('shift', 'pop'));
  const { myBfs } = await import(`${solved}.pops.js`);
  const maze = parseMaze('S...\n..#.\n..G#');
  for (const page of ['docs/library.md', LESSON]) {
    const [, shown] = /^```text\n([^]*?)\n```/m.exec(readFileSync(page, 'utf8'));
    expect(() => expect(myBfs(maze)).toFollow(visits(bfs(maze)))).toThrow(shown);
  }
});
