import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { randomWalls } from '../../src/carvers/random-walls.ts';
import { randomMaze } from '../../src/index.ts';
import { withBlock } from '../../src/worlds/maze/grid-edits.ts';
import { openPlayground, textOf } from '../support/playground.ts';
import { FakeBrowser } from '../support/storage.ts';

const EMPTY = randomMaze(1, { width: 400, height: 400, density: 0 });

beforeEach(() => {
  vi.useFakeTimers();
  // Every slice runs out of time after one piece of work.
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 100));
});
afterEach(() => (vi.runAllTimers(), vi.restoreAllMocks(), vi.useRealTimers()));

function scattering() {
  const page = openPlayground(new FakeBrowser());
  page.playground.edit(EMPTY);
  page.generator.slideTo(90);
  expect([page.playground.isGenerating, page.playground.board === EMPTY]).toEqual([true, true]);
  return page;
}

test('walls that are scattered in slices are those of their seed', () => {
  const { playground, generator, shown } = scattering();
  vi.runAllTimers();
  expect(playground.isGenerating).toBe(false);
  expect(shown()).toBe(textOf(randomWalls(EMPTY, 90, generator.recipe.wallSeed)));
});

test('an edit that is made meanwhile is not replaced by them', () => {
  const { playground } = scattering();
  const edited = withBlock(EMPTY, 5, true);
  playground.edit(edited);
  vi.runAllTimers();
  expect([playground.isGenerating, playground.board === edited]).toEqual([false, true]);
});
