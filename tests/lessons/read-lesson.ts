import { readdirSync, readFileSync } from 'node:fs';
import { readScenario } from '../../src/storage/fence.ts';
import { readCheck } from '../../src/site/lessons/check-fence.ts';
import { fenceOptions } from '../../src/site/lessons/fences.ts';
import { splitFrontMatter } from '../../src/site/lessons/front-matter.ts';
import { RunSet } from '../../src/timeline/run-set.ts';

const FENCE = /^```(.*)\n([^]*?)^```$/gm;
const STEP_LINK = /\[([^\]]*)\]\((?:step:|([\w-]+)\.html#)(\w+)\/([^)]*)\)/g;

const unmarked = (text) => text.replace(/[`*>|\\]|\b_|_\b/g, '').replace(/\s+/g, ' ');

function playerOf(kind, meta, text) {
  const settings = { ...fenceOptions(meta, 1), [kind]: text };
  let cast;
  const lanes = () => (cast ??= new RunSet(readScenario(settings)).lanes());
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

/** A page's prose as plain text, all else that it says, its step links, and its players with their runs. */
function read(slug) {
  const { frontMatter, body } = splitFrontMatter(readFileSync(`lessons/${slug}.md`, 'utf8'));
  const players = {};
  const checks = [];
  const asides = [frontMatter.aims ?? []];
  for (const [, info, text] of body.matchAll(FENCE)) {
    const [, kind, meta] = /^(maze|graph|hexes|puzzle|check)(.*)/.exec(info) ?? [];
    if (kind === 'check') {
      checks.push(readCheck(text));
      asides.push(text);
    } else if (kind) {
      const player = playerOf(kind, meta, text);
      players[player.settings.id] = player;
      asides.push(player.settings.title ?? [], player.settings.hint ?? []);
    }
  }
  const marked = unmarked(body.replace(FENCE, ''));
  return {
    slug,
    ...frontMatter,
    body,
    players,
    checks,
    links: Array.from(marked.matchAll(STEP_LINK), ([, phrase, page = slug, id, target]) => ({
      phrase,
      page,
      id,
      target,
    })),
    prose: marked.replace(/\[([^[\]]*)\]\([^)]*\)/g, '$1'),
    asides: unmarked(asides.flat().join(' ')),
  };
}

export const PAGES = readdirSync('lessons').map((name) => read(name.replace(/\.md$/, '')));
export const LESSONS = PAGES.filter(({ menu }) => !menu).sort((a, b) => a.order - b.order);
export const readLesson = (slug) => PAGES.find((page) => page.slug === slug);
