import { describe, expect, test } from 'vitest';
import { spell } from '../../src/solvers/sentence.ts';
import { findTarget } from '../../src/ui/timeline/target.ts';
import { narrate } from '../../src/ui/timeline/narration.ts';
import { makeTimeline } from '../../src/ui/timeline/timeline.ts';
import { CLAIMS } from './claims.ts';
import { readLesson } from './read-lesson.ts';

const FIGURE = /\S*\d\S*|\b(two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twice)\b/gi;

/** A player leaves its own grain only if that would pass over the place. */
function grainShowing(place, lanes, grain = 'cell') {
  const timeline = makeTimeline(lanes, grain);
  return timeline.placeAt(timeline.stopAt(place)).beat === place.beat ? grain : 'cell';
}

describe.each(Object.keys(CLAIMS))('%s', (slug) => {
  const { prose, players, links } = readLesson(slug);

  test('has 500 to 900 words and at least two players', () => {
    const words = prose.match(/\S*\w\S*/g).length;
    expect(words).toBeGreaterThanOrEqual(500);
    expect(words).toBeLessThanOrEqual(900);
    expect(Object.keys(players).length).toBeGreaterThanOrEqual(2);
  });

  test('every number and cell in the prose comes from a run', () => {
    let unchecked = prose;
    for (const claim of CLAIMS[slug](players)) {
      const whole = new RegExp(`${claim.replace(/[.+]/g, '\\$&')}\\b`);
      expect(unchecked).toMatch(whole);
      unchecked = unchecked.replace(whole, '');
    }
    expect(unchecked.match(FIGURE)).toBeNull();
  });

  test('each phrase leads to the step that it describes', async () => {
    const lines = links.flatMap(({ phrase, id, target }) => {
      const { lanes, board, settings } = players[id];
      const { place, exact } = findTarget(target, lanes);
      const timeline = makeTimeline(
        lanes,
        exact ? 'line' : grainShowing(place, lanes, settings.by),
      );
      const sentences = lanes.map(
        (lane) => narrate(lane, timeline, timeline.stopAt(place)).sentence,
      );
      return [phrase, ...sentences.map((sentence) => `  ${spell(sentence, board.name)}`)];
    });
    await expect(lines.join('\n') + '\n').toMatchFileSnapshot(`fixtures/${slug}.txt`);
  });
});
