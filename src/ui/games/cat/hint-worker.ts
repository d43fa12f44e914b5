import { readHexes } from '../../../worlds/hex/hex-text.ts';
import { winningLine } from '../../../games/cat/hint.ts';

onmessage = ({ data }: MessageEvent<string>) =>
  postMessage({ answer: winningLine(readHexes(data)) });
