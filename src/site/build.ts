import { rmSync } from 'node:fs';
import { draftSite } from './draft.ts';
import type { SiteLanguage } from './languages/site-language.ts';
import { withOffline } from './offline/offline-files.ts';
import { assertUsable, writeSite } from './output.ts';
import type { Files } from './paths.ts';
import type { RenderOptions } from './render.ts';
import { OUTLINE, outlineOf } from './scorm/outline.ts';

interface BuildOptions extends Pick<RenderOptions, 'report'> {
  /** All in `out` may go. */
  readonly ownsOut?: boolean;
  /** It is told what the author should know, such as a translation that is out of date. */
  readonly notify?: (notice: string) => void;
}

/**
 * Builds a folder of lessons into pages, and returns their names. Nothing is written until every
 * page has built, so a mistake leaves the last good site in place.
 */
export async function buildSite(
  lessonFolder: string,
  out: string,
  { ownsOut, notify, report }: BuildOptions = {},
): Promise<readonly string[]> {
  assertUsable(out, lessonFolder);
  const { pages, files, notices, languages } = await bundleSite(lessonFolder, report);
  const site = await withOffline(files, pages, languages);
  await report?.('Writing the site');
  if (ownsOut) rmSync(out, { recursive: true, force: true });
  writeSite(site, out);
  for (const notice of notices) notify?.(notice);
  return pages;
}

/** All the files of a site, in memory. */
export async function bundleSite(
  lessonFolder: string,
  report?: RenderOptions['report'],
): Promise<{
  pages: readonly string[];
  files: Files;
  notices: readonly string[];
  languages: readonly SiteLanguage[];
}> {
  const draft = await draftSite(lessonFolder, undefined, { report });
  await report?.('Making the pages');
  const { pages, files, bundle, notices } = draft;
  for (const [name, content] of await bundle(pages)) files.set(name, content);
  files.set(OUTLINE, JSON.stringify(outlineOf(draft)));
  return { pages, files, notices, languages: draft.versions.map(({ language }) => language) };
}
