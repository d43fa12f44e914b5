import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { LESSONS } from '../lessons/read-lesson.ts';

const read = (name) => readFileSync(`dist/site/${name}`, 'utf8');
const scriptsOf = ({ slug }) =>
  Array.from(read(`${slug}.html`).matchAll(/<script[^>]* src="([^"]+)"/g), ([, name]) => name);
const gzipped = (names) => names.reduce((sum, name) => sum + gzipSync(read(name)).length, 0);

const [FIRST, ...LATER] = LESSONS;
/** These miss the aim of 15 kB: each is the first to bring the graph board, the canvas or a whole game. */
const LIMITS = {
  graphs: 22_000,
  'big-maps': 17_000,
  'trap-the-cat': 30_000,
  'sliding-puzzle': 30_000,
};

test('the first lesson loads at most 170 kB of gzipped script', () => {
  expect(scriptsOf(FIRST)).toContainEqual(expect.stringContaining('runtime-'));
  expect(gzipped(scriptsOf(FIRST))).toBeLessThan(170_000);
});

test.each(LATER)('$slug adds little to what the lessons before it have loaded', (lesson) => {
  const loaded = LESSONS.slice(0, LESSONS.indexOf(lesson)).flatMap(scriptsOf);
  const added = scriptsOf(lesson).filter((name) => !loaded.includes(name));
  expect(gzipped(added)).toBeLessThan(LIMITS[lesson.slug] ?? 15_000);
});
