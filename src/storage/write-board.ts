import { departures } from '../solvers/options.ts';
import type { Place, Snapshot } from './scenario.ts';
import { writeWorld } from '../worlds/registry.ts';

export const BOARD_FORMAT = { id: 'mazewalk-board', noun: 'board', version: 4 };

const stepAt = ({ beat, offset }: Place): object => ({ visit: beat, offset });

/** Apart from the reader, since a lesson writes boards and must not pay for checking them. */
export function writeBoard(snapshot: Snapshot): string {
  const { board, configs, carving, budget, grain, panel, place, bookmarks, hidden } = snapshot;
  const { text, ...settings } = writeWorld(board);
  return JSON.stringify({
    format: BOARD_FORMAT.id,
    version: BOARD_FORMAT.version,
    [board.kind]: text,
    ...settings,
    solvers: configs.map(({ solver, options }) => ({ id: solver.id, ...departures(options) })),
    carving: carving && { ...carving, carvers: carving.carvers.map(({ id }) => id) },
    budget,
    by: grain,
    show: panel,
    step: stepAt(place),
    bookmarks: bookmarks?.length ? bookmarks.map(stepAt) : undefined,
    hide: hidden?.length ? hidden : undefined,
  });
}
