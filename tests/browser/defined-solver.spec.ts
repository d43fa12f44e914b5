import { expect, open, player, test } from './harness.ts';

test("Kahn's algorithm, defined in a lesson, gets labels, a list, sentences, Predict and a worksheet", async ({
  page,
}) => {
  await open(page, new URL('kahn.html', process.env.ODD_PAGE).href);
  const { root, choose, chips, sentences, liveLine } = player(page, 'kahn');
  // The nodes are in the order they were first written: A, C, B, D.
  const inDegrees = root.locator('.label.note');
  await expect(inDegrees).toHaveText(['0', '2', '0', '2']);
  await expect(root.getByRole('list', { name: 'Legend' })).toContainText('in-degree');

  await choose('Code');
  await root.focus();
  for (let step = 0; step < 2; step++) await page.keyboard.press('ArrowRight');
  await expect(sentences).toHaveText('C still has 1 edge into it.');
  await expect(liveLine).toContainText('lower the in-degree at its end');
  await expect(inDegrees).toHaveText(['0', '1', '0', '2']);
  await expect(chips('Output')).toHaveText(['A']);

  await choose('Predict');
  const answer = (name) => root.locator(`[data-node="${name}"]`).first().click({ force: true });
  await expect(sentences).toContainText('next?');
  // Only its first visit has a choice, so the round goes back to that.
  await answer('B');
  await expect(sentences).toContainText('Kahn takes the node whose in-degree reached 0 first.');
  await answer('A');
  await expect(sentences).toContainText('Right. You got 0 of 1 right on the first try.');

  await choose('Predict');
  await choose('Worksheet');
  const dialog = page.getByRole('dialog', { name: 'Worksheets' });
  await expect(dialog).toContainText('Queue each node with in-degree 0.');
  await expect(dialog.locator('.sheet th').first().locator('..')).toContainText(
    /in-degree\s*Output/,
  );
});
