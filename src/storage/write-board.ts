import { departures } from '../solvers/options.ts';
import { storedPlace, type Snapshot } from './scenario.ts';
import { writeWorld } from '../worlds/registry.ts';

export const BOARD_FORMAT = { id: 'mazewalk-board', version: 4 };

/** Apart from the reader, since a lesson writes boards and must not pay for checking them. */
export function writeBoard(snapshot: Snapshot): string {
  const { board, configs, carving, budget, grain, panel, place, bookmarks, hidden } = snapshot;
  const { text, ...settings } = writeWorld(board);
  return JSON.stringify({
    format: BOARD_FORMAT.id,
    version: BOARD_FORMAT.version,
    [board.kind]: text,
    ...settings,
    solvers: configs.map(({ solver, options }) => ({
      id: solver.id,
      ...departures(options, solver.id),
    })),
    carving: carving && { ...carving, carvers: carving.carvers.map(({ id }) => id) },
    budget,
    by: grain,
    show: panel,
    extras: snapshot.extras?.length ? snapshot.extras : undefined,
    step: storedPlace(place),
    bookmarks: bookmarks?.length ? bookmarks.map(storedPlace) : undefined,
    hide: hidden?.length ? hidden : undefined,
  });
}
