// Reads the text of "Edit as text", which may have been replaced by a board of the other kind.
import { attempt, InputError } from '../../../core/input-error.ts';
import type { Choice, Reading, Settings } from '../../../importers/importer.ts';
import { importBoard, likeliestKinds } from '../../../importers/index.ts';
import { ReadingQuestion } from '../../../importers/question.ts';
import { Source } from '../../../importers/source.ts';
import type { WorldKind } from '../../../worlds/world.ts';
import { withoutOptions } from '../maze/without-options.ts';

interface Editing {
  readonly kind: WorldKind;
  /** What the text of the edited board cannot say. */
  readonly settings?: Settings;
  /** The reading that the user has chosen for this text. */
  readonly chosen?: Choice;
  /** The text has only the symbols of the edited kind, so it is that kind whatever else it could be. */
  readonly isOwn?: boolean;
  /** The kinds whose text cannot say everything, which are read with the settings. */
  readonly needSettings: readonly WorldKind[];
}

/** A question comes with a `fault` if the text is also the edited kind of board, with a mistake in it. */
type Outcome = Reading | { readonly readings: readonly Reading[]; readonly fault?: InputError };

export function readTypedBoard(text: string, editing: Editing): Outcome {
  const { kind, settings, chosen, isOwn, needSettings } = editing;
  const source = new Source(text);
  const readAs = (as: string, choice?: Settings): Reading | InputError =>
    attempt(() =>
      importBoard(source, {
        ...(as === kind && settings),
        ...choice,
        as: as as Settings['as'],
      }),
    );
  if (chosen) return outcomeOf(readAs(chosen.as!, chosen));
  if (isOwn) return outcomeOf(readAs(kind));

  const open = attempt(() => importBoard(source));
  const readings =
    open instanceof ReadingQuestion ? open.readings : open instanceof InputError ? [] : [open];
  const likeliest = likeliestKinds(source);
  const mayBeEdited = likeliest.length === 0 || likeliest.includes(kind);
  const isOffered = readings.some(({ board }) => board.kind === kind);
  if (mayBeEdited && !isOffered) {
    const edited = readAs(kind);
    if (readings.length === 0 || !(edited instanceof InputError)) return outcomeOf(edited);
    return { readings, fault: withoutOptions(edited) };
  }
  if (open instanceof InputError) return outcomeOf(open);
  return outcomeOf(needSettings.includes(open.board.kind) ? readAs(open.board.kind) : open);
}

function outcomeOf(read: Reading | InputError): Outcome {
  if (read instanceof ReadingQuestion) return { readings: read.readings };
  if (read instanceof InputError) throw withoutOptions(read);
  return read;
}
