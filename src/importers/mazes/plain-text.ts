// A maze that is drawn in plain text: with thin walls, or as a grid of symbols or numbers.
import { cached } from '../../worlds/cached.ts';
import { FIT, type Fit } from '../importer.ts';
import type { Source } from '../source.ts';
import { rewritten, splitLines } from '../text.ts';
import { drawingFit, SAMPLE } from './fit.ts';
import { sampledLists } from './program-grids.ts';
import { mazeImporter } from './readings.ts';
import { proseTest } from './surroundings.ts';
import { drawingIn, LONGEST_LINE, MAX_LINES, parseDrawing } from './drawing.ts';
import { symbolsIn } from './symbols.ts';

/** Judges by the first lines, so that it is quick on any file. */
const sampledFit = cached((source: Source): Fit => {
  if (sampledLists(source).some(({ isSure }) => isSure)) return FIT.none;
  const text = source.text.slice(0, SAMPLE);
  const lines = rewritten(splitLines(text, MAX_LINES), (line) => line.slice(0, LONGEST_LINE));
  if (source.text.length > SAMPLE && lines.length > 1) lines.pop();
  return drawingFit(lines, proseTest(text), false, source);
});

export const plainText = mazeImporter({
  fit(source, { as, wall, legend }) {
    const isAsked = as === 'maze' || wall !== undefined || legend !== undefined;
    return sampledFit(source) || (isAsked ? FIT.possible : FIT.none);
  },
  parse(source, { wall }) {
    const lines = splitLines(source.text, MAX_LINES + 1);
    return parseDrawing(source, drawingIn(lines, proseTest(source.text, symbolsIn(wall))));
  },
});
