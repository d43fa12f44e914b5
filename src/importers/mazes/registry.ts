import { png } from '../pictures/picture.ts';
import { plainText } from './plain-text.ts';
import { list } from './list.ts';
import { movingAi } from './moving-ai.ts';

/** Of two that fit a file equally well, the earlier reads it. */
export const MAZE_IMPORTERS = [png, movingAi, list, plainText];
