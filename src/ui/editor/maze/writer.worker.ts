import type { Node } from '../../../core/problem.ts';
import { writeHash } from '../../../storage/link.ts';
import type { Snapshot } from '../../../storage/scenario.ts';
import { writeBoard } from '../../../storage/write-board.ts';
import type { Cells } from '../../../worlds/maze/cells.ts';
import { Grid } from '../../../worlds/maze/grid.ts';

export interface WriteRequest {
  readonly snapshot: Omit<Snapshot, 'board'>;
  readonly cells: Cells;
  readonly start: Node;
  readonly goals: readonly Node[];
  readonly withHash: boolean;
}

export interface Written {
  readonly text: string;
  readonly hash?: string;
}

onmessage = ({ data: { snapshot, cells, start, goals, withHash } }: MessageEvent<WriteRequest>) => {
  const whole = { ...snapshot, board: new Grid(cells, start, goals) };
  const hash = withHash ? writeHash(whole) : undefined;
  postMessage({ text: writeBoard(whole), hash } satisfies Written);
};
