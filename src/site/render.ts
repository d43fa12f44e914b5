// Turns pages into markup, by bundling their components for Node and running them.
import type { Translation } from '../locales/message.ts';
import type { LessonContext } from '../ui/lesson/context.ts';
import { bundleForServer, type Sources } from './bundle.ts';
import { SERVER_FILE, thrownMistake } from './code-mistakes.ts';
import type { Frame, Picture } from './course.ts';
import { lessonNote } from './languages/lesson-note.ts';
import type { LessonModule } from './lessons/compile.ts';
import { FENCE } from './lessons/values/fence-text.ts';
import { inFile } from './mistakes.ts';
import { linkForServer } from './prebuilt/link-server.ts';
import type * as Prerender from './prerender.ts';
import { FIXED, pagePath, run, serverEntry, type Server } from './server-entry.ts';
import { assertEnds } from './trial.ts';
import type { Version } from './version.ts';

export interface RenderedLesson extends LessonModule {
  /** Those of its page that do not depend on the rest of the course. */
  readonly props: object;
  readonly markup: Prerender.Markup;
  readonly context: LessonContext;
  /** Of its first player, as the text of SVG files. */
  readonly picture?: Picture;
}

export interface RenderOptions {
  /** How long a lesson's code may run. */
  readonly secondsAllowed?: number;
  /** It is told what the build is doing, and is awaited. */
  readonly report?: (text: string) => Promise<void>;
}

/** Braces are plain text in prose, but code after a tag, and where they open a Svelte block. */
const CODE_IN_MARKUP = /<[A-Za-z][^]*\{|\{[#@]/;

const hasScript = ({ body }: LessonModule): boolean => /<script\b/.test(body);
/** Code can also stand in a tag, between braces. A lesson with none may take as long as it needs. */
const mayHaveCode = (lesson: LessonModule): boolean =>
  hasScript(lesson) || CODE_IN_MARKUP.test(lesson.body.replace(FENCE, ''));

// An author's line may lie far down the stack, under the library's.
Error.stackTraceLimit = 50;

/** Some lessons in one language. */
export interface Batch {
  readonly version: Version;
  readonly lessons: readonly LessonModule[];
}

function entryOf(batches: readonly Batch[]): Sources {
  const lessons = batches.flatMap((batch) => batch.lessons);
  return serverEntry([pagePath('Lesson'), ...lessons.map(({ module }) => module)], lessons);
}

async function bundleBatches(batches: readonly Batch[]): Promise<string> {
  try {
    return (await bundleForServer(entryOf(batches))).code;
  } catch (error) {
    // Translations repeat the original's code, but the mistake must be named where it can be fixed.
    if (batches.length > 1) await bundleForServer(entryOf(batches.slice(0, 1)));
    throw error;
  }
}

/** Gives the lessons of each batch. All are bundled together. */
export async function renderLessons(
  batches: readonly Batch[],
  { secondsAllowed = 20, report }: RenderOptions,
): Promise<RenderedLesson[][]> {
  const entry = entryOf(batches);
  if (entry.lessons.length === 0) return batches.map(() => []);
  await report?.('Compiling the lessons');
  // The mistakes in an author's code are placed by the bundler's source map.
  const linked = entry.lessons.some(mayHaveCode)
    ? undefined
    : linkForServer([pagePath('Lesson')], entry.lessons);
  const code = linked ? '' : await bundleBatches(batches);

  async function render(
    server: Server,
    lesson: LessonModule,
    version: Version,
  ): Promise<RenderedLesson> {
    const { outline: course, language } = version;
    const index = entry.lessons.indexOf(lesson) + 1;
    const lang = lesson.lang === language.locale ? undefined : lesson.lang;
    const own = { lesson: { ...lesson.entry, lang }, note: lessonNote(lesson, language) };
    const [props, frame] = [
      { ...own, course },
      { ...version.frame, slug: lesson.entry.slug },
    ];
    await report?.(`Running lesson ${index} of ${entry.lessons.length}`);
    try {
      if (mayHaveCode(lesson))
        await assertEnds(code, { index, props, frame, seconds: secondsAllowed });
      const [Page, Content] = [0, index].map((each) => server.components[each]().default);
      await server.loadAll();
      const context = new server.LessonContext();
      const markup = server.renderPage(Page, { ...props, Content, context }, frame);
      context.checkLinks();
      const first = lesson.menu ? undefined : context.shown[0];
      const picture = first && server.cardPicture(first());
      return { ...lesson, props: own, markup, context, picture };
    } catch (error) {
      if (linked || (!hasScript(lesson) && (error as Error)?.name === 'InputError'))
        throw inFile(lesson.path, error);
      // A source map is slow to make, so it waits until there is something to look up.
      throw thrownMistake(
        error,
        lesson,
        (await bundleForServer(entry, { sourcemap: true })).map!.toString(),
      );
    }
  }

  const rendered = batches.map((): RenderedLesson[] => []);
  for (const [i, { version, lessons }] of batches.entries()) {
    if (lessons.length === 0) continue;
    // Each language runs the code anew, as its pages will.
    const server = linked?.(version.language) ?? run<Server>(code, SERVER_FILE);
    server.useTranslation(version.language);
    for (const lesson of lessons) rendered[i].push(await render(server, lesson, version));
  }
  return rendered;
}

let fixedServer: Promise<Server> | undefined;

export async function renderFixed(
  component: string,
  props: object,
  frame: Frame,
  language: Translation,
): Promise<Prerender.Markup> {
  const paths = FIXED.map(pagePath);
  const server =
    linkForServer(paths, [])?.(language) ??
    (await (fixedServer ??= bundleForServer(serverEntry(paths, [])).then(({ code }) =>
      run(code, SERVER_FILE),
    )));
  const { default: Page } = server.components[FIXED.indexOf(component)]();
  await server.loadAll();
  server.useTranslation(language);
  return server.renderPage(Page, props, frame);
}
