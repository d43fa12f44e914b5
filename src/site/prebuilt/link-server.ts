// Gives what running a bundle from `bundleForServer` would, from the prebuilt one.
import type { Translation } from '../../locales/message.ts';
import type { LessonModule } from '../lessons/compile.ts';
import { run, type Loader, type Server } from '../server-entry.ts';
import { linkLesson } from './link.ts';
import { moduleName, prebuiltServer } from './store.ts';

/** A language's pages all share one, so that its code is parsed and optimised only once. */
const servers = new WeakMap<Translation, Server>();

/** The components of each server are those at `paths`, and then the lessons. */
export function linkForServer(
  paths: readonly string[],
  lessons: readonly LessonModule[],
): ((language: Translation) => Server) | undefined {
  const prebuilt = prebuiltServer.content;
  if (!prebuilt) return undefined;
  const indexOf = (id: string): number => prebuilt.modules.indexOf(moduleName(id));
  const resolve = (id: string): string | undefined =>
    indexOf(id) < 0 ? undefined : `require(${JSON.stringify(id)})`;
  const linked = lessons.map((lesson) => linkLesson(lesson, 'server', resolve));
  if (linked.includes(undefined)) return undefined;

  return (language) => {
    if (!servers.has(language)) servers.set(language, run(prebuilt.code, 'mazewalk-prebuilt'));
    const server = servers.get(language)!;
    const require = (id: string): ReturnType<Loader> => server.components[indexOf(id)]();
    const components: Loader[] = [
      ...paths.map((path) => () => require(path)),
      ...linked.map(
        (code) => () => run<ReturnType<Loader>>(`'use strict';${code}`, 'mazewalk-lesson', require),
      ),
    ];
    return { ...server, components };
  };
}
