import { t } from '../../locales/code.ts';
import {
  readProgramRecord,
  writeProgramRecord,
  type ProgramRecord,
} from '../../storage/program-record.ts';
import type { WorkFormat } from '../common/recent-work.ts';

const LONGEST_TITLE = 40;
const MOST_NAMES = 3;

/** Its file's name, or its first functions, or its first line. */
function titleOf({ name, source }: ProgramRecord): string {
  const defined = source.matchAll(/^(?:def|class|function) (\w+)/gm);
  const names = Array.from(defined, ([, each]) => each).slice(0, MOST_NAMES);
  return (name || names.join(', ') || source.trim().split('\n')[0]).slice(0, LONGEST_TITLE);
}

export const PROGRAMS: WorkFormat<ProgramRecord> = {
  name: 'programs',
  noun: 'program',
  read: readProgramRecord,
  write: writeProgramRecord,
  describe(program) {
    const [title, lines] = [titleOf(program), program.source.trimEnd().split('\n').length];
    const language = t(`programLanguage.${program.language}`);
    return {
      label: t(title ? 'recentPrograms.label' : 'recentPrograms.empty', { title, lines, language }),
    };
  },
};
