/** The names of the solvers' Python listings. The build leaves the files themselves out. */
export const PYTHON_FILES: string[] = Object.keys(
  import.meta.glob('./*.py', { base: '../../solvers', query: '?raw', exhaustive: true }),
);
