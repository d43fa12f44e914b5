import {
  BUILT_IN_EXERCISES,
  builtInExercise,
  checkExercise,
} from '../assessment/exercises/exercise.ts';
import type { Exercise, Failure, Verdict } from '../assessment/exercises/exercise.ts';
import { InputError } from '../core/input-error.ts';
import { anyOf } from '../core/words.ts';
import { ENGLISH } from '../locales/format.ts';
import type { Sandbox } from '../programs/job.ts';
import type { Arguments, Command } from './command.ts';
import { harmless, openProgram } from './open-program.ts';
import { withProgress } from './progress.ts';
import { nodeSandbox } from './sandbox/node-sandbox.ts';
import { printLines, readInput } from './streams.ts';

export const check: Command = {
  name: 'check',
  operands: 'EXERCISE FILE',
  summary: 'Checks a program against an exercise, such as bfs, dijkstra-maze or lesson.md#id.',
  flags: { json: { help: 'prints the verdict as JSON' } },

  async run({ operands, flags }: Arguments): Promise<void> {
    if (operands.length !== 2)
      throw new InputError(
        'check needs an exercise and a file, as in "mazewalk check bfs bfs.py".',
      );
    const exercise = await openExercise(operands[0]);
    const program = await openProgram(operands[1]);
    const verdict = await withProgress('Checking the program', (report) => {
      const { run, stop } = nodeSandbox();
      let runs = 0;
      const reportedRun: Sandbox['run'] = (job) => {
        report(`Checking the program: run ${++runs}`);
        return run(job);
      };
      return checkExercise(exercise, program, { run: reportedRun, stop }).finally(stop);
    });
    process.exitCode = verdict.passed ? 0 : 1;
    const lines = flags.json ? [JSON.stringify(asJson(verdict))] : asText(verdict, program.source);
    await printLines(lines.map(harmless));
  },
};

async function openExercise(name: string): Promise<Exercise> {
  const builtIn = builtInExercise(name);
  if (builtIn) return builtIn;
  const [, path, id] = /^(.+)#([^#]+)$/s.exec(name) ?? [];
  if (!path) {
    const names = [...BUILT_IN_EXERCISES.map((each) => each.id), 'LESSON.md#ID'];
    throw new InputError(`there is no exercise "${name}". Use ${anyOf(names)}.`);
  }
  // The lesson compiler is slow to load.
  const { findExercise } = await import('../site/lessons/find-exercise.ts');
  try {
    return await findExercise(new TextDecoder().decode(await readInput(path)), id);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${path}: ${error.message}`);
  }
}

function lineOf({ execution, time }: Failure): number | undefined {
  return execution.steps[execution.stepAt(time)]?.line ?? execution.ending.line;
}

function asJson(verdict: Verdict): object {
  if (verdict.passed) return { passed: true, boards: verdict.boards };
  const { board, reason, mistake, call, returned, wanted } = verdict;
  return {
    passed: false,
    board,
    reason: ENGLISH.textOf([...reason, ...(mistake?.text ?? [])]),
    mistake: mistake?.id ?? null,
    call,
    returned,
    wanted,
    line: lineOf(verdict),
  };
}

function asText(verdict: Verdict, source: string): string[] {
  if (verdict.passed) return [`Passed. ${ENGLISH.textOf(verdict.text)}`];
  const { reason, mistake, call = '', returned, wanted } = verdict;
  const line = lineOf(verdict);
  const code = line === undefined ? undefined : source.split('\n')[line - 1];
  const rows = [
    ...call.split('\n').map((each) => ['call', each]),
    ['returned', returned],
    ['wanted', wanted],
    [`line ${line}`, code?.trim().slice(0, 200)],
  ].flatMap(([label, text]) => (text ? `  ${`${label}:`.padEnd(10)}${text}` : []));
  return [
    `Failed. ${ENGLISH.textOf(reason)}`,
    ...(rows.length > 0 ? ['', ...rows] : []),
    ...(mistake ? ['', ENGLISH.textOf(mistake.text)] : []),
  ];
}
