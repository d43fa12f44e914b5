import { setImmediate } from 'node:timers/promises';
import { InputError } from '../core/input-error.ts';
import { counted } from '../core/words.ts';
import { notify, type Arguments, type Command } from './command.ts';
import { withProgress } from './progress.ts';

export const build: Command = {
  name: 'build',
  operands: 'DIR --out OUT',
  summary: 'Builds a folder of lessons into a static site, or a package for a learning platform.',
  flags: {
    out: { value: 'OUT', help: 'the folder to write to. Other files in it are kept' },
    scorm: {
      value: 'FILE.zip',
      help: 'write a SCORM 1.2 package instead. With no DIR, it holds the built-in course',
    },
  },

  // The builders are imported only when needed, so that the other commands start without the bundler.
  async run({ operands, flags }: Arguments): Promise<void> {
    const [out, scorm] = [flags.out?.[0], flags.scorm?.[0]];
    if (flags.out && flags.scorm) throw new InputError('build takes --out or --scorm, not both.');
    if (scorm && operands.length <= 1) {
      const { buildPackage } = await import('../site/scorm/build-package.ts');
      const { tasks, points, bytes, notices } = await withProgress('Building the package', () =>
        buildPackage(operands[0], scorm),
      );
      for (const notice of notices) notify(notice);
      const contents = `${counted(tasks, 'task')}, ${counted(points, 'point')}`;
      return console.log(
        `Wrote ${scorm} (${contents}, ${(bytes / 1e6).toFixed(1)} MB). Upload it as a SCORM package.`,
      );
    }
    if (operands.length !== 1 || !out) {
      throw new InputError(
        'build needs one folder of lessons, and where to write: mazewalk build lessons --out site, ' +
          'or mazewalk build lessons --scorm course.zip',
      );
    }
    const { buildSite } = await import('../site/build.ts');
    const pages = await withProgress('Building', (show) => {
      // The build seldom waits, so this is where it notices Ctrl-C.
      const report = async (text: string): Promise<void> => {
        show(text);
        await setImmediate();
      };
      return buildSite(operands[0], out, { notify, report });
    });
    console.log(`Built ${counted(pages.length, 'page')} in ${out}. Open index.html there.`);
  },
};
