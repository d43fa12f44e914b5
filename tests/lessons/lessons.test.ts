import { describe, expect, test } from 'vitest';
import { FENCE } from '../../src/site/lessons/values/fence-text.ts';
import { PAGES, sentencesAt } from './read-lesson.ts';
import { typedFigures } from './typed-figures.ts';

describe.each(PAGES.map((page) => [page.slug, page]))('%s', (slug, page) => {
  test('every number and cell in its prose, checks, titles and hints is filled in from a run', () => {
    expect(typedFigures(page.written)).toEqual([]);
  });

  test('each phrase leads to the step that it describes', async () => {
    const lines = page.links.flatMap((link) => [
      link.phrase,
      ...sentencesAt(link).map((sentence) => `  ${sentence}`),
    ]);
    await expect(lines.join('\n') + '\n').toMatchFileSnapshot(`fixtures/${slug}.txt`);
  });

  test('each phrase is in the text that follows its own player', () => {
    const marked = page.body.replace(FENCE, (fence) => {
      if (!/^```(maze|graph|hexes|puzzle|exercise|growth)/.test(fence)) return '';
      return `\0${/^.*\bid=(\S+)/.exec(fence)?.[1]}\n`;
    });
    const astray = marked.split(/\0|^(?=## )/m).flatMap((text) =>
      Array.from(text.matchAll(/\(step:([^/]+)\/[^)]*\)/g))
        .filter(([, id]) => !text.startsWith(`${id}\n`))
        .map(([address]) => address),
    );
    expect(astray).toEqual([]);
  });
});
