import type { Node } from '../problem.ts';
import { Entries, type Entry } from './entries.ts';
import { Integers } from './integers.ts';

const NONE = -1;

/** Last in, first out. Its nodes wait to be visited, unlike those of a `CallStack`, which are a path. */
export class StackFrontier extends Entries {
  readonly takes = 'newest';
  /** For each entry, the one beneath it. */
  private readonly beneath = new Integers();
  /** For each take, the entry that it left on top. */
  private readonly uncovered = new Integers();
  private top: Entry = NONE;

  add(node: Node): void {
    this.beneath.push(this.top);
    this.top = this.newEntry(node);
  }

  entriesAt(step: number, from = 0, to = Infinity): Entry[] {
    const entries: Entry[] = [];
    for (let at = this.topAt(step); at !== NONE && entries.length < to; at = this.beneath.get(at))
      entries.push(at);
    return entries.slice(from);
  }

  protected compare(one: Entry, other: Entry): number {
    return other - one;
  }

  protected peek(): Entry {
    return this.top;
  }

  protected removeNext(): Entry {
    const entry = this.top;
    this.uncovered.push((this.top = this.beneath.get(entry)));
    return entry;
  }

  /** The newest entry, or if that has gone, the one that the last take uncovered. */
  private topAt(step: number): Entry {
    const newest = this.countAt(step) - 1;
    if (newest === NONE || this.goneAt(newest) > step) return newest;
    return this.uncovered.get(this.removals.countUpTo(step) - 1);
  }
}
