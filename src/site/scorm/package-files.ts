// Turns the files of a site into those of a SCORM package.
import { InputError } from '../../core/input-error.ts';
import { Language } from '../../locales/format.ts';
import { msg } from '../../locales/scorm.ts';
import { MOST_POINTS, MOST_TASKS, taskKey } from '../../storage/suspend-data.ts';
import { escaped } from '../../ui/editor/embeds.ts';
import { languageAt, tasksOf, type Outline } from '../../ui/scorm/outline.ts';
import { bundleScript } from '../bundle-script.ts';
import { htmlDocument } from '../document.ts';
import { digestOf } from '../manifest.ts';
import { withoutOffline } from '../offline/offline-files.ts';
import type { Files } from '../paths.ts';
import { IMS_MANIFEST, imsManifest } from './ims-manifest.ts';
import { withoutMarking } from './without-marking.ts';

const LAUNCHER = 'scorm-launcher.html';

/** A page that is opened in a tab of its own needs a launcher too, to get the learner's storage. */
const toLauncher = (folder: string): string =>
  `<script>if(parent==window)location.replace('${folder && '../'}${LAUNCHER}#${folder}'+location.pathname.split('/').pop()+location.search+location.hash)</script>`;

export async function packageFiles(site: Files, outline: Outline): Promise<Files> {
  assertFits(outline);
  const taken = [...site.keys()].find((name) =>
    [LAUNCHER, IMS_MANIFEST].includes(name.toLowerCase()),
  );
  if (taken) throw new InputError(`a SCORM package has its own ${taken}. Rename the course's.`);

  // The platform serves the package, and must be reached to keep the scores.
  const course = withoutMarking(withoutOffline(site, outline.pages), outline);
  const files = new Map([...course, ...(await launcherFiles(outline))]);
  for (const page of outline.pages) {
    const html = String(files.get(page));
    files.set(
      page,
      html.replace('</head>', `${toLauncher(languageAt(outline, page).folder)}\n</head>`),
    );
  }
  return files.set(
    IMS_MANIFEST,
    imsManifest(outline.languages[0].title, LAUNCHER, [...files.keys()].sort()),
  );
}

/** Refuses a course whose ticks and scores a platform could not keep. */
export function assertFits(outline: Outline): void {
  const tasks = tasksOf(outline);
  if (tasks.length > MOST_TASKS)
    throw new InputError(
      `this course has ${tasks.length} tasks, and SCORM 1.2 has room for the scores of ${MOST_TASKS}. Split it into several packages.`,
    );
  const names = new Map<string, string>();
  for (const { name, max } of tasks) {
    if (max > MOST_POINTS)
      throw new InputError(`${name} has ${max} points, and a package allows ${MOST_POINTS}.`);
    const other = names.get(taskKey(name));
    if (other)
      throw new InputError(`${other} and ${name} have the same checksum. Give one another id.`);
    names.set(taskKey(name), name);
  }
}

async function launcherFiles(outline: Outline): Promise<Files> {
  const output = await bundleScript('src/ui/scorm/launcher.ts', 'launcher', {
    OUTLINE: JSON.stringify(outline),
  });

  const files: Files = new Map();
  const [script, styles] = output.map((file) => {
    const [content, ending] = 'code' in file ? [file.code, 'js'] : [file.source, 'css'];
    const name = `assets/launcher-${digestOf(content).slice(0, 8)}.${ending}`;
    files.set(name, content);
    return name;
  });
  const [{ title, locale, catalogue }] = outline.languages;
  const needsScript = new Language(locale, catalogue).textOf(msg('scorm.needsScript'));
  const markup = {
    head: `<title>${escaped(title)}</title>`,
    body: `<noscript><p>${escaped(needsScript)}</p></noscript>`,
    opensWith: [],
  };
  return files.set(LAUNCHER, htmlDocument(markup, [script], [styles], locale));
}
