/** The text of each built-in solver's file, by its name. `exhaustive` lets an installed copy find them. */
export const SOLVER_SOURCES: Record<string, string> = import.meta.glob<string>(
  [
    './*.ts',
    '!./*.definition.ts',
    '!./{config,conventions,define-solver,explain,find-solver}.ts',
    '!./{index,needs,options,search-problem,solver,why-no-tree,why-unsuited}.ts',
  ],
  { base: '../../solvers', query: '?raw', import: 'default', eager: true, exhaustive: true },
);
