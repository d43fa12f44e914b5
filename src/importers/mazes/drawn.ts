// The two formats that are drawn in plain text: thin walls, and a grid of symbols or numbers.
import { attempt, InputError } from '../../core/input-error.ts';
import { FIT, type Fit, type Settings } from '../importer.ts';
import type { Source } from '../source.ts';
import { splitLines } from '../text.ts';
import { drawingFit, SAMPLE } from './fit.ts';
import { sampledLists } from './literals.ts';
import { mazeImporter, type Survey } from './readings.ts';
import { proseTest } from './surroundings.ts';
import { drawingIn, LONGEST_LINE, MAX_LINES, surveyDrawing } from './survey.ts';
import { symbolsIn } from './symbols.ts';

/** Judges by the first lines, so that it is quick on any file. */
function sampledFit(source: Source): { fit: Fit; isThin: boolean } {
  const text = source.text.slice(0, SAMPLE);
  const lines = splitLines(text, MAX_LINES).map((line) => ({
    ...line,
    text: line.text.slice(0, LONGEST_LINE),
  }));
  if (source.text.length > SAMPLE && lines.length > 1) lines.pop();
  const isProse = proseTest(text);
  const drawing = attempt(() => drawingIn(lines, isProse));
  if (drawing instanceof InputError || source.once(sampledLists).some(({ isSure }) => isSure))
    return { fit: FIT.none, isThin: false };
  return { fit: drawingFit(drawing, lines, isProse, source), isThin: drawing.isThin };
}

function survey(source: Source, { wall }: Settings): Survey {
  const lines = splitLines(source.text, MAX_LINES + 1);
  return surveyDrawing(source, drawingIn(lines, proseTest(source.text, symbolsIn(wall))));
}

export const thinWalls = mazeImporter({
  fit: (source) => (source.once(sampledFit).isThin ? source.once(sampledFit).fit : FIT.none),
  survey,
});

export const grid = mazeImporter({
  fit(source, { as, wall, legend }) {
    const isAsked = as === 'maze' || wall !== undefined || legend !== undefined;
    return source.once(sampledFit).fit || (isAsked ? FIT.possible : FIT.none);
  },
  survey,
});
