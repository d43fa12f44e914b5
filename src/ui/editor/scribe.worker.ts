import { writeHash } from '../../storage/link.ts';
import { writeBoard } from '../../storage/write-board.ts';
import { Grid } from '../../worlds/maze/grid.ts';
import type { Dictation, Written } from './scribe.ts';

onmessage = ({ data: { snapshot, cells, start, goals, withHash } }: MessageEvent<Dictation>) => {
  const whole = { ...snapshot, board: new Grid(cells, start, goals) };
  const hash = withHash ? writeHash(whole) : undefined;
  postMessage({ text: writeBoard(whole), hash } satisfies Written);
};
