// Makes one page's files: its HTML, and a script of its own, so that none grows with the course.
import { bundleForBrowser } from './bundle.ts';
import { FIXED_PAGES, type Course, type Frame } from './course.ts';
import { htmlDocument } from './document.ts';
import { projectPath, type Files } from './paths.ts';
import type { Markup } from './prerender.ts';
import { pagePath, renderFixed, type RenderedLesson } from './render.ts';

interface Page {
  readonly slug: string;
  readonly component: string;
  readonly props: object;
  readonly markup: Markup;
  readonly lesson?: RenderedLesson;
}

const quote = (value: unknown): string => JSON.stringify(value);
const inUi = (path: string): string => quote(projectPath(`src/ui/${path}`));

export async function fixedPage(slug: string, course: Course, frame: Frame): Promise<Files> {
  const component = FIXED_PAGES[slug];
  const props = { course };
  const markup = await renderFixed(component, props, frame);
  return filesOf({ slug, component, props, markup }, frame);
}

export function lessonPage(lesson: RenderedLesson, course: Course, frame: Frame): Promise<Files> {
  const { entry, markup } = lesson;
  const contents = course.map(({ slug, title, tasks }) => ({ slug, title, tasks }));
  const props = { course: contents, lesson: entry };
  return filesOf({ slug: entry.slug, component: 'Lesson', props, markup, lesson }, frame);
}

async function filesOf(page: Page, frame: Frame): Promise<Files> {
  const { slug, component, props, markup, lesson } = page;
  const code = `${providing(markup)}
    import { hydrate } from 'svelte';
    import Page from ${quote(pagePath(component))};
    ${lesson ? `import Content from ${quote(lesson.path)};` : 'const Content = undefined;'}
    const context = new Map(${quote(Object.entries(frame))});
    hydrate(Page, { target: document.getElementById('page'), context, props: { ...${quote(props)}, Content } });`;
  const entry = { code, lessons: lesson ? [lesson] : [] };
  const { files, script, styles } = await bundleForBrowser(entry);
  return files.set(`${slug}.html`, htmlDocument(markup, script, styles));
}

/** Hydration must find all that the markup was rendered with. */
function providing({ opensWith }: Markup): string {
  const lines = opensWith.map(
    (id, i) => `import * as part${i} from ${inUi(id)}; provide(${quote(id)}, part${i});`,
  );
  return `import { provide } from ${inUi('common/on-demand.svelte.ts')};${lines.join('')}`;
}
