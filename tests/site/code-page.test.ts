import { expect, test } from 'vitest';
import { codeSlugIn } from '../../src/site/code-page.ts';
import { readCourse } from '../../src/site/lessons/read-course.ts';
import { folderOf, lesson } from './folder.ts';

test.each([
  [['coding.md', 'code.py'], 'code'],
  [['your-code.md'], 'code'],
  [['Code.svx'], 'your-code'],
  [['first.md', 'code.html'], 'your-code'],
  [['code.md', 'your-code.md'], 'your-code-2'],
])('beside %j, Your code is at %s.html', (names, slug) => {
  const folder = folderOf(Object.fromEntries(names.map((name) => [name, lesson('Text.')])));
  expect(codeSlugIn(folder, readCourse(folder).lessons)).toBe(slug);
});
