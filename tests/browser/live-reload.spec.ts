import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, player, test } from './harness.ts';

const lesson = (word) => `---
title: Mine
---

<script>
  import { mine } from './mine.js';
</script>

${'Some text.\n\n'.repeat(40)}
The word is ${word}.

<Player file="maze.txt" solver={mine} at="end" />
`;
const solver = (title) =>
  `import { bfs } from 'mazewalk';\nexport const mine = { title: '${title}', search: bfs };`;

test(
  'serve follows its folder, keeps the place and shows mistakes',
  { tag: '@full' },
  async ({ page }) => {
    const folder = mkdtempSync(join(tmpdir(), 'mazewalk live-'));
    /** As a careful editor does. */
    const save = (name, text) => {
      writeFileSync(join(folder, '.saving'), text);
      renameSync(join(folder, '.saving'), join(folder, name));
    };
    save('mine.md', lesson('apple'));
    save('mine.js', solver('First try'));
    const server = spawn(process.execPath, ['src/cli/bin.js', 'serve', folder, '--port', '0']);
    let terminal = '';
    server.stderr.on('data', (text) => (terminal += text));
    const slowly = expect.configure({ timeout: 60_000 });

    try {
      const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(
        String(await once(server.stdout, 'data')),
      );
      const broken = await fetch(`${address}mine.html`);
      expect(await broken.text()).toContain('mine.md:92: there is no file maze.txt');
      save('maze.txt', 'S.G');
      await slowly.poll(async () => (await fetch(`${address}mine.html`)).status).toBe(200);

      await page.goto(`${address}mine.html`);
      await page.evaluate(() => scrollTo(0, 900));
      save('mine.md', lesson('pear'));
      await slowly(page.getByText('The word is pear.')).toBeAttached();
      await expect.poll(() => page.evaluate(() => scrollY)).toBe(900);

      save('mine.js', '\nconst = 1;');
      await slowly(page.getByRole('alert')).toContainText('mine.js:2: ');
      expect(terminal).toContain('mine.js:2: ');
      save('mine.js', solver('Second try'));
      await slowly(player(page).root).toContainText('Second try');
      await expect(page.getByRole('alert')).toHaveCount(0);

      save('maze.txt', 'S...G');
      await slowly(player(page).sentences).toContainText(
        'E1 has left the queue, and it is the goal',
      );

      const contents = page
        .getByRole('navigation', { name: 'Lessons' })
        .getByRole('link', { includeHidden: true });
      save('next.md', '---\ntitle: Next\n---\n');
      await slowly(contents).toHaveCount(2);
      rmSync(join(folder, 'next.md'));
      await slowly(contents).toHaveCount(1);
      expect(readdirSync(folder).sort()).toEqual(['maze.txt', 'mine.js', 'mine.md']);
    } finally {
      server.kill();
      rmSync(folder, { recursive: true });
    }
  },
);
