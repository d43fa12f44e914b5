import * as v from 'valibot';
import { readVersioned, writeVersioned } from './versioned.ts';

const DRAFT = {
  id: 'mazewalk-draft',
  noun: 'draft',
  version: 1,
  schema: v.object({
    text: v.string(),
    /** The checksum of the text of the board that it was typed for. */
    base: v.string(),
  }),
};

/** What was typed in "Edit as text" and has not been applied. */
export type Draft = v.InferOutput<typeof DRAFT.schema>;

export const readDraft = (text: string): Draft => readVersioned(DRAFT, text);
export const writeDraft = (draft: Draft): string => writeVersioned(DRAFT, draft);
