import * as v from 'valibot';
import { findCarver, MAX_LOOPS, MAX_MADE_SIDE } from '../carvers/registry.ts';
import { InputError } from '../core/input-error.ts';
import { MAX_SEED } from '../core/random.ts';
import { MAX_STEPS } from '../core/record.ts';
import { assertFits } from '../solvers/entrant.ts';
import { settle } from '../solvers/options.ts';
import { findSolver } from '../solvers/registry.ts';
import { WALL_STYLES } from '../worlds/grid.ts';
import { END, GRAINS, MAX_LANES, PANELS, type Snapshot } from './scenario.ts';
import { asDamage, readVersioned, whole } from './versioned.ts';
import { readWorld } from './world.ts';
import { BOARD_FORMAT } from './write-board.ts';

const lanes = <Item extends v.GenericSchema>(
  item: Item,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> =>
  v.pipe(v.array(item), v.minLength(1), v.maxLength(MAX_LANES));

/** Files, saves and links all hold this. A version 1 board is a valid version 2 board. */
const BOARD = {
  ...BOARD_FORMAT,
  schema: v.object({
    maze: v.optional(v.string()),
    graph: v.optional(v.string()),
    diagonal: v.optional(v.boolean()),
    start: v.optional(v.string()),
    goal: v.optional(v.array(v.string())),
    // Each has the options that differ from its convention's, which `settle` checks.
    solvers: lanes(v.looseObject({ id: v.string() })),
    carving: v.optional(
      v.object({
        carvers: lanes(v.string()),
        width: whole(1, MAX_MADE_SIDE),
        height: whole(1, MAX_MADE_SIDE),
        walls: v.picklist(WALL_STYLES),
        seed: whole(0, MAX_SEED),
        loops: whole(0, MAX_LOOPS),
      }),
    ),
    budget: v.optional(whole(1, MAX_STEPS)),
    by: v.picklist(GRAINS),
    show: v.optional(v.picklist(PANELS)),
    step: v.object({ visit: whole(0, END.beat), offset: whole(0, MAX_STEPS) }),
  }),
};

export function readBoard(text: string): Snapshot {
  const { maze, graph, solvers, carving, budget, by, show, step, ...settings } = readVersioned(
    BOARD,
    text,
  );
  return asDamage(BOARD.noun, () => {
    if ((maze === undefined) === (graph === undefined))
      throw new InputError('it must hold either a maze or a graph.');
    const { board } = readWorld(maze === undefined ? 'graph' : 'maze', maze ?? graph!, {
      ...settings,
      needsEnds: true,
    });
    const entrants = solvers.map(({ id, ...options }) => ({
      solver: findSolver(id),
      options: settle(options),
    }));
    for (const entrant of entrants) assertFits(entrant, board);
    return {
      board,
      entrants,
      carving: carving && { ...carving, carvers: carving.carvers.map(findCarver) },
      budget,
      grain: by,
      panel: show,
      place: { beat: step.visit, offset: step.offset },
    };
  });
}
