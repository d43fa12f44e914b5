import * as v from 'valibot';
import { findCarver, MAX_LOOPS, MAX_MADE_SIDE } from '../carvers/registry.ts';
import { InputError } from '../core/input-error.ts';
import type { Problem } from '../core/problem.ts';
import { MAX_SEED } from '../core/random.ts';
import { MAX_STEPS } from '../core/record.ts';
import { msg } from '../locales/storage.ts';
import { assertFits } from '../solvers/config.ts';
import { optionsOn, type Options } from '../solvers/options.ts';
import { findSolver } from '../solvers/find-solver.ts';
import { WALL_STYLES } from '../worlds/maze/cells.ts';
import { END, EXTRAS, GRAINS, MAX_BOOKMARKS, MAX_LANES, PANELS, PARTS } from './scenario.ts';
import { placeAt, type Place, type Snapshot } from './scenario.ts';
import { storedFormat, whole } from './versioned.ts';
import { readStoredWorld } from './stored-world.ts';
import { WORLD_KINDS } from '../worlds/world.ts';
import { BOARD_FORMAT } from './write-board.ts';

const lanes = <In, Out>(item: v.GenericSchema<In, Out>): v.GenericSchema<In[], Out[]> =>
  v.pipe(v.array(item), v.minLength(1), v.maxLength(MAX_LANES));

const Step = v.object({ visit: whole(0, END.beat), offset: whole(0, MAX_STEPS) });

/** Files, saves and links all hold this. Versions 2 and 3 added fields, and 4 changed what some options do. */
const BOARD = storedFormat(BOARD_FORMAT.id, BOARD_FORMAT.version, 'board', {
  version: v.number(),
  maze: v.optional(v.string()),
  graph: v.optional(v.string()),
  hexes: v.optional(v.string()),
  puzzle: v.optional(v.string()),
  diagonal: v.optional(v.boolean()),
  start: v.optional(v.string()),
  goal: v.optional(v.array(v.string())),
  // Each has the options that differ from its convention's, which `optionsOn` checks.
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
  extras: v.optional(v.array(v.picklist(EXTRAS))),
  step: Step,
  bookmarks: v.optional(v.pipe(v.array(Step), v.maxLength(MAX_BOOKMARKS))),
  hide: v.optional(v.array(v.picklist(PARTS))),
});

export function readBoard(text: string): Snapshot {
  return BOARD.open(text, ({ diagonal, start, goal, carving, bookmarks, hide, ...stored }) => {
    const [kind, ...others] = WORLD_KINDS.filter((each) => stored[each] !== undefined);
    if (!kind || others.length > 0) throw new InputError(msg('boardFile.oneBoard'));
    const board = readStoredWorld(kind, stored[kind]!, { diagonal, start, goal });
    const configs = stored.solvers.map(({ id, ...options }) => ({
      solver: findSolver(id),
      options: optionsOn(board, stored.version < 4 ? asVersion4(id, options, board) : options, id),
    }));
    for (const config of configs) assertFits(config, board);
    return {
      board,
      configs,
      carving: carving && { ...carving, carvers: carving.carvers.map(findCarver) },
      budget: stored.budget,
      grain: stored.by,
      panel: stored.show,
      ...(stored.extras && { extras: EXTRAS.filter((each) => stored.extras!.includes(each)) }),
      place: placeAt(stored.step),
      ...(bookmarks && { bookmarks: inOrder(bookmarks.map(placeAt)) }),
      ...(hide && { hidden: [...new Set(hide)] }),
    };
  });
}

/** Before version 4, only DFS could restart, although any lane might hold the option. */
function asVersion4(id: string, options: Options, board: Problem): Options {
  return withOldCs188(id === 'dfs' ? options : { ...options, restart: undefined }, board);
}

/** Before version 4, cs188 let A* reopen nodes, and took a graph's neighbours alphabetically. */
function withOldCs188(options: Options, board: Problem): Options {
  if (options.convention !== 'cs188') return options;
  const hasNoOrder = board.orderedBy === 'name' && typeof options.order !== 'string';
  return { reopen: true, ...options, ...(hasNoOrder && { order: 'alphabetical' }) };
}

/** A file may have been edited by hand. */
function inOrder(places: readonly Place[]): Place[] {
  const compare = (one: Place, other: Place): number =>
    one.beat - other.beat || one.offset - other.offset;
  return places
    .toSorted(compare)
    .filter((place, i, all) => i === 0 || compare(all[i - 1], place) < 0);
}
