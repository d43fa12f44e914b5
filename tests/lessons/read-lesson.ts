import { readScenario } from '../../src/storage/fence.ts';
import { readCheck } from '../../src/site/lessons/check-fence.ts';
import { fenceOptions } from '../../src/site/lessons/fences.ts';
import { LessonFolder } from '../../src/site/lessons/folder.ts';
import { readCourse } from '../../src/site/lessons/read-course.ts';
import { fencesIn, FENCE } from '../../src/site/lessons/values/fence-text.ts';
import { fillValues } from '../../src/site/lessons/values/fill-values.ts';
import { narrate } from '../../src/timeline/narration.ts';
import { RunSet } from '../../src/timeline/run-set.ts';
import { findTarget } from '../../src/timeline/target.ts';
import { makeTimeline } from '../../src/timeline/timeline.ts';
import { english } from '../support/words.ts';

const STEP_LINK = /\[([^\]]*)\]\((?:step:|([\w-]+)\.html#)([\w-]+)\/([^)]*)\)/g;

const unmarked = (text) => text.replace(/[`*>|\\]|\b_|_\b/g, '').replace(/\s+/g, ' ');

function once(make) {
  let value;
  return () => (value ??= make());
}

function playerOf(kind, meta, text) {
  const settings = { ...fenceOptions(meta), [kind]: text };
  const lanes = once(() => new RunSet(readScenario(settings)).lanes());
  return {
    settings,
    get lanes() {
      return lanes();
    },
    get board() {
      return lanes()[0].board;
    },
  };
}

/** `written` is a page as its author wrote it. All else has the values filled in. */
function read({ entry, body: written, aims, menu, terms }) {
  const filled = once(() => {
    const body = fillValues(written, new LessonFolder('lessons'));
    const fences = fencesIn(body);
    const players = fences
      .filter(({ lang }) => /^(maze|graph|hexes|puzzle)$/.test(lang))
      .map(({ lang, meta, text }) => playerOf(lang, meta, text));
    const marked = unmarked(body.replace(FENCE, ''));
    return {
      body,
      fences,
      players: Object.fromEntries(players.map((player) => [player.settings.id, player])),
      checks: fences.filter(({ lang }) => lang === 'check').map(({ text }) => readCheck(text)),
      links: Array.from(
        marked.matchAll(STEP_LINK),
        ([, phrase, page = entry.slug, id, target]) => ({
          phrase,
          page,
          id,
          target,
        }),
      ),
      prose: marked.replace(/\[([^[\]]*)\]\([^)]*\)/g, '$1'),
    };
  });
  const page = { ...entry, written, aims, menu, terms };
  for (const name of ['body', 'fences', 'players', 'checks', 'links', 'prose'])
    Object.defineProperty(page, name, { get: () => filled()[name] });
  return page;
}

export const PAGES = readCourse('lessons').lessons.map(read);
export const LESSONS = PAGES.filter(({ menu }) => !menu);
export const readLesson = (slug) => PAGES.find((page) => page.slug === slug);

/** A player leaves its own grain only if that would pass over the place. */
function grainShowing(place, lanes, grain = 'cell') {
  const timeline = makeTimeline(lanes, grain);
  return timeline.placeAt(timeline.stopAt(place)).beat === place.beat ? grain : 'cell';
}

/** What each search of the player says, once this phrase has been chosen. */
export function sentencesAt({ page, id, target }) {
  const { lanes, board, settings } = readLesson(page).players[id];
  const { place, exact } = findTarget(target.replaceAll('%20', ' '), lanes);
  const timeline = makeTimeline(lanes, exact ? 'line' : grainShowing(place, lanes, settings.by));
  return lanes.map((lane) =>
    english(narrate(lane, timeline, timeline.stopAt(place)).sentence, board.name),
  );
}
