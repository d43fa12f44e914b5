import { expect, test } from 'vitest';
import { fenceOptions } from '../../src/site/lessons/fences.ts';
import RELEASED from './fixtures/released-tasks.json';
import { readLesson } from './read-lesson.ts';

test.each(Object.entries(RELEASED))(
  '%s still has each task that saved progress can name',
  (slug, anchors) => {
    const tasks = readLesson(slug).fences.flatMap(({ lang, meta }) => {
      const { id, predict, challenge } = fenceOptions(meta);
      if (lang === 'check') return `check-${id}`;
      return predict || challenge ? `player-${id}` : [];
    });
    expect(tasks).toEqual(expect.arrayContaining(anchors));
  },
);
