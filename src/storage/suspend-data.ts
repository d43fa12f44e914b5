// What a learning platform keeps of a student's work: `mw1.ATTEMPT.BROWSER.TICKS.ANSWERS.CHECKSUM`.
// Ticks have a fixed width, so the build knows that they fit. Answers take the room that is left.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { LANGUAGES, type Program } from '../programs/job.ts';
import type { Answers, TaskKind } from './answers.ts';
import { fromBase64Url, toBase64Url } from './base64-url.ts';
import { checksum } from './link-hash.ts';
import { fits, type Mark } from './progress.ts';
import { whole } from './versioned.ts';

const MOST_CHARACTERS = 4096;
const VERSION = 1;
const [KEY_WIDTH, STATE_WIDTH] = [7, 3];
/** The version, two ids of up to 13 characters, the checksum, the dots and an empty list of answers. */
const OTHER_CHARACTERS = 48;
export const MOST_TASKS = Math.floor(
  (MOST_CHARACTERS - OTHER_CHARACTERS) / (KEY_WIDTH + STATE_WIDTH),
);
export const MOST_POINTS = 36 ** STATE_WIDTH / 2 - 2;

export interface CourseTask {
  /** Its lesson's slug and its anchor, as in `bfs/check-memory`. */
  readonly name: string;
  /** A lesson that sets no tasks has one with no kind, which is to read it. */
  readonly kind?: TaskKind;
  readonly max: number;
  /** The checksum of what it asks now. */
  readonly base?: string;
}

/** A student's work, by the names of its tasks. */
export interface Work {
  /** The latest is last. */
  readonly done: readonly string[];
  readonly marks: Readonly<Record<string, Mark>>;
  /** The code in each exercise's editor. The language on show is last. */
  readonly drafts: Readonly<Record<string, readonly Program[]>>;
}

export interface Suspended extends Work {
  /** Names this attempt at the course, on every computer. */
  readonly attempt: string;
  /** Names the browser that wrote it. */
  readonly browser: string;
}

/** It depends on the name alone, so that tasks can be added and moved. */
export const taskKey = (name: string): string => checksum(name).padStart(KEY_WIDTH, '0');

/** Whether a mark counts for a task as the author has it now. */
export function isFor({ name, kind, max, base }: CourseTask, mark: Mark): boolean {
  if (!kind || kind !== (mark.answers?.kind ?? kind)) return false;
  return fits(mark, { anchor: name, kind, max, base });
}

const [index, base, nodes] = [whole(0), v.string(), v.array(whole(0))];
const firstTries = v.array(v.union([whole(0), v.literal('shown'), v.null()]));
/** Each row begins with its task's place among the ticks. */
const Rows = v.array(
  v.union([
    v.tuple([index, v.literal('prediction'), base, firstTries]),
    v.tuple([index, v.literal('check'), base, nodes]),
    v.tuple([index, v.literal('challenge'), base, nodes, v.boolean()]),
    v.tuple([index, v.literal('exercise'), v.picklist(LANGUAGES), v.string()]),
    v.tuple([index, v.literal('asked'), base]),
    v.tuple([index, v.literal('draft'), v.picklist(LANGUAGES), v.string()]),
  ]),
);
type Row = v.InferOutput<typeof Rows>[number];

/** `codeLeftOut` names the exercises for whose code there was no room. */
export function writeSuspendData(
  suspended: Suspended,
  tasks: readonly CourseTask[],
): { text: string; codeLeftOut: string[] } {
  const { attempt, browser, done, marks, drafts } = suspended;
  const known = new Set(tasks.map(({ name }) => name));
  const names = [...new Set([...done, ...Object.keys(marks), ...Object.keys(drafts)])].filter(
    (name) => known.has(name),
  );
  const ticks = names.map((name) => taskKey(name) + stateOf(done.includes(name), marks[name]));
  const head = `mw${VERSION}.${attempt}.${browser}.${ticks.join('')}`;
  const textWith = (rows: readonly Row[]): string => {
    const body = `${head}.${toBase64Url(deflateSync(strToU8(JSON.stringify(rows)), { level: 9 }))}`;
    return `${body}.${checksum(body)}`;
  };
  const hasRoom = (rows: readonly Row[]): boolean => textWith(rows).length <= MOST_CHARACTERS;

  const kept: Row[] = [];
  const codeLeftOut = new Set<string>();
  for (const tier of tiersOf(names, suspended)) {
    if (hasRoom([...kept, ...tier.flat()])) kept.push(...tier.flat());
    else
      for (const rows of tier) {
        const [[at, kind]] = rows;
        if (hasRoom([...kept, ...rows])) kept.push(...rows);
        else if (kind === 'draft' || kind === 'exercise') codeLeftOut.add(names[at]);
      }
  }
  return { text: textWith(kept), codeLeftOut: [...codeLeftOut] };
}

/** A score without its answers is final. So a challenge that can still be won must not have one. */
function stateOf(isDone: boolean, mark: Mark | undefined): string {
  const isOpen = mark?.answers?.kind === 'challenge' && !mark.answers.wasShown && mark.score === 0;
  const score = mark && !isOpen ? Math.min(mark.score, MOST_POINTS) + 1 : 0;
  return (score * 2 + Number(isDone)).toString(36).padStart(STATE_WIDTH, '0');
}

/** The rows of each task, which stay together, in the order in which they get room. */
function tiersOf(names: readonly string[], { done, marks, drafts }: Work): Row[][][] {
  const [tries, asked, boards, code]: Row[][][] = [[], [], [], []];
  // What is unfinished needs its answers most, and after that the latest work.
  const places = [...names.keys()].reverse();
  places.sort((a, b) => Number(done.includes(names[a])) - Number(done.includes(names[b])));
  for (const at of places) {
    const { answers, base } = marks[names[at]] ?? {};
    // Apart from the code, so that it is kept where the code does not fit.
    if (base) asked.push([[at, 'asked', base]]);
    const programs = (drafts[names[at]] ?? []).map(({ language, source }): Row => [
      at,
      'draft',
      language,
      source,
    ]);
    if (answers?.kind === 'exercise')
      programs.push([at, answers.kind, answers.language, answers.source]);
    else if (answers?.kind === 'challenge')
      boards.push([[at, answers.kind, answers.base, [...answers.changes], answers.wasShown]]);
    else if (answers) tries.push([[at, answers.kind, answers.base, answers.tries] as Row]);
    if (programs.length > 0) code.push(programs);
  }
  return [tries, asked, boards, code];
}

/** Gives nothing if the text is damaged or another product's. Tasks that the course no longer has are left out. */
export function readSuspendData(
  text: string,
  tasks: readonly CourseTask[],
): Suspended | 'newer' | undefined {
  if (Number(/^mw(\d+)\./.exec(text)?.[1]) > VERSION) return 'newer';
  const [, body, attempt, browser, ticks, packed, sum] =
    /^(mw1\.(\w+)\.(\w+)\.(\w*)\.([\w-]+))\.(\w+)$/.exec(text.trim()) ?? [];
  const rows = body && sum === checksum(body) ? rowsIn(packed) : undefined;
  if (!rows) return undefined;

  const byKey = new Map(tasks.map((task) => [taskKey(task.name), task]));
  const done: string[] = [];
  const marks: Record<string, Mark> = {};
  const drafts: Record<string, Program[]> = {};
  const entries = ticks.match(new RegExp(`.{${KEY_WIDTH + STATE_WIDTH}}`, 'g')) ?? [];
  for (const [at, entry] of entries.entries()) {
    const task = byKey.get(entry.slice(0, KEY_WIDTH));
    if (!task) continue;
    const { name, max } = task;
    const state = parseInt(entry.slice(KEY_WIDTH), 36);
    const score = Math.min(Math.max((state >> 1) - 1, 0), max);
    if (state % 2 === 1) done.push(name);
    if (state > 1) marks[name] = { score, max };
    for (const row of rows.filter(([place]) => place === at)) {
      if (row[1] === 'draft') (drafts[name] ??= []).push({ language: row[2], source: row[3] });
      else if (row[1] === 'asked') marks[name] = { ...marks[name], score, max, base: row[2] };
      else marks[name] = { ...marks[name], score, max, answers: answersIn(row) };
    }
    if (marks[name] && !isFor(task, marks[name])) delete marks[name];
  }
  return { attempt, browser, done, marks, drafts };
}

function rowsIn(packed: string): Row[] | undefined {
  try {
    return v.parse(Rows, JSON.parse(strFromU8(inflateSync(fromBase64Url(packed)))));
  } catch {
    return undefined;
  }
}

function answersIn(row: Exclude<Row, [number, 'asked', string]>): Answers {
  switch (row[1]) {
    case 'prediction':
      return { kind: row[1], base: row[2], tries: row[3] };
    case 'check':
      return { kind: row[1], base: row[2], tries: row[3] };
    case 'challenge':
      return { kind: row[1], base: row[2], changes: row[3], wasShown: row[4] };
    default:
      return { kind: 'exercise', language: row[2], source: row[3] };
  }
}
