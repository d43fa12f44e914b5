import type { Snapshot } from '../../storage/scenario.ts';
import type { World } from '../../worlds/world.ts';
import type { RecentWork } from '../common/recent-work.ts';
import type { Version, Work } from './history.svelte.ts';

interface Copy {
  readonly board: World;
  readonly isBrief: boolean;
  readonly remove: () => void;
}

/** Lists the boards that Undo takes away, since the next edit or a reload leaves nothing to redo. */
export class UndoneBoards {
  readonly #lastCopies = new WeakMap<Work, Copy>();

  /** Brief drawings on one board take each other's place, so that trying things out fills no list. */
  keep(recent: RecentWork<Snapshot>, { snapshot, work }: Version, isBrief: boolean): void {
    const { board } = snapshot;
    const last = this.#lastCopies.get(work);
    if (last?.board === board) isBrief &&= last.isBrief;
    if (last?.board === board || (isBrief && last?.isBrief)) last.remove();
    this.#lastCopies.set(work, { board, isBrief, remove: recent.addCopy(snapshot) });
  }
}
