// Reads the text of "Edit as text", which may have been replaced by a board of the other kind.
import { attempt, InputError } from '../../core/input-error.ts';
import type { MazeSettings, Reading, Settings } from '../../importers/importer.ts';
import { importBoard, likeliestKinds } from '../../importers/index.ts';
import { ReadingQuestion } from '../../importers/question.ts';
import { Source } from '../../importers/source.ts';
import { Question } from './question.svelte.ts';
import { refusePuzzle, withoutOptions } from './refusals.ts';

/** The symbols that the editor writes a maze of blocks with. */
const OWN_MAZE = /^[#.SG2-9\r\n]*$/;

interface Editing {
  readonly kind: 'maze' | 'graph';
  /** What the text of a maze cannot say. */
  readonly mazeSettings?: MazeSettings;
  /** The reading that the user has chosen for this text. */
  readonly chosen?: Reading;
}

/** A question comes with a `fault` if the text is also the edited kind of board, with a mistake in it. */
type Outcome = Reading | { readonly question: Question; readonly fault?: InputError };

export function readTypedBoard(text: string, { kind, mazeSettings, chosen }: Editing): Outcome {
  const source = new Source(text);
  const readAs = (as: string, choice?: Settings): Reading | InputError =>
    attempt(() =>
      importBoard(source, {
        ...(as === 'maze' && mazeSettings),
        ...choice,
        as: as as Settings['as'],
      }),
    );
  if (chosen) return outcomeOf(readAs(chosen.board.kind, chosen.choice));
  if (kind === 'maze' && OWN_MAZE.test(text)) return outcomeOf(readAs(kind));

  const open = attempt(() => importBoard(source));
  const readings =
    open instanceof ReadingQuestion ? open.readings : open instanceof InputError ? [] : [open];
  const likeliest = likeliestKinds(source);
  const mayBeEdited = likeliest.length === 0 || likeliest.includes(kind);
  const isOffered = readings.some(({ board }) => board.kind === kind);
  if (mayBeEdited && !isOffered) {
    const edited = readAs(kind);
    if (readings.length === 0 || !(edited instanceof InputError)) return outcomeOf(edited);
    return { question: new Question(readings), fault: withoutOptions(edited) };
  }
  // A maze is read again, with what its text cannot say.
  return outcomeOf(
    open instanceof InputError || open.board.kind !== 'maze' ? open : readAs('maze'),
  );
}

function outcomeOf(read: Reading | InputError): Outcome {
  if (read instanceof ReadingQuestion) return { question: new Question(read.readings) };
  if (read instanceof InputError) throw withoutOptions(read);
  return refusePuzzle(read);
}
