import { refuseNode } from '../problem.ts';
import type { Clock } from './clock.ts';
import { Integers } from './integers.ts';

/** A list that only grows, so at an earlier step it was a prefix of what it is now. */
export class Log {
  readonly items = new Integers();
  private readonly steps = new Integers();
  private readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  get length(): number {
    return this.items.length;
  }

  push(item: number): void {
    if ((item | 0) !== item) refuseNode(item);
    this.items.push(item);
    this.steps.push(this.clock.now);
  }

  toArray(): number[] {
    return this.items.slice(0, this.length);
  }

  stepOf(index: number): number {
    return this.steps.get(index);
  }

  lengthAt(step: number): number {
    return this.steps.countUpTo(step);
  }

  itemsAt(step: number): number[] {
    return this.items.slice(0, this.lengthAt(step));
  }

  lastAt(step: number): number | undefined {
    const length = this.lengthAt(step);
    return length === 0 ? undefined : this.items.get(length - 1);
  }
}
