import { basename, join } from 'node:path';
import { commonFiles } from './common-files.ts';
import { catalogueNotices } from './languages/notices.ts';
import { siteLanguages } from './languages/site-language.ts';
import { compileFile, type LessonModule } from './lessons/compile.ts';
import type { LessonFile } from './lessons/lesson-file.ts';
import { readCourse } from './lessons/read-course.ts';
import { atOwnLine } from './lessons/translation/own-lines.ts';
import { filesOfPages, type Page } from './page.ts';
import type { Files } from './paths.ts';
import { renderLessons, type RenderOptions, type RenderedLesson } from './render.ts';
import { pagesOfVersion, type RenderedVersion } from './version-pages.ts';
import { versionOf, type Version } from './version.ts';

/** A course whose lessons have been checked and rendered. Pages are bundled only when they are asked for. */
export interface Draft {
  /** Their file names, in every language: `bfs.html`, `ru/bfs.html`. */
  readonly pages: readonly string[];
  /** The files of these pages, which share all that they can. */
  bundle(pages: readonly string[]): Promise<Files>;
  /** The files that belong to no one page. */
  readonly files: Files;
  /** In the course's first language. */
  readonly lessons: readonly RenderedLesson[];
  /** One for each language. */
  readonly versions: readonly RenderedVersion[];
  /** What the author should know, though the course can be built. */
  readonly notices: readonly string[];
}

/** Keeps each lesson of `earlier` that has not changed, and is `earlier` itself if none has. */
export async function draftSite(
  folder: string,
  earlier?: Draft,
  options: RenderOptions = {},
): Promise<Draft> {
  const own = readCourse(folder);
  const languages = siteLanguages(own.about.languages, folder);
  const courses = [own, ...languages.slice(1).map(({ locale }) => readCourse(folder, locale))];
  const planned = courses.map((course, i) => versionOf(folder, course, languages[i], languages));
  const notices = [
    ...courses.flatMap((course) => course.notices),
    ...catalogueNotices(languages, folder),
  ];

  const kept = planned.map((version, i) => unchanged(version, earlier?.versions[i]));
  const isSame =
    kept.every((lessons) => lessons.every(Boolean)) && `${notices}` === `${earlier?.notices}`;
  if (earlier && isSame) return earlier;

  const files = commonFiles(languages);
  const pageMakers = new Map<string, () => Promise<Page>>();
  try {
    const versions = await rendered(planned, kept, [...files.keys()], options);
    for (const version of versions) {
      const pageOf = pagesOfVersion(version, versions[0], files);
      for (const slug of version.slugs)
        pageMakers.set(`${version.language.folder}${slug}.html`, () => pageOf(slug));
    }
    const bundle = async (wanted: readonly string[]): Promise<Files> =>
      filesOfPages(await Promise.all(wanted.map((name) => pageMakers.get(name)!())), languages);
    const pages = [...pageMakers.keys()];
    return { pages, bundle, files, lessons: versions[0].lessons, versions, notices };
  } catch (error) {
    throw atOwnLine(
      error,
      planned.flatMap(({ sources }) => sources),
    );
  }
}

type Kept = readonly (RenderedLesson | undefined)[];

/** For each lesson, its earlier rendering if that still holds. */
function unchanged({ sources, setting }: Version, earlier?: RenderedVersion): Kept {
  const reusable = earlier?.setting === setting ? earlier.lessons : [];
  return sources.map(({ path, text, original }) =>
    reusable.find(
      (lesson) =>
        lesson.path === path &&
        lesson.text === text &&
        lesson.original?.text === original?.text &&
        !lesson.inputs.haveChanged,
    ),
  );
}

/** Renders the lessons that were not kept, of all languages together. `files` are those of the site's top. */
async function rendered(
  versions: readonly Version[],
  kept: readonly Kept[],
  files: readonly string[],
  options: RenderOptions,
): Promise<RenderedVersion[]> {
  const pages = versions.flatMap(({ language, slugs }) =>
    slugs.map((slug) => `${language.folder}${slug}.html`),
  );
  const changed: { version: Version; lessons: LessonModule[] }[] = [];
  for (const [i, version] of versions.entries()) {
    const lessons: LessonModule[] = [];
    for (const source of version.sources.filter((_, place) => !kept[i][place])) {
      const { glossary, language } = version;
      await options.report?.(`Reading ${language.folder}${basename(source.path)}`);
      const compiled = await compileFile(source, [...pages, ...files], glossary, language);
      lessons.push({ ...compiled, module: moduleOf(source, version) });
    }
    changed.push({ version, lessons });
  }
  const fresh = await renderLessons(changed, options);
  return versions.map((version, i) => ({
    ...version,
    lessons: kept[i].map((lesson) => lesson ?? fresh[i].shift()!),
  }));
}

/** A translation stands beside its original, so its imports start there too. No lesson's name can have an @. */
function moduleOf({ path, folder }: LessonFile, { language }: Version): string {
  return language.folder ? join(folder, `${language.locale}@${basename(path)}`) : path;
}
