import { expect, test } from 'vitest';
import { draftSite } from '../../src/site/draft.ts';
import { folderOf, lesson } from './folder.ts';

const LONG = 'A queue keeps the cells in the order in which the search found them. '
  .repeat(2)
  .trim();

test("a lesson's fixed text is in its HTML, and not again in its script", async () => {
  const body = `${LONG} So *a < b*, {c} and $n^2$.<br>\n\n- ${LONG}\n\nSee [the end](step:a/end). ${LONG}\n\n\`\`\`maze id=a\nSG\n\`\`\``;
  const files = await (await draftSite(folderOf({ 'a.md': lesson(body) }))).bundle(['a.html']);
  const page = files.get('a.html').replace(/<!--.*?-->/g, '');
  expect(page).toContain(
    `${LONG} So <em>a &#60; b</em>, &#123;c&#125; and <span><span class="katex"><math`,
  );
  expect(page).toContain(`<li>${LONG}</li>`);
  const scripts = [...files].filter(([name]) => name.endsWith('.js')).join();
  expect(scripts).toContain('the end');
  expect(scripts).not.toContain('A queue keeps');
});
