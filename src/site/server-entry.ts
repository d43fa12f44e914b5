// The entry of a bundle for Node, and how such a bundle is run.
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import type { Component } from 'svelte';
import type { Sources } from './bundle.ts';
import { CODE_PAGE, FIXED_PAGES, GAME_PAGES, MARKS_PAGE } from './course.ts';
import type { LessonModule } from './lessons/compile.ts';
import { projectPath } from './paths.ts';
import type * as Prerender from './prerender.ts';

export type Loader = () => { default: Component };

export interface Server extends Readonly<typeof Prerender> {
  readonly components: readonly Loader[];
}

/** The components of the pages that are no lessons. */
export const FIXED = [
  ...Object.values({ ...FIXED_PAGES, ...GAME_PAGES }),
  CODE_PAGE.component,
  MARKS_PAGE.component,
];

export const pagePath = (component: string): string =>
  projectPath(`src/site/pages/${component}.svelte`);

/** With `require`, a lesson's own imports run within the call, where a time limit can stop them. */
export function serverEntry(paths: readonly string[], lessons: readonly LessonModule[]): Sources {
  const code = `export * from ${JSON.stringify(projectPath('src/site/prerender.ts'))};
    export * from ${JSON.stringify(projectPath('src/site/trial-process.ts'))};
    export const components = [${paths.map((path) => `() => require(${JSON.stringify(path)})`)}];`;
  return { entries: [code], lessons };
}

/** Not imported, since Node would keep every version for good. */
export function run<Exports = Server>(
  code: string,
  filename: string,
  require: (id: string) => unknown = createRequire(projectPath('package.json')),
): Exports {
  const exports = {};
  compileFunction(code, ['exports', 'require'], { filename })(exports, require);
  return exports as Exports;
}
