// The kinds of file that slides are saved as. Each writer is loaded only when it is used.
import type { StepDeck } from './deck.ts';
import { loadDocumentWriter } from './document-writers.ts';
import type { FigureKind } from './figures.ts';
import type { DocumentFormat } from './slide.ts';

export const FORMATS = ['pdf', 'powerPoint', 'svg', 'png', 'gif'] as const;
export type Format = (typeof FORMATS)[number];

/** In steps a second. Each divides a second into whole hundredths, which are a GIF's unit. */
export const GIF_SPEEDS = [0.5, 1, 2, 5, 10, 25] as const;

interface Written {
  readonly content: Blob;
  /** The end of the file's name. */
  readonly ending: string;
}

type Writer = (deck: StepDeck, stepsPerSecond: number) => Promise<Written>;

const LOADERS: Record<Format, (site?: string) => Promise<Writer>> = {
  pdf: (site) => loadDocument('pdf', 'pdf', site),
  powerPoint: (site) => loadDocument('powerPoint', 'pptx', site),
  svg: () => loadFigures('svg'),
  png: () => loadFigures('png'),
  async gif() {
    const { writeGif } = await import('./gif.ts');
    return async (deck, speed) => ({ content: await writeGif(deck, speed), ending: '.gif' });
  },
};

export function loadWriter(format: Format, site?: string): Promise<Writer> {
  return LOADERS[format](site);
}

async function loadDocument(
  format: DocumentFormat,
  extension: string,
  site?: string,
): Promise<Writer> {
  const write = await loadDocumentWriter(format, site);
  return async (deck) => ({ content: await write(deck), ending: `.${extension}` });
}

/** A single figure needs no ZIP round it. */
async function loadFigures(kind: FigureKind): Promise<Writer> {
  const { writeFigure, writeZip } = await import('./figures.ts');
  return async (deck) =>
    deck.length > 1
      ? { content: await writeZip(kind, deck), ending: `-${kind}.zip` }
      : { content: await writeFigure(kind, deck.slideAt(0).scene, deck.theme), ending: `.${kind}` };
}
