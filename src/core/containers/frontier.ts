import type { Node } from '../problem.ts';

/** A container's greatest size, and the step that first reached it. */
export class Peak {
  size = 0;
  step = 0;

  note(size: number, step: number): void {
    if (size <= this.size) return;
    this.size = size;
    this.step = step;
  }
}

export type Whereabouts = 'never' | 'inside' | 'left';

/** The past of a container whose nodes await their turn, as states and views read it. */
export interface Frontier {
  /** What transcripts and views call it. */
  readonly label: string;
  /** Which of its nodes leaves next. */
  readonly takes: 'oldest' | 'newest' | 'lowest';
  readonly peak: Peak;
  sizeAt(step: number): number;
  /** The nodes in the order they will leave, from place `from` up to place `to`. */
  nodesAt(step: number, from?: number, to?: number): Node[];
  placeAt(node: Node, step: number): Whereabouts;
}
