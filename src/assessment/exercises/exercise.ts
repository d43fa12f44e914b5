// All that a lesson or a command needs of exercises.
export { exerciseBoard } from './board.ts';
export { checkExercise } from './check.ts';
export { BUILT_IN_EXERCISES, builtInExercise, type Exercise } from './definition.ts';
export { starterOf } from './task.ts';
export type { Failure, Verdict } from './verdict.ts';
