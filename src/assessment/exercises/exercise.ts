// All that a lesson or a command needs of exercises.
export { exerciseBoard, type ExerciseBoard } from './board.ts';
export { checkExercise } from './check.ts';
export { BUILT_IN_EXERCISES, builtInExercise, SEARCHES, type Exercise } from './definition.ts';
export { starterOf, taskOf } from './task.ts';
export type { Failure, Pass, Verdict } from './verdict.ts';
