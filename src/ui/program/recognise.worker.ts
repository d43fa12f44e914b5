// Recognises the search in a long trace, away from the page.
import { Execution } from '../../programs/execution.ts';
import { recognise } from '../../programs/recognise/recognise.ts';
import type { Hints, SearchChange } from '../../programs/recognise/recognition.ts';
import type { ProgramEnding } from '../../programs/trace.ts';
import { endsOfWork } from '../../timeline/programs/visit-work.ts';
import { toData } from '../editor/reading/sending.ts';

/** The events come first, in parts, as JSON text. */
export type Request = string | { ending: ProgramEnding; hints: Hints; source: string };
/** The changes come first, in parts. `recognition` is as `toData` gives it. */
export type Answer = SearchChange[] | { recognition: unknown; workEnds: Int32Array };

/** The page unpacks each message in one task. */
const CHANGES_AT_A_TIME = 4000;

const parts: string[] = [];
const send = (answer: Answer): void => postMessage(answer);

onmessage = ({ data }: MessageEvent<Request>) => {
  if (typeof data === 'string') return void parts.push(data);
  const execution = new Execution({ events: [], ending: data.ending });
  for (const part of parts.splice(0)) execution.add(JSON.parse(part));
  const { search, ...rest } = recognise(execution, data.hints, data.source);
  const { changes = [] } = search ?? {};
  const workEnds = Int32Array.from(endsOfWork(execution, changes));
  for (let from = 0; from < changes.length; from += CHANGES_AT_A_TIME)
    send(changes.slice(from, from + CHANGES_AT_A_TIME));
  send({
    recognition: toData({ ...rest, search: search && { ...search, changes: [] } }),
    workEnds,
  });
};
