import { readScenario } from '../../src/storage/fence.ts';
import { writeHash } from '../../src/storage/link.ts';
import { START } from '../../src/storage/scenario.ts';
import { playground } from './hands.ts';
import { expect, onDisk, open, test } from './harness.ts';

const ROADS = 'start A\nno goal\nA - B 4\nA - C 2\nB - C 1\nB - D 5\nC - D 8';

test('an edge is chosen on its chip, or by its two ends on the board', async ({ page }) => {
  const scenario = readScenario({ solver: 'kruskal', graph: ROADS });
  const hash = writeHash({ ...scenario, grain: 'cell', place: START });
  await open(page, onDisk('playground.html') + hash);
  const { choose: chooseInMenu, sentences } = playground(page);
  const choose = (name) => page.locator(`[data-node="${name}"]`).first().click({ force: true });
  await chooseInMenu('Predict');

  const chips = page.getByRole('group', { name: /^Choices/ }).getByRole('button');
  await expect(chips).toHaveText([/A–B/, /A–C/, /B–C/, /B–D/, /C–D/]);
  await chips.first().click();
  await expect(sentences).toContainText('A–B costs 4, but a cheaper edge');
  await choose('C');
  await expect(sentences).toContainText('Now choose its other end');
  await choose('B');
  await expect(sentences).toContainText('Right.');
  await expect(chips).toHaveCount(4);
});
