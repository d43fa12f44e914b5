import type { Message } from '../../locales/message.ts';
import { FIT } from '../importer.ts';
import { grid, thinWalls } from './drawn.ts';
import { Header } from './header.ts';
import { list } from './list.ts';
import { movingAi } from './moving-ai.ts';
import { readPicture } from '../pictures/picture.ts';
import { mazeImporter } from './readings.ts';

const picture = mazeImporter({
  fit: (source) => (source.picture ? FIT.certain : FIT.none),
  survey(source) {
    const notes: Message[] = [];
    return { sheet: readPicture(source.picture!, notes), header: new Header(), notes };
  },
});

/** Of two that fit a file equally well, the earlier reads it. */
export const MAZE_IMPORTERS = [picture, movingAi, list, thinWalls, grid];
