// Reads the text of "Edit as text", which may have been replaced by a board of the other kind.
import { attempt, InputError } from '../../core/input-error.ts';
import type { Reading, Settings } from '../../importers/importer.ts';
import { importBoard, likeliestKinds } from '../../importers/index.ts';
import { ReadingQuestion } from '../../importers/question.ts';
import { Source } from '../../importers/source.ts';
import type { WorldKind } from '../../worlds/world.ts';
import { editorOf } from './definitions.ts';
import { Question } from './question.svelte.ts';
import { withoutOptions } from './maze/without-options.ts';
import { refusePuzzle } from './puzzle/refuse-puzzle.ts';

interface Editing {
  readonly kind: WorldKind;
  /** What the text of the edited board cannot say. */
  readonly settings?: Settings;
  /** The reading that the user has chosen for this text. */
  readonly chosen?: Reading;
}

/** A question comes with a `fault` if the text is also the edited kind of board, with a mistake in it. */
type Outcome = Reading | { readonly question: Question; readonly fault?: InputError };

export function readTypedBoard(text: string, { kind, settings, chosen }: Editing): Outcome {
  const source = new Source(text);
  const readAs = (as: string, choice?: Settings): Reading | InputError =>
    attempt(() =>
      importBoard(source, {
        ...(as === kind && settings),
        ...choice,
        as: as as Settings['as'],
      }),
    );
  if (chosen) return outcomeOf(readAs(chosen.board.kind, chosen.choice));
  if (editorOf(kind)!.text.ownSymbols?.test(text)) return outcomeOf(readAs(kind));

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
  if (open instanceof InputError) return outcomeOf(open);
  // A board whose text cannot say everything is read again, with the settings.
  return outcomeOf(editorOf(open.board.kind)?.text.marksEnds ? readAs(open.board.kind) : open);
}

function outcomeOf(read: Reading | InputError): Outcome {
  if (read instanceof ReadingQuestion) return { question: new Question(read.readings) };
  if (read instanceof InputError) throw withoutOptions(read);
  return refusePuzzle(read);
}
