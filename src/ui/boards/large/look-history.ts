import { RoomGrid } from '../../../carvers/room-grid.ts';
import type { EdgeTable } from '../../../core/containers/edge-table.ts';
import { Integers } from '../../../core/containers/integers.ts';
import type { Log } from '../../../core/containers/log.ts';
import { DIRECTIONS } from '../../../core/direction.ts';
import type { Node } from '../../../core/problem.ts';
import type { Run } from '../../../core/run.ts';
import { WATER } from '../../../worlds/maze/cells.ts';
import type { Grid } from '../../../worlds/maze/grid.ts';
import { ACTIVE, lookOfCell, shadeOn, VISITED, WET } from '../../../timeline/scene/maze/looks.ts';

const LOOK_BITS = 8;
const LOOK_MASK = 255;

/**
 * Every change in the look of a cell during a run. A change holds the bits that it flips, so doing
 * and undoing it are the same, and a seek is one tight loop over the changes in between, or over
 * those from the nearest snapshot.
 */
export class LookHistory {
  /** The look of each cell at the step last sought. */
  readonly looks: Uint8Array;
  /** How many of the run's steps have been read. */
  stepsRead = 0;
  readonly #grid: Grid;
  readonly #run: Run;
  readonly #shadeOf: (distance: number) => number;
  /** The looks at the step last read. */
  readonly #latest: Uint8Array;
  readonly #steps = new Integers();
  /** Each is a cell, above the bits that flip. */
  #changes = new Int32Array(1024);
  /** The looks after no changes, and after each `#snapshotEvery` more. */
  readonly #snapshots: Uint8Array[];
  readonly #snapshotEvery: number;
  #done = 0;
  #roundBegan = 0;
  #frontierChangesRead = 0;

  constructor(grid: Grid, run: Run) {
    const looks = grid.copyCells().terrain;
    if (grid.hasWater) {
      for (let cell = 0; cell < looks.length; cell++) if (looks[cell] === WATER) looks[cell] = WET;
    }
    this.looks = looks;
    this.#latest = looks.slice();
    this.#snapshots = [looks.slice()];
    this.#snapshotEvery = Math.ceil(looks.length / 2);
    this.#grid = grid;
    this.#run = run;
    this.#shadeOf = shadeOn(grid);
  }

  /** Reads up to so many more steps, and says whether that was all that the run has. */
  read(steps: number): boolean {
    const run = this.#run;
    const end = Math.min(run.now, this.stepsRead + steps);
    const isDug = this.#grid instanceof RoomGrid && !this.#grid.isThin;
    const changes = run.frontier?.changes;
    for (let step = this.stepsRead; step < end; step++) {
      if (changes) this.#noteFrontier(changes, step);
      const event = run.eventAt(step);
      if (event === 'skip' || event === 'blocked') continue;
      if (event === 'deepen') this.#forgetRound(step);
      // A built-in step changes only the nodes that it names, but a search may start with its goals waiting.
      if (step === 0) for (const goal of this.#grid.goals) this.#note(goal, step);
      const [node, neighbour] = [run.nodeAt(step), run.neighbourAt(step)];
      if (event !== 'add') this.#note(node, step);
      if (neighbour !== undefined) this.#note(neighbour, step);
      if (isDug) for (const room of [node, neighbour ?? node]) this.#noteBlocks(room, step);
    }
    this.stepsRead = end;
    return end === run.now;
  }

  /** Brings `looks` to a step that has been read, and gives the changes on the way for `cellOf`. */
  seek(step: number): Int32Array {
    const wanted = this.#steps.countUpTo(step);
    const changes = this.#between(this.#done, wanted);
    const nearest = Math.min(Math.round(wanted / this.#snapshotEvery), this.#snapshots.length - 1);
    const fromSnapshot = this.#between(nearest * this.#snapshotEvery, wanted);
    const isShorter = changes.length > fromSnapshot.length + this.#snapshotEvery / 8;
    if (isShorter) this.looks.set(this.#snapshots[nearest]);
    flip(this.looks, isShorter ? fromSnapshot : changes);
    this.#done = wanted;
    return changes;
  }

  #between(one: number, other: number): Int32Array {
    return this.#changes.subarray(Math.min(one, other), Math.max(one, other));
  }

  #lookOf(node: Node, step: number): number {
    const status = this.#run.statusAt(node, step);
    const shade = status === 'visited' ? this.#shadeOf(this.#run.distanceAt(node, step) ?? 0) : 0;
    return lookOfCell(status, this.#grid.terrain(node), shade);
  }

  #note(cell: Node, step: number, look = this.#lookOf(cell, step)): void {
    const flipped = this.#latest[cell] ^ look;
    if (flipped === 0) return;
    const count = this.#steps.length;
    if (count === this.#changes.length) {
      const longer = new Int32Array(2 * count);
      longer.set(this.#changes);
      this.#changes = longer;
    }
    this.#changes[count] = (cell << LOOK_BITS) | flipped;
    this.#steps.push(step);
    this.#latest[cell] = look;
    if (count + 1 === this.#snapshots.length * this.#snapshotEvery)
      this.#snapshots.push(this.#latest.slice());
  }

  #noteFrontier(changes: Log, step: number): void {
    const end = changes.lengthAt(step);
    while (this.#frontierChangesRead < end)
      this.#note(changes.items.get(this.#frontierChangesRead++), step);
  }

  #forgetRound(step: number): void {
    const end = this.#steps.length;
    for (let i = this.#roundBegan; i < end; i++) this.#note(cellOf(this.#changes[i]), step);
    this.#roundBegan = this.#steps.length;
  }

  /** A carver knows only rooms, so a block that has been dug out takes after the rooms it joins. */
  #noteBlocks(room: Node, step: number): void {
    const passages = this.#run.containers.get('passages') as EdgeTable;
    for (const direction of DIRECTIONS) {
      const other = this.#grid.step(room, direction);
      if (other === undefined || !passages.at(room, other, step)) continue;
      const isActive = this.#latest[room] === ACTIVE && this.#latest[other] === ACTIVE;
      const distance = this.#run.distanceAt(Math.min(room, other), step) ?? 0;
      this.#note((room + other) / 2, step, isActive ? ACTIVE : VISITED + this.#shadeOf(distance));
    }
  }
}

export function cellOf(change: number): Node {
  return change >>> LOOK_BITS;
}

function flip(looks: Uint8Array, changes: Int32Array): void {
  for (let i = 0; i < changes.length; i++)
    looks[changes[i] >>> LOOK_BITS] ^= changes[i] & LOOK_MASK;
}
