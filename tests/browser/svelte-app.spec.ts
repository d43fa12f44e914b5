import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build, createServer, preview } from 'vite';
import { SCENARIO_OPTIONS } from '../../src/storage/scenario-text.ts';
import { fencedIn } from '../support/fenced.ts';
import { expect, open, player, test } from './harness.ts';

const pageWith = (body) =>
  `<!doctype html><link rel="icon" href="data:,"><div id="app">${body}</div><script type="module" src="/main.js"></script>`;

/** The options that take only certain words. */
const FIXED_VALUES = { direction: 'one-way', noGoal: 'true' };

const FILES = {
  'package.json': '{ "type": "module", "dependencies": { "mazewalk": "*", "svelte": "*" } }',
  'Manual.svelte': fencedIn('docs/embedding.md', 'svelte')[0],
  'App.svelte': `<script>
      import { dfs } from 'mazewalk';
      import { Player } from 'mazewalk/svelte';
      import Manual from './Manual.svelte';
    </script>
    <p id="own" class="row control">Ours</p>
    <Manual />
    <div id="second"><Player maze="S..G" solver={{ title: 'Mine', search: dfs }} show="tree" theme="dark" /></div>
    <Player graph={'A - B 2\\nB - C 1'} start="A" noGoal solver="kruskal" show="list" at="end" />
    <Player maze="S.G" solver="nope" />`,
  'main.js': `import { hydrate, mount } from 'svelte';
    import App from './App.svelte';
    const target = document.getElementById('app');
    (target.firstChild ? hydrate : mount)(App, { target });
    document.body.dataset.live = '';`,
  'server.js': `import { render } from 'svelte/server';
    import App from './App.svelte';
    export const { body } = render(App);`,
  'types.ts': `import type { PlayerProps } from 'mazewalk/svelte';
    import 'mazewalk/element';
    export const all: PlayerProps = { ${SCENARIO_OPTIONS.map((name) => `${name}: '${FIXED_VALUES[name] ?? ''}'`)} };
    // @ts-expect-error
    export const wrong: PlayerProps = { theme: 'blue' };`,
};

/** An app with its own copy of the package. It finds the dependencies in the folders above it. */
function makeApp() {
  const root = test.info().outputPath('app');
  mkdirSync(root, { recursive: true });
  for (const path of ['package.json', 'dist', 'static'])
    cpSync(path, join(root, 'node_modules/mazewalk', path), {
      recursive: true,
      filter: (each) => each !== join('dist', 'site'),
    });
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(root, name), text);
  const config = (more = {}) => ({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [svelte({ configFile: false })],
    ...more,
  });
  return { root, config };
}

async function expectWorking(page, server) {
  await open(page, server.resolvedUrls.local[0]);
  await page.waitForSelector('[data-live]');
  await player(page).button('Step forward').click();
  await expect(player(page).sentences.first()).toHaveText(/^Take A2,/);
  await expect(player(page).button('Present')).toHaveCSS('font-weight', '700');
  await player(page).openOptions();
  await expect(page.getByLabel('Cell names')).toBeVisible();

  const own = player(page.locator('#second'));
  await own.slider.fill('2');
  await expect(own.root).toHaveAccessibleName('Mine');
  await expect(own.chips(/^Stack/)).toHaveText(['A1', 'B1']);
  await expect(own.root).toHaveCSS('background-color', 'rgb(26, 30, 40)');
  await own.choose('Code');
  await own.root.getByRole('tab', { name: 'TypeScript' }).click();
  await expect(own.root.locator('code [aria-current]')).toHaveText("yield run.step('push', next);");
  await expect(page.getByRole('alert')).toContainText('"nope"');

  await expect(page.locator('#own')).toHaveCSS('display', 'block');
  await expect(page.locator('#own')).toHaveCSS('box-sizing', 'content-box');
  await expect(page.locator('body')).toHaveCSS('margin', '8px');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'normal');
  // A page that is still open would try to reach the server after it has closed.
  await page.goto('about:blank');
}

test(
  'a Svelte app renders a player on the server, hydrates it, and keeps its own look',
  { tag: '@full' },
  async ({ page }) => {
    const { root, config } = makeApp();
    await build(config({ build: { ssr: 'server.js', outDir: 'server' } }));
    const { body } = await import(pathToFileURL(join(root, 'server/server.js')).href);
    expect(body.replace(/<[^>]*>/g, '')).toContain('Take B1, the cell that has waited longest.');
    expect(body).toMatch(/Neighbours \(cost\)/);
    expect(body).toMatch(/2 edges, cost 3/);

    writeFileSync(join(root, 'index.html'), pageWith(body));
    await build(config());
    const server = await preview(config({ preview: { host: '127.0.0.1', port: 0 } }));
    await expectWorking(page, server).finally(() => server.close());

    const check = '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext'.split(' ');
    execFileSync(
      process.execPath,
      ['node_modules/typescript/bin/tsc', ...check, join(root, 'types.ts')],
      { stdio: 'inherit' },
    );
  },
);

test("a player works under Vite's development server", { tag: '@full' }, async ({ page }) => {
  const { root, config } = makeApp();
  writeFileSync(join(root, 'index.html'), pageWith(''));
  const server = await createServer(
    config({ server: { host: '127.0.0.1', port: 0, fs: { allow: [process.cwd()] } } }),
  );
  await server.listen();
  await expectWorking(page, server).finally(() => server.close());
});
