import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, extname, join, parse } from 'node:path';
import { InputError } from '../../core/input-error.ts';
import { sourceOf } from '../../importers/decode.ts';
import { GARBLED, garbled } from '../../importers/text.ts';
import { FIXED_PAGES, GAME_PAGES, type About, type LessonEntry, type Plan } from '../course.ts';
import { inFile, lineAt, placed } from '../mistakes.ts';
import { projectPath } from '../paths.ts';
import { readCourseFile } from './course-file.ts';
import { isFile } from './folder.ts';
import { splitFrontMatter } from './front-matter.ts';

export const LESSON_EXTENSIONS = ['.md', '.svx'];
const COURSE_FILES = ['course.yaml', 'course.yml'];
const NEVER_A_LESSON = /^\.|\.(test|spec)\.\w+$/;
/** These are lessons only if they have front matter. */
const PAPERWORK = /^(readme|licen[cs]e|changelog|contributing)\b/i;

export interface LessonFile {
  readonly path: string;
  readonly entry: LessonEntry;
  readonly order: number;
  readonly aims: readonly string[];
  /** The meaning of each term that it defines. */
  readonly terms: Readonly<Record<string, string>>;
  /** If this is set, the page is no part of the course, and the header links to it under this text. */
  readonly menu?: string;
  readonly text: string;
  /** The Markdown after the front matter. */
  readonly body: string;
}

export function assertFolder(folder: string): void {
  if (!existsSync(folder)) throw new InputError(`there is no folder ${folder}.`);
  if (!statSync(folder).isDirectory())
    throw new InputError(`${folder} is a file. Give the folder that holds the lessons.`);
}

/** The lessons come as `course.yaml` lists them, then by their `order`, then by file name. */
export function readCourse(folder: string): { about: About; plan: Plan; lessons: LessonFile[] } {
  assertFolder(folder);
  const root = realpathSync.native(folder);
  const lessons = readLessons(root);
  if (lessons.length === 0)
    throw new InputError(`${folder} holds no lessons. A lesson is a .md or .svx file.`);

  const pages = lessons.map(({ path, entry, menu }) => ({
    file: basename(path),
    slug: entry.slug,
    isInMenu: menu !== undefined,
  }));
  const settings = COURSE_FILES.map((name) => join(root, name)).find(isFile);
  const { order, parts, tracks, ...about } = settings
    ? reading(settings, (text) => readCourseFile(text, pages))
    : readCourseFile('', pages);

  const game = lessons.find(({ entry }) => Object.hasOwn(GAME_PAGES, entry.slug.toLowerCase()));
  if (game && about.hasGames)
    throw placed(game.path, undefined, `there is already a page ${game.entry.slug}.html.`);

  const rank = ({ entry }: LessonFile): number => [...order, entry.slug].indexOf(entry.slug);
  return {
    about: { ...about, isBuiltIn: root === projectPath('lessons') },
    plan: { parts, tracks },
    lessons: lessons.sort((a, b) => rank(a) - rank(b) || a.order - b.order),
  };
}

function readLessons(root: string): LessonFile[] {
  const taken = new Set(Object.keys(FIXED_PAGES));
  const paths = readdirSync(root)
    .filter((name) => LESSON_EXTENSIONS.includes(extname(name)) && !NEVER_A_LESSON.test(name))
    .sort()
    .map((name) => join(root, name));
  return paths.filter(isFile).flatMap((path) =>
    reading(path, (text) => {
      const slug = parse(path).name;
      if (PAPERWORK.test(slug) && !text.startsWith('---')) return [];
      if (!/^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u.test(slug)) {
        throw new InputError(
          "the file's name is its address, so use only letters, digits, - and _.",
        );
      }
      if (taken.has(slug.toLowerCase()))
        throw new InputError(`there is already a page ${slug}.html.`);
      taken.add(slug.toLowerCase());

      const { frontMatter, body } = splitFrontMatter(text);
      const { order = Number.MAX_VALUE, aims = [], terms = {}, menu, ...entry } = frontMatter;
      return { path, entry: { slug, ...entry }, order, aims, terms, menu, text, body };
    }),
  );
}

function reading<Result>(path: string, read: (text: string) => Result): Result {
  try {
    return read(textOf(readFileSync(path)));
  } catch (error) {
    throw inFile(path, error);
  }
}

function textOf(bytes: Uint8Array): string {
  const { text, mayBeGarbled } = sourceOf(bytes);
  const index = mayBeGarbled ? text.search(GARBLED) : -1;
  if (index < 0) return text;
  throw garbled(text.slice(index, index + 20).split(/\s/)[0], lineAt(text, index));
}
