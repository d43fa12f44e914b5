import { execSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { fencedIn } from '../support/fenced.ts';
import { isFull } from '../support/full.ts';

test.runIf(isFull)(
  'the GitHub Pages recipe uploads a site that can be embedded, beside a lesson called embed',
  () => {
    const { steps } = parse(fencedIn('docs/hosting.md', 'yaml')[0]).jobs.publish;
    const folder = mkdtempSync(join(tmpdir(), 'mazewalk-pages-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const path of ['lessons', 'node_modules/.bin'])
      mkdirSync(join(folder, path), { recursive: true });
    writeFileSync(join(folder, 'lessons/embed.md'), '---\ntitle: My own page\n---\n');
    // This stands for `npm ci`.
    symlinkSync(resolve('src/cli/bin.js'), join(folder, 'node_modules/.bin/mazewalk'));

    // Vitest's own value would make this a development build.
    const env = { ...process.env, NODE_ENV: undefined };
    execSync(steps.findLast((step) => step.run).run, { cwd: folder, env, stdio: 'pipe' });

    const { path } = steps.find((step) => step.uses?.includes('upload-pages-artifact')).with;
    const read = (name) => readFileSync(join(folder, path, name), 'utf8');
    expect(read('embed.html')).toContain('My own page');
    expect(read('embed/index.html')).toContain('<mazewalk-player');
    expect(read('mazewalk.js')).toBe(readFileSync('dist/embed/mazewalk.js', 'utf8'));
  },
);
