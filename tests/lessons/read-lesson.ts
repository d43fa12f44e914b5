import { readFileSync } from 'node:fs';
import { readScenario } from '../../src/formats/fence.ts';
import { splitFrontMatter } from '../../src/site/lessons/front-matter.ts';
import { fenceOptions } from '../../src/site/lessons/syntax.ts';
import { Cast } from '../../src/ui/timeline/recording.ts';

const FENCE = /^```(.*)\n([^]*?)^```$/gm;

/** A lesson's prose as plain text, its step links, and its players with their runs. */
export function readLesson(slug) {
  const { body } = splitFrontMatter(readFileSync(`lessons/${slug}.md`, 'utf8'));
  const players = {};
  for (const [, info, text] of body.matchAll(FENCE)) {
    const [, kind, meta] = /^(maze|graph|hexes|puzzle)(.*)/.exec(info) ?? [];
    if (!kind) continue;
    const settings = { ...fenceOptions(meta, 1), [kind]: text };
    const lanes = new Cast(readScenario(settings)).lanes();
    players[settings.id] = { settings, board: lanes[0].board, lanes };
  }
  const marked = body
    .replace(FENCE, '')
    .replace(/[`*>|\\]/g, '')
    .replace(/\s+/g, ' ');
  const links = Array.from(
    marked.matchAll(/\[([^\]]*)\]\(step:(\w+)\/([^)]*)\)/g),
    ([, phrase, id, target]) => ({ phrase, id, target }),
  );
  return { players, links, prose: marked.replace(/\[([^\]]*)\]\([^)]*\)/g, '$1') };
}
