// Where "Your code" stands in a site whose course may have a page called `code` too.
import { readdirSync } from 'node:fs';
import { CODE_PAGE, type Frame } from './course.ts';
import type { LessonFile } from './lessons/read-course.ts';
import type { Markup } from './prerender.ts';

/** The first name that is free. An HTML file in the folder counts, since a lesson may link to it. */
export function codeSlugIn(folder: string, lessons: readonly LessonFile[]): string {
  const pages = [...lessons.map(({ entry }) => `${entry.slug}.html`), ...readdirSync(folder)];
  const taken = new Set(pages.map((name) => name.toLowerCase()));
  let slug = CODE_PAGE.slug;
  for (let tries = 1; taken.has(`${slug}.html`); tries++)
    slug = tries === 1 ? 'your-code' : `your-code-${tries}`;
  return slug;
}

/** A player on another's page knows only `code.html`, so a lesson there passes a program's link on. */
export function forwardingPrograms(markup: Markup, slug: string, { codePage }: Frame): Markup {
  if (slug.toLowerCase() !== CODE_PAGE.slug) return markup;
  const script = `if(location.hash.startsWith('#program='))location.replace('${codePage}'+location.hash)`;
  return { ...markup, head: `${markup.head}<script>${script}</script>` };
}
