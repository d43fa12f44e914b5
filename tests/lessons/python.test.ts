import { loadPyodide } from 'pyodide';
import { expect, test } from 'vitest';
import { solverPython } from '../../src/site/lessons/code-block.ts';
import { fenceOptions } from '../../src/site/lessons/fences.ts';
import { LESSONS } from './read-lesson.ts';

const python = await loadPyodide();

test.each(LESSONS.map((lesson) => [lesson.slug, lesson]))(
  'the Python in %s runs, and is checked by its own assertions or by the tests of its solver',
  (_, { fences }) => {
    const listings = fences
      .filter(({ lang }) => lang === 'python')
      .map(({ meta, text }) => ({ text, solver: fenceOptions(meta).solver }));
    const program = listings.map(({ text, solver }) => (solver ? solverPython(solver) : text));
    python.runPython(program.join('\n'), { globals: python.toPy({}) });
    const own = listings.map(({ text }) => text).join('\n');
    expect(listings).not.toEqual([]);
    if (/^def /m.test(own)) expect(own).toMatch(/^\s*assert /m);
  },
);
