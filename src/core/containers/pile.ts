import type { Node } from '../problem.ts';
import { Entries, type Entry } from './entries.ts';
import { Integers } from './integers.ts';

const NONE = -1;

/** Last in, first out. Its nodes wait to be visited, unlike those of a `Stack`, which are a route. */
export class Pile extends Entries {
  readonly takes = 'newest';
  /** For each entry, the one beneath it. */
  readonly #beneath = new Integers();
  /** For each take, the entry that it left on top. */
  readonly #uncovered = new Integers();
  #top: Entry = NONE;

  add(node: Node): void {
    this.#beneath.push(this.#top);
    this.#top = this.join(node);
  }

  entriesAt(step: number, from = 0, to = Infinity): Entry[] {
    const entries: Entry[] = [];
    for (let at = this.#topAt(step); at !== NONE && entries.length < to; at = this.#beneath.get(at))
      entries.push(at);
    return entries.slice(from);
  }

  protected compare(one: Entry, other: Entry): number {
    return other - one;
  }

  protected removeNext(): Entry {
    const entry = this.#top;
    this.#uncovered.push((this.#top = this.#beneath.get(entry)));
    return entry;
  }

  /** The newest entry, or if that has gone, the one that the last take uncovered. */
  #topAt(step: number): Entry {
    const newest = this.countAt(step) - 1;
    if (newest === NONE || this.goneAt(newest) > step) return newest;
    return this.#uncovered.get(this.leavings.countUpTo(step) - 1);
  }
}
