// What an exercise needs only once Check is pressed, which is loaded as one part.
export { checkExercise } from '../../assessment/exercises/check.ts';
export { default as ExerciseFailure } from './ExerciseFailure.svelte';
