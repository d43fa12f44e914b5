import type { Origin } from '../../storage/recent-record.ts';
import type { Snapshot } from '../../storage/scenario.ts';
import { definitionOf } from '../../worlds/registry.ts';
import type { World } from '../../worlds/world.ts';

const MOST_UNDOS = 200;
/** Each board to undo is a whole copy, so fewer large ones are kept. */
const MOST_CELLS_KEPT = 2 ** 25;

/** One board through all its edits. Replacing the board begins other work. */
export interface Work {
  origin: Origin;
  readonly isFromLink: boolean;
  /** What began it, until it is edited. More of the same continues it. */
  series?: object;
}

export interface Version {
  readonly snapshot: Snapshot;
  readonly work: Work;
  /** The change that followed took away a solver or an option. */
  readonly restoresSolvers?: boolean;
}

/** The versions that Undo and Redo go to. */
export class History {
  #past: Version[] = $state.raw([]);
  #future: Version[] = $state.raw([]);

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** The edits of this work that Undo has just taken back, as the version after each, newest first. */
  undoneEdits({ snapshot, work }: Version): Version[] {
    const run = this.#future.slice(this.#future.findLastIndex((each) => each.work !== work) + 1);
    const boardBefore = (i: number): World => (run[i + 1]?.snapshot ?? snapshot).board;
    return run.filter((each, i) => each.snapshot.board !== boardBefore(i));
  }

  /** Whether Undo has another edit of this work to take back before it shows other work. */
  hasEarlierEdit({ snapshot, work }: Version): boolean {
    const earlier = this.#past.findLast((each) => each.snapshot.board !== snapshot.board);
    return earlier?.work === work;
  }

  add(version: Version): void {
    const { board } = version.snapshot;
    const most = definitionOf(board).isEditable
      ? Math.floor(MOST_CELLS_KEPT / board.size)
      : Infinity;
    this.#past = [...this.#past, version].slice(-Math.min(MOST_UNDOS, most));
    this.#future = [];
  }

  undo(current: Version): Version | undefined {
    const version = this.#past.at(-1);
    if (!version) return undefined;
    this.#past = this.#past.slice(0, -1);
    this.#future = [...this.#future, { ...current, restoresSolvers: version.restoresSolvers }];
    return version;
  }

  redo(current: Version): Version | undefined {
    const version = this.#future.at(-1);
    if (!version) return undefined;
    this.#future = this.#future.slice(0, -1);
    this.#past = [...this.#past, { ...current, restoresSolvers: version.restoresSolvers }];
    return version;
  }

  clear(): void {
    this.#past = this.#future = [];
  }
}
