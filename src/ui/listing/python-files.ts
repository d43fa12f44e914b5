/** The text of each solver's Python listing, by its name. `exhaustive` lets an installed copy find them. */
export const PYTHON_SOURCES: Record<string, string> = import.meta.glob<string>('./*.py', {
  base: '../../solvers',
  query: '?raw',
  import: 'default',
  eager: true,
  exhaustive: true,
});
