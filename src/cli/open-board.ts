// Opens the file that `solve` is given, with the flags that say how to read it.
import { attempt, InputError } from '../core/input-error.ts';
import {
  EDGE_DIRECTIONS,
  type ChoiceSyntax,
  type Reading,
  type Settings,
} from '../importers/importer.ts';
import { importBoard } from '../importers/index.ts';
import { checkedChoices, ignoresGoal } from '../importers/settings.ts';
import type { Solver } from '../solvers/solver.ts';
import type { Arguments, Command } from './command.ts';
import { readInput } from './streams.ts';

export const FILE_FLAGS: Command['flags'] = {
  start: {
    value: 'NAME',
    help: 'a node, a symbol, a cell such as C4, or x,y from 0 at the top left',
  },
  goal: {
    value: 'NAME',
    repeats: true,
    help: 'as for --start; repeat it for several. For a puzzle, a board or blank-first',
  },
  'no-goal': { help: 'removes the goal, so that every reachable node is explored' },
  as: { value: 'KIND', help: 'reads the file as a maze, a graph or a puzzle' },
  wall: { value: 'SYMBOLS', help: "a maze's symbols that are walls" },
  diagonal: { help: 'allows diagonal moves in a maze' },
  'one-way': { help: "each of a graph's edges runs from its first node to its second" },
  'both-ways': { help: "each of a graph's edges runs both ways" },
  cost: { value: 'COLUMN', help: "the heading or number of the edges' cost column, or none" },
  header: { value: 'ROWS', help: 'how many rows at the top of an edge list are not edges' },
};

const quotedIfNeeded = (value: string): string =>
  /^[\p{L}\p{N}_.,-]+$/u.test(value) ? value : `'${value.replaceAll("'", `'\\''`)}'`;

const asFlags: ChoiceSyntax = (choice) =>
  Object.entries(choice)
    .map(([name, value]) =>
      name === 'direction' ? `--${value}` : `--${name} ${quotedIfNeeded(String(value))}`,
    )
    .join(' ');

function settingsIn(flags: Arguments['flags']): Settings {
  const [direction, other] = EDGE_DIRECTIONS.filter((name) => flags[name]);
  if (other) throw new InputError('give --one-way or --both-ways, not both.');
  return {
    ...checkedChoices({ as: flags.as?.[0], direction, header: flags.header?.[0] }),
    start: flags.start?.[0],
    goal: flags.goal,
    noGoal: Boolean(flags['no-goal']),
    wall: flags.wall?.[0],
    diagonal: Boolean(flags.diagonal),
    cost: flags.cost?.[0],
    syntax: asFlags,
  };
}

/** Waits for the bytes, which someone may be typing. The function that it gives makes a board of them. */
export async function boardReader(
  path: string,
  flags: Arguments['flags'],
  solver: Solver,
): Promise<() => Reading> {
  const settings = { ...settingsIn(flags), solvers: [solver] };
  function refuse(error: unknown): never {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${path === '-' ? 'standard input' : path}: ${error.message}`);
  }
  const input = await readInput(path).catch(refuse);
  return () => {
    try {
      if (!ignoresGoal(settings) || settings.goal) return importBoard(input, settings);
      // A puzzle cannot lose its goal, and is better refused for not suiting the solver.
      const reading = attempt(() => importBoard(input, { ...settings, noGoal: true }));
      return reading instanceof InputError ? importBoard(input, settings) : reading;
    } catch (error) {
      return refuse(error);
    }
  };
}
