import { readFileSync } from 'node:fs';
import { CURRENT_FILE } from '../../../src/site/offline/file-list.ts';
import { test } from './harness.ts';

test.use({ isHosted: true, worksOffline: true });

test('after one visit, another lesson opens with the host gone', async ({
  user,
  host,
  addressOf,
}) => {
  const { mazewalkBuild } = JSON.parse(readFileSync(`dist/site/${CURRENT_FILE}`, 'utf8'));
  const storedBuild = async (site) =>
    (await (await caches.match(`${site}?state-1`))?.json())?.complete;
  await user.goto(addressOf('index.html'));
  await user.patiently().poll(storedBuild, host.address).toBe(mazewalkBuild);
  host.stop();
  await user.goto(addressOf('bfs.html'));
  await user.choose('Last step', '#player-large');
  await user.text('#player-large [role=status]').toContain('The path has 12 moves');
});
