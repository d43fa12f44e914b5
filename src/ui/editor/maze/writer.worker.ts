import { writeHash } from '../../../storage/link.ts';
import { writeBoard } from '../../../storage/write-board.ts';
import { Grid } from '../../../worlds/maze/grid.ts';
import type { WriteRequest, Written } from './write-in-worker.ts';

onmessage = ({ data: { snapshot, cells, start, goals, withHash } }: MessageEvent<WriteRequest>) => {
  const whole = { ...snapshot, board: new Grid(cells, start, goals) };
  const hash = withHash ? writeHash(whole) : undefined;
  postMessage({ text: writeBoard(whole), hash } satisfies Written);
};
