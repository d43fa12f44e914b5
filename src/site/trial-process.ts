// Runs inside the server bundle, in the process that trial.ts starts.
import { runInNewContext } from 'node:vm';
import type { Component } from 'svelte';
import { LessonContext, loadAll, renderPage } from './prerender.ts';

export interface Trial {
  /** Which of the bundle's components is the lesson. The first is the page around it. */
  readonly index: number;
  readonly props: object;
  readonly frame: object;
  readonly seconds: number;
}

/** Exits with 1 if time runs out. Any other mistake is left for the real run to report. */
export async function tryLesson(
  components: readonly (() => { default: Component })[],
  { index, props, frame, seconds }: Trial,
): Promise<void> {
  const limited = <T>(action: () => T): T =>
    runInNewContext('action()', { action }, { timeout: 1000 * seconds }) as T;
  try {
    const [Page, Content] = [components[0]().default, limited(components[index]).default];
    await loadAll();
    limited(() => renderPage(Page, { ...props, Content, context: new LessonContext() }, frame));
  } catch (error) {
    if ((error as NodeJS.ErrnoException)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') process.exit(1);
  }
  process.exit(0);
}
