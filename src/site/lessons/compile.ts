import { compile as markdownToSvelte, type MdsvexOptions } from 'mdsvex';
import rehypeSlug from 'rehype-slug';
import remarkMath from 'remark-math';
import { parse, type CompileError } from 'svelte/compiler';
import { InputError } from '../../core/input-error.ts';
import type { Translation } from '../../locales/message.ts';
import type { Inputs } from '../inputs.ts';
import { inFile, lineAt } from '../mistakes.ts';
import { projectPath, type Files } from '../paths.ts';
import { codeBlock } from './code-block.ts';
import { FIXED_TEXT, withoutFixedText } from './fixed-text.ts';
import { LessonFolder } from './folder.ts';
import type { Glossary } from './glossary.ts';
import { commonMark } from './markdown.ts';
import { mathsInText } from './maths.ts';
import {
  solversNamedIn,
  SOURCE_MODULES,
  SOURCES_ATTRIBUTE,
  sourcesScript,
  withSources,
} from './player-sources.ts';
import type { LessonFile } from './lesson-file.ts';
import { inSections } from './sections.ts';
import { strayTagsToText } from './stray-tags.ts';
import { lessonSyntax, placeAims, plainText, type PageLink } from './syntax.ts';
import { giveHeadingIds, headingIdsOf } from './translation/headings.ts';
import { fillValues } from './values/fill-values.ts';

const COMPONENTS = ['Player', 'StepLink', 'CellName'];
/** These come only from a lesson's own syntax. Each brings styles, so it is imported only where it is used. */
const GENERATED = ['Challenge', 'Check', 'Exercise', 'Growth', 'Aims'];
/** Each one's folder in `ui/games/`. */
const GAMES = { CatGame: 'cat', FifteenGame: 'fifteen' };

/** A player that was not given its board by the build, or a script that may make one. */
const READS_BOARDS = /<Player\b(?![^>]*"(packed|carver)":)|<script\b|\{Player\}/;

const componentPath = (folder: string, file: string): string =>
  projectPath(`src/ui/${folder}/${file}.svelte`);

/** All that the build may import into a lesson. */
export const IMPORTED_BY_LESSONS: readonly string[] = [
  ...[...COMPONENTS, ...GENERATED, 'TextPlayer'].map((name) => componentPath('lesson', name)),
  ...Object.entries(GAMES).map(([name, folder]) => componentPath(`games/${folder}`, name)),
  ...SOURCE_MODULES,
  FIXED_TEXT,
];

function importOf(name: string, folder: string, file = name): string {
  return `import ${name} from ${JSON.stringify(componentPath(folder, file))};`;
}

/** Whether a lesson has no script or styles of its own. */
export const isPlain = ({ body }: LessonFile): boolean => !/<(script|style)\b/.test(body);

/** A game is imported only where it is used, since it brings styles and a worker with it. */
function gamesIn(text: string): [string, string][] {
  return Object.entries(GAMES).filter(
    ([name]) => text.includes(`<${name}`) && !new RegExp(`import\\s+${name}\\b`).test(text),
  );
}

export interface CompiledLesson extends LessonFile {
  readonly code: string;
  readonly links: readonly PageLink[];
  readonly inputs: Inputs;
  readonly attached: Files;
}

export interface LessonModule extends CompiledLesson {
  /** The path by which a bundle knows it. Only in the course's first language is that its file's. */
  readonly module: string;
}

/** `translation` is that of its page, in which Mazewalk's own words are written into it. */
export async function compileFile(
  lesson: LessonFile,
  files: readonly string[],
  glossary: Glossary,
  translation?: Translation,
): Promise<CompiledLesson> {
  const folder = new LessonFolder(lesson.folder);
  const { inputs, attached } = folder;
  try {
    const { code, links } = await compileLesson(lesson, files, folder, glossary, translation);
    // An author's script or styles may act on the text.
    return {
      ...lesson,
      code: isPlain(lesson) ? withoutFixedText(code) : code,
      links,
      inputs,
      attached,
    };
  } catch (error) {
    throw inFile(lesson.path, error);
  }
}

/** Turns a lesson's Markdown into a Svelte component. `files` are the site's own, which it may link to. */
export async function compileLesson(
  {
    body: written,
    aims,
    entry,
    lang,
    original,
  }: Pick<LessonFile, 'body' | 'aims'> & Partial<LessonFile>,
  files: readonly string[],
  folder = new LessonFolder('.'),
  glossary: Glossary = { terms: [] },
  translation: Translation = { locale: 'en', catalogue: {} },
): Promise<{ code: string; links: PageLink[] }> {
  const body = fillValues(written, folder, entry?.assignment, lang);
  const ids = original ? await headingIdsOf(original.body) : [];
  const links: PageLink[] = [];
  const options = {
    smartypants: false,
    highlight: { highlighter: codeBlock },
    remarkPlugins: [
      commonMark,
      remarkMath,
      mathsInText,
      () => strayTagsToText,
      () => lessonSyntax(body, { files, folder, glossary, translation }, links),
      () => placeAims(aims),
    ],
    rehypePlugins: [() => giveHeadingIds(ids), rehypeSlug, plainText],
  } as MdsvexOptions;
  const { code } = (await markdownToSvelte(body, options))!;
  checkMarkup(code, body);

  const named = READS_BOARDS.test(code) ? undefined : solversNamedIn(code);
  const player = named ? 'Player' : 'TextPlayer';
  const markup = withSources(inSections(code));
  const imports = [
    ...[...COMPONENTS, ...GENERATED.filter((name) => code.includes(`<${name} {...{"`))].map(
      (name) => importOf(name, 'lesson', name === 'Player' ? player : name),
    ),
    ...gamesIn(code).map(([name, folder]) => importOf(name, `games/${folder}`)),
    sourcesScript(code, named),
  ].join(' ');
  const moduleScript = /<script\b[^>]*\bmodule\b[^>]*>/;
  const withImports = moduleScript.test(markup)
    ? markup.replace(moduleScript, (tag) => tag.replace('context="module"', 'module') + imports)
    : `<script module>${imports}</script>${markup}`;
  return { code: withImports, links };
}

const AS_TEXT = 'To show a tag as text, put it in backticks.';

/** Svelte would report these against the generated markup, whose lines the author never sees. */
function checkMarkup(markup: string, body: string): void {
  const scripts = markup.match(/<script\b[^]*?<\/script>/g)?.join('') ?? '';
  for (const { 1: name, index } of markup.matchAll(/<([A-Z]\w*)/g)) {
    if (
      COMPONENTS.includes(name) ||
      name in GAMES ||
      (GENERATED.includes(name) && markup.startsWith(`<${name} {...{"`, index)) ||
      new RegExp(`\\b${name}\\b`).test(scripts)
    )
      continue;
    throw new InputError(
      `there is no component <${name}>. ${AS_TEXT}`,
      findLine(body, markup, index),
    );
  }
  try {
    parse(markup, { modern: true });
  } catch (error) {
    const { code, message, position } = error as CompileError;
    throw new InputError(
      `${message.split('\n')[0]}.${code === 'js_parse_error' ? '' : ` ${AS_TEXT}`}`,
      findLine(body, markup, position?.[0] ?? 0),
    );
  }
}

/** The line of the source with the longest match for the markup that follows, or leads up to, this offset. */
export function findLine(body: string, markup: string, offset: number): number {
  const asWritten = (text: string): string =>
    text.replace(/( fits)? sourceLine=\{\d+\}/g, '').replaceAll(SOURCES_ATTRIBUTE, '');
  const [behind, ahead] = [markup.slice(0, offset), markup.slice(offset)].map(asWritten);
  for (let length = 60; length > 2; length--) {
    const follows = body.indexOf(ahead.slice(0, length).padEnd(length, '\0'));
    if (follows >= 0) return lineAt(body, follows);
    const leads = body.indexOf(behind.slice(-length).padEnd(length, '\0'));
    if (leads >= 0) return lineAt(body, leads + length);
  }
  return 1;
}
