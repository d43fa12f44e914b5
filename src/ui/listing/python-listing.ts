// Reads a solver's Python file. Its first function is the search, and a comment such as
// `#: start push` names the events that light its line.
import type { Lane } from '../../timeline/lane.ts';
import { PYTHON_SOURCES } from './python-files.ts';

const EVENTS = /\s+#: (.*)$/;

interface PythonListing {
  readonly lines: readonly string[];
  /** The index of the line that each event lights. */
  readonly lineOf: ReadonlyMap<string, number>;
  readonly functionName: string;
  readonly isRecursive: boolean;
  /** Its `graph[node]` is a dict of costs, and not a list. */
  readonly readsCosts: boolean;
}

export function pythonListingOf({ solver, board }: Lane): PythonListing {
  const file = PYTHON_SOURCES[`./${solver.id}.py`].trimEnd();
  const source =
    board.goals.length > 1
      ? file.replaceAll('== goal', 'in goals').replaceAll(', goal', ', goals')
      : file;
  const lines = source.split(/\r?\n/);
  const lineOf = new Map<string, number>();
  for (const [index, line] of lines.entries())
    for (const event of EVENTS.exec(line)?.[1].split(' ') ?? []) lineOf.set(event, index);
  const functionName = /^def (\w+)/m.exec(source)![1];
  return {
    lines: lines.map((line) => line.replace(EVENTS, '')),
    lineOf,
    functionName,
    isRecursive: source.split(` ${functionName}(`).length > 2,
    readsCosts: source.includes('.items()'),
  };
}
