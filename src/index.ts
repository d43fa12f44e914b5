export { parseGraph, parseMaze, parsePuzzle } from './importers/index.ts';

export * from './solvers/index.ts';
export { defineOwnSolver as defineSolver } from './solvers/own/define-own-solver.ts';

export { randomMaze } from './carvers/random-maze.ts';
export { startRun } from './solvers/own/start-run.ts';
export { visits } from './core/visits.ts';
export { record } from './core/record.ts';
export { transcript } from './core/transcript.ts';

export type { Options } from './solvers/options.ts';
export type { Recorder, Steps } from './core/recorder.ts';
export type { SearchProblem } from './solvers/search-problem.ts';
export type { SolverDefinition } from './solvers/solver.ts';
export type { Problem } from './core/problem.ts';
export type { Trace } from './core/record.ts';
export type {
  EdgeState,
  Outcome,
  StackState,
  State,
  WalkerState,
  WavefrontState,
} from './core/state.ts';
export type { GraphProblem as Graph } from './core/numbered-graph.ts';
export type { Maze } from './worlds/maze/grid.ts';
export type { PuzzleProblem as Puzzle } from './worlds/puzzle/puzzle.ts';
