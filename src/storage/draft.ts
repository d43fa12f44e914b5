import * as v from 'valibot';
import { storedFormat } from './versioned.ts';

const DRAFT = storedFormat('mazewalk-draft', 1, 'draft', {
  text: v.string(),
  /** The checksum of the text of the board that it was typed for. */
  base: v.string(),
});

/** What was typed in "Edit as text" and has not been applied. */
export type Draft = ReturnType<typeof DRAFT.read>;

export const { read: readDraft, write: writeDraft } = DRAFT;
