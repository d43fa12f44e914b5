// All that the playground does with the importers. It runs in a worker, which holds one file.
import { attempt, InputError } from '../../../core/input-error.ts';
import { sourceOf } from '../../../importers/decode.ts';
import type { FileKind, Reading, Settings } from '../../../importers/importer.ts';
import { importBoard, likeliestKinds } from '../../../importers/index.ts';
import { legendOf, type LegendEntry } from '../../../importers/mazes/legend.ts';
import { ReadingQuestion } from '../../../importers/question.ts';
import type { Source } from '../../../importers/source.ts';
import { keyOf } from '../../../locales/message.ts';
import { readBoard } from '../../../storage/board-file.ts';
import { exportMaze } from '../../../storage/exports.ts';
import type { WorldKind } from '../../../worlds/world.ts';
import { withoutOptions } from '../maze/without-options.ts';
import { fromData, toData } from './sending.ts';
import { withIds, type SnapshotWithIds } from './snapshot-ids.ts';
import { readTypedBoard } from './typed-board.ts';

const MOST_SYMBOLS_LISTED = 24;

/** How a file reads before any answer. Several readings are a question. */
interface FirstReading {
  readonly read: Reading | InputError | { readonly readings: readonly Reading[] };
  /** Undefined while it may be either. */
  readonly kind: WorldKind | undefined;
}

export interface Jobs {
  /** Keeps the input for the next three. It gives the board if this is one of our own files. */
  open(input: string | Uint8Array): SnapshotWithIds | undefined;
  readFirst(as?: FileKind): FirstReading;
  readWith(settings: Settings): { read: Reading | InputError };
  legend(settings: Settings): LegendEntry[];
  readTypedBoard: typeof readTypedBoard;
  exportMaze: typeof exportMaze;
}

export interface Request {
  readonly job: keyof Jobs;
  readonly given: unknown;
}

const isBoardFile = (text: string): boolean =>
  /^\s*\{\s*"format"\s*:\s*"mazewalk-/.test(text) ||
  (text.trimStart().startsWith('{') && text.includes('"mazewalk-board"'));

function newJobs(): Jobs {
  let source: Source;
  return {
    open(input) {
      source = sourceOf(input);
      return isBoardFile(source.text) ? withIds(readBoard(source.text)) : undefined;
    },
    readFirst: (as) => readFirst(source, as),
    readWith(settings) {
      const read = attempt(() => importBoard(source, settings));
      return { read: read instanceof InputError ? withoutOptions(read, true) : read };
    },
    legend: (settings) => legendOf(source, settings).slice(0, MOST_SYMBOLS_LISTED),
    readTypedBoard,
    exportMaze,
  };
}

/** Gives the function that answers each request. A job that refuses its input answers with the refusal. */
export function answerer(
  send: (answer: unknown, buffers: ArrayBuffer[]) => void,
): (request: Request) => Promise<void> {
  const jobs = newJobs();
  return async ({ job, given }) => {
    const values = (await fromData(given)) as unknown[];
    const answer = attempt(() => Reflect.apply(jobs[job], undefined, values));
    const buffers: ArrayBuffer[] = [];
    send(toData(answer, buffers), buffers);
  };
}

function readFirst(source: Source, as?: FileKind): FirstReading {
  const read = attempt(() => importBoard(source, { as }));
  if (read instanceof ReadingQuestion) {
    const [kind, ...others] = new Set(read.readings.map(({ board }) => board.kind));
    return { read: { readings: read.readings }, kind: others.length > 0 ? undefined : kind };
  }
  if (!(read instanceof InputError)) return { read, kind: read.board.kind };
  return { read: withoutOptions(read, true), kind: as ?? kindRefusing(source, read) };
}

/** The kind of the format that gave this refusal. A maze with a stray symbol may fit no format well. */
function kindRefusing(source: Source, refusal: InputError): WorldKind | undefined {
  const [likeliest] = likeliestKinds(source);
  if (likeliest) return likeliest;
  const read = attempt(() => importBoard(source, { as: 'maze' }));
  const isSame = read instanceof InputError && keyOf(read.text) === keyOf(refusal.text);
  return isSame ? 'maze' : undefined;
}
