// Turns pages into markup, by bundling their components for Node and running them.
import { createRequire } from 'node:module';
import { compileFunction, runInNewContext } from 'node:vm';
import type { Component } from 'svelte';
import { InputError } from '../core/input-error.ts';
import type { LessonContext } from '../ui/lesson/context.ts';
import { bundleForServer, type Entry } from './bundle.ts';
import { SERVER_FILE, thrownMistake } from './code-mistakes.ts';
import { FIXED_PAGES, type Course, type Frame } from './course.ts';
import type { CompiledLesson } from './lessons/compile.ts';
import { inFile } from './mistakes.ts';
import { projectPath } from './paths.ts';
import type * as Prerender from './prerender.ts';

export interface RenderedLesson extends CompiledLesson {
  readonly markup: Prerender.Markup;
  readonly context: LessonContext;
}

interface Server extends Readonly<typeof Prerender> {
  readonly components: readonly (() => { default: Component })[];
}

/** With `require`, a lesson's own imports run within the call, where a time limit can stop them. */
function entryFor(paths: readonly string[], lessons: readonly CompiledLesson[]): Entry {
  const code = `export * from ${JSON.stringify(projectPath('src/site/prerender.ts'))};
    export const components = [${paths.map((path) => `() => require(${JSON.stringify(path)})`)}];`;
  return { code, lessons };
}

// An author's line may lie far down the stack, under the library's.
Error.stackTraceLimit = 50;

/** Not imported, since Node would keep every version for good. */
function run(code: string): Server {
  const exports = {};
  const require = createRequire(projectPath('package.json'));
  compileFunction(code, ['exports', 'require'], { filename: SERVER_FILE })(exports, require);
  return exports as Server;
}

/** A budget of steps cannot stop an author's loop that never yields, so a clock does. */
function unlessEndless<T>(action: () => T, seconds: number): T {
  try {
    return runInNewContext('action()', { action }, { timeout: 1000 * seconds }) as T;
  } catch (error) {
    if ((error as NodeJS.ErrnoException)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new InputError(
      `its code was still running after ${seconds} seconds. Look for a loop that never ends and never yields.`,
    );
  }
}

export const pagePath = (component: string): string =>
  projectPath(`src/site/pages/${component}.svelte`);

export async function renderLessons(
  lessons: readonly CompiledLesson[],
  course: Course,
  frame: Frame,
  secondsAllowed = 20,
): Promise<RenderedLesson[]> {
  if (lessons.length === 0) return [];
  const entry = entryFor([pagePath('Lesson'), ...lessons.map(({ path }) => path)], lessons);
  const server = run((await bundleForServer(entry)).code);
  const [page, ...contents] = server.components;
  const { default: Page } = page();

  const rendered: RenderedLesson[] = [];
  for (const [index, lesson] of lessons.entries()) {
    const hasScript = /<script\b/.test(lesson.body);
    // Code can also stand in a tag, between braces. A lesson with none may take as long as it needs.
    const mayHaveCode = hasScript || lesson.body.includes('{');
    const limited = <T>(action: () => T): T =>
      mayHaveCode ? unlessEndless(action, secondsAllowed) : action();
    try {
      const { default: Content } = limited(contents[index]);
      await server.loadAll();
      const context = new server.LessonContext();
      const props = { course, lesson: lesson.entry, Content, context };
      const markup = limited(() => server.renderPage(Page, props, frame));
      context.checkLinks();
      rendered.push({ ...lesson, markup, context });
    } catch (error) {
      if (!hasScript && (error as Error)?.name === 'InputError') throw inFile(lesson.path, error);
      // A source map is slow to make, so it waits until there is something to look up.
      throw thrownMistake(error, lesson, (await bundleForServer(entry, true)).map!.toString());
    }
  }
  return rendered;
}

const FIXED = Object.values(FIXED_PAGES).map(({ component }) => component);
let fixedServer: Promise<Server> | undefined;

export async function renderFixed(
  component: string,
  props: object,
  frame: Frame,
): Promise<Prerender.Markup> {
  fixedServer ??= bundleForServer(entryFor(FIXED.map(pagePath), [])).then(({ code }) => run(code));
  const server = await fixedServer;
  const { default: Page } = server.components[FIXED.indexOf(component)]();
  await server.loadAll();
  return server.renderPage(Page, props, frame);
}
