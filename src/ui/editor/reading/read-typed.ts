import type { InputError } from '../../../core/input-error.ts';
import type { Reading, Settings } from '../../../importers/importer.ts';
import type { WorldKind } from '../../../worlds/world.ts';
import { EDITABLE_KINDS, editorOf } from '../definitions.ts';
import { refusePuzzle } from '../puzzle/refuse-puzzle.ts';
import { Question } from '../question.svelte.ts';
import type { Reader } from './reader.ts';

interface Editing {
  readonly kind: WorldKind;
  readonly settings?: Settings;
  readonly chosen?: Reading;
}

/** The page's side of `readTypedBoard`. The worker has no editors, so it is told what they know. */
export async function readTyped(
  reader: Reader,
  text: string,
  { kind, settings, chosen }: Editing,
): Promise<Reading | { readonly question: Question; readonly fault?: InputError }> {
  const outcome = await reader.run('readTypedBoard', text, {
    kind,
    settings,
    chosen: chosen && { ...chosen.choice, as: chosen.board.kind as Settings['as'] },
    isOwn: editorOf(kind)!.text.ownSymbols?.test(text),
    needSettings: EDITABLE_KINDS.filter((each) => editorOf(each)!.text.marksEnds),
  });
  if ('board' in outcome) return refusePuzzle(outcome);
  return { question: new Question(outcome.readings), fault: outcome.fault };
}
