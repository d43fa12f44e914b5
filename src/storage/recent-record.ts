import * as v from 'valibot';
import { storedFormat } from './versioned.ts';

/**
 * `made` is work that exists nowhere else. `generated` came from a seed or a file and has not been
 * edited. `starter` is what a page offers by itself, and gets no record until it is changed.
 */
const ORIGINS = ['made', 'generated', 'starter'] as const;
export type Origin = (typeof ORIGINS)[number];

const RECORD = storedFormat('mazewalk-recent', 1, 'savedItem', {
  id: v.string(),
  /** Changes with each edit, so that a tab can tell whether another tab has edited the record. */
  revision: v.string(),
  time: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  origin: v.picklist(ORIGINS),
  label: v.string(),
  kind: v.optional(v.string()),
  /** A new tab does not open with it. */
  listOnly: v.optional(v.boolean()),
  /** Only in a tab's own copy: the tab edited this work, and did not merely open it. */
  editedHere: v.optional(v.boolean()),
  /** The work, in its own versioned format. */
  text: v.string(),
});

export type RecentRecord = Readonly<ReturnType<typeof RECORD.read>>;

export const { read: readRecentRecord, write: writeRecentRecord } = RECORD;
