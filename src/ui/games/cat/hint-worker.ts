import { readHexes } from '../../../importers/hexes.ts';
import { winningLine } from '../../../games/cat/hint.ts';

onmessage = ({ data }: MessageEvent<string>) =>
  postMessage({ answer: winningLine(readHexes(data)) });
