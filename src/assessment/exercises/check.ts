import type { Program, Sandbox } from '../../programs/job.ts';
import type { Exercise } from './definition.ts';
import type { Verdict } from './verdict.ts';

export async function checkExercise(
  exercise: Exercise,
  program: Program,
  sandbox: Sandbox,
): Promise<Verdict> {
  throw new Error(`${exercise.id} cannot be checked yet.`, { cause: [program, sandbox] });
}
