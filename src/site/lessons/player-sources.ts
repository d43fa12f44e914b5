// A lesson's page loads only the solvers that its players name, and the carvers only if it has one.
import { SOLVERS } from '../../solvers/find-solver.ts';
import { projectPath } from '../paths.ts';

const SOLVER_OPTION = /(?:"solver":|\ssolver\b=?)("[^"]*"|'[^']*'|[^\s/>]*)/g;
const DEFAULT_SOLVER = 'bfs';

const ALL_SOURCES = projectPath('src/ui/lesson/all-sources.ts');
const PLAYER_PROPS = projectPath('src/ui/lesson/player-props.ts');
const CARVING_TEXT = projectPath('src/storage/carving-text.ts');
const definitionOf = (id: string): string => projectPath(`src/solvers/${id}.definition.ts`);

/** All that `sourcesScript` may import. */
export const SOURCE_MODULES: readonly string[] = [
  ALL_SOURCES,
  PLAYER_PROPS,
  CARVING_TEXT,
  ...SOLVERS.map(({ id }) => definitionOf(id)),
];

/** The ids that a lesson's players name, unless one is computed or is no solver's. */
export function solversNamedIn(markup: string): string[] | undefined {
  const tags = markup.match(/<(Player|Challenge)\s[^]*?(\/>|$)/g) ?? [];
  const named = [...tags.join().matchAll(SOLVER_OPTION)].flatMap(([, list]) =>
    list.replace(/["']/g, '').split(','),
  );
  const ids = [...new Set([DEFAULT_SOLVER, ...named.map((id) => id.trim())])];
  return ids.every((id) => SOLVERS.some((solver) => solver.id === id)) ? ids : undefined;
}

/** The code that defines `lessonSources`, with these solvers, or else with all there is. */
export function sourcesScript(markup: string, ids?: readonly string[]): string {
  const imported = (name: string, alias: string, file: string): string =>
    `import { ${name} as ${alias} } from ${JSON.stringify(file)};`;
  if (!ids) return imported('ALL_SOURCES', 'lessonSources', ALL_SOURCES);

  const camelCase = (id: string): string => id.replace(/-(.)/g, (_, first) => first.toUpperCase());
  const carves = markup.includes('"carver":');
  return [
    ...ids.map((id, i) => imported(camelCase(id), `lessonSolver${i}`, definitionOf(id))),
    imported('findAmong', 'findSolverAmong', PLAYER_PROPS),
    carves ? imported('readCarving', 'readLessonCarving', CARVING_TEXT) : '',
    `const lessonSources = { findSolver: findSolverAmong([${ids.map((_, i) => `lessonSolver${i}`)}]),`,
    carves ? 'readCarving: readLessonCarving };' : '};',
  ].join(' ');
}

export const SOURCES_ATTRIBUTE = ' {...lessonSources}';

export function withSources(markup: string): string {
  return markup.replace(/<(Player(?=\s)|Challenge(?= \{\.\.\.\{"))/g, `$&${SOURCES_ATTRIBUTE}`);
}
