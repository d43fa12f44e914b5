// Makes the files of a site's pages: each one's HTML and small script, and all that they share.
import { bundleForBrowser, courseId, inRunOrder, RUNTIME, type Chunk } from './bundle.ts';
import { classicScript, copyName } from './classic-scripts.ts';
import type { Course, Frame } from './course.ts';
import { htmlDocument } from './document.ts';
import { hasBlanks, withMessages } from './languages/bundled-messages.ts';
import { languageMarkup } from './languages/offer.ts';
import type { SiteLanguage } from './languages/site-language.ts';
import type { LessonModule } from './lessons/compile.ts';
import { digestOf } from './manifest.ts';
import { projectPath, type Files } from './paths.ts';
import { linkForBrowser } from './prebuilt/link-browser.ts';
import type { Markup } from './prerender.ts';
import { pagePath } from './server-entry.ts';

export interface Page {
  readonly slug: string;
  readonly language: SiteLanguage;
  readonly frame: Frame;
  readonly component: string;
  readonly props: { readonly course?: Course; readonly [name: string]: unknown };
  readonly markup: Markup;
  readonly lesson?: LessonModule;
  /** The lessons whose components it can load, through its prop `contents`. It shows none of them. */
  readonly loads?: readonly LessonModule[];
}

const quote = (value: unknown): string => JSON.stringify(value);
const inSource = (path: string): string => quote(projectPath(`src/${path}`));

/** `languages` are all those of the site. */
export async function filesOfPages(
  pages: readonly Page[],
  languages: readonly SiteLanguage[],
): Promise<Files> {
  // A page that loads lessons would cut their scripts into more pieces, so it has copies of its own.
  const groups = [
    { prefix: '', members: pages.filter(({ loads }) => !loads) },
    { prefix: 'marks-', members: pages.filter(({ loads }) => loads) },
  ].filter(({ members }) => members.length > 0);
  const bundles = await Promise.all(
    groups.map(({ prefix, members }) => filesOfBundle(members, prefix, languages)),
  );
  return new Map(bundles.flatMap((files) => [...files]));
}

/** The names of its scripts and of its stylesheet begin with `prefix`. */
async function filesOfBundle(
  pages: readonly Page[],
  prefix: string,
  languages: readonly SiteLanguage[],
): Promise<Files> {
  const entries = pages.map((page) => entryOf(page, languages.indexOf(page.language)));
  const lessons = pages.flatMap(({ lesson, loads }) => lesson ?? loads ?? []);
  // A language's lessons have the same list of lessons and the same frame, so a reader loads them once.
  const courses = languages.map((language) => {
    const page = pages.find((each) => each.lesson && each.language === language);
    return `export default ${quote(page?.props.course)}; export const frame = ${quote(page?.frame)};`;
  });
  const sources = { entries, lessons, courses };
  const { chunks: all, assets: files } =
    linkForBrowser(sources, prefix, languages) ??
    (await bundleForBrowser(sources, prefix, languages));
  const chunks = new Map(all.map((chunk) => [chunk.fileName, chunk]));

  // An author's styles may be global, so they go only to the pages that import them.
  const ownStyles = stylesOf(all.filter(({ isAuthors }) => isAuthors));
  const ours = stylesOf(inRunOrder(all, chunks)).filter((name) => !ownStyles.includes(name));
  const css = ours.map((name) => files.get(name)).join('');
  const stylesheet = `assets/${prefix}style-${digestOf(css).slice(0, 8)}.css`;
  for (const name of ours) files.delete(name);
  files.set(stylesheet, css);

  for (const [index, { slug, markup, loads, language }] of pages.entries()) {
    const entry = all.filter((chunk) => chunk.entry === index);
    const [first, reached] = [false, true].map((each) => inRunOrder(entry, chunks, each));
    addScripts(first, reached, language, files);
    const scripts = first.map((chunk) => fileOf(chunk, language));
    const own = loads ? [] : stylesOf(reached).filter((name) => ownStyles.includes(name));
    const { head, top } = languageMarkup(`${slug}.html`, language, languages);
    const whole = { ...markup, head: head + markup.head, top };
    const { folder, locale, root } = language;
    files.set(
      `${folder}${slug}.html`,
      htmlDocument(whole, scripts, [stylesheet, ...own], locale, root),
    );
  }
  return files;
}

/** Languages share a script unless it has messages. */
const isCopied = ({ code }: Chunk, { folder }: SiteLanguage): boolean =>
  !!folder && hasBlanks(code);

function fileOf(chunk: Chunk, language: SiteLanguage): string {
  return isCopied(chunk, language) ? copyName(chunk.fileName, language.locale) : chunk.fileName;
}

/** Adds all the scripts that a page has `reached`. It opens with the `first` of them. */
function addScripts(first: Chunk[], reached: Chunk[], language: SiteLanguage, files: Files): void {
  const later = reached.filter((chunk) => !first.includes(chunk) && isCopied(chunk, language));
  const copies = { tag: language.locale, files: later.map(({ fileName }) => fileName) };
  for (const chunk of reached) {
    const name = fileOf(chunk, language);
    if (files.has(name)) continue;
    files.set(
      name,
      withMessages(classicScript(chunk, language.folder ? copies : undefined), language),
    );
  }
  // A picture that code imports is named from the page.
  for (const { assets, code } of reached)
    for (const name of assets)
      if (code.includes(name)) files.set(language.folder + name, files.get(name)!);
}

/** `course` is the index of its language. */
function entryOf(page: Page, course: number): string {
  const { slug, component, markup, lesson, frame } = page;
  const parts = markup.opensWith.map((id, i) => `${quote(id)}: part${i}`);
  return `import { startPage } from ${quote(RUNTIME)};
    ${markup.opensWith.map((id, i) => `import * as part${i} from ${inSource(`ui/${id}`)};`).join('')}
    import Page from ${quote(pagePath(component))};
    ${lesson ? `import Content from ${quote(lesson.module)}; import course, { frame } from ${quote(courseId(course))};` : ''}
    startPage(Page, ${propsOf(page)}, { ...${lesson ? 'frame' : quote(frame)}, slug: ${quote(slug)} }, { ${parts} });`;
}

function propsOf({ props, lesson, loads }: Page): string {
  if (lesson) return `{ ...${quote({ ...props, course: undefined })}, course, Content }`;
  if (!loads) return quote(props);
  const contents = loads.map(
    ({ entry, module }) => `[${quote(entry.slug)}, () => import(${quote(module)})]`,
  );
  return `{ ...${quote(props)}, contents: new Map([${contents}]) }`;
}

function stylesOf(chunks: readonly Chunk[]): string[] {
  return [...new Set(chunks.flatMap(({ styles }) => styles))];
}
