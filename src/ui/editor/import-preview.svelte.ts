import { attempt, InputError } from '../../core/input-error.ts';
import type { EdgeDirection, FileKind, Reading, Settings } from '../../importers/importer.ts';
import { importBoard, likeliestKinds } from '../../importers/index.ts';
import { legendOf } from '../../importers/mazes/legend.ts';
import type { Role } from '../../importers/mazes/raw-maze.ts';
import { ReadingQuestion } from '../../importers/question.ts';
import type { Source } from '../../importers/source.ts';
import { keyOf, type Value } from '../../locales/message.ts';
import type { WorldKind } from '../../worlds/world.ts';
import { EDITABLE_KINDS, editorOf } from './definitions.ts';
import { Question } from './question.svelte.ts';
import { withoutOptions } from './maze/without-options.ts';
import { refusePuzzle } from './puzzle/refuse-puzzle.ts';

const MOST_SYMBOLS_LISTED = 24;

/** How a file reads before any answer. */
interface First {
  readonly read: Reading | Question | InputError;
  readonly kind: WorldKind | undefined;
}

/** A file that is being opened: how it is read, and what the user has chosen so far. */
export class ImportPreview {
  readonly name: Value;
  readonly #source: Source;
  #first: First;
  #direction: EdgeDirection | undefined = $state();
  /** A legend belongs to the reading that it was made for. */
  #edited: { reading: unknown; legend: Settings['legend'] } | undefined = $state.raw();

  readonly question = $derived.by(() => {
    const { read } = this.#first;
    return read instanceof Question ? read : undefined;
  });

  /** The reading that the direction switch and the legend change. */
  readonly #base = $derived.by(() => {
    const { read } = this.#first;
    return read instanceof Question ? read.reading : read;
  });
  readonly #choice = $derived(this.#base instanceof InputError ? {} : this.#base?.choice);
  readonly #legend = $derived(
    this.#edited?.reading === this.#base ? this.#edited?.legend : undefined,
  );

  /** Undefined while it may be either. */
  readonly kind: WorldKind | undefined = $derived.by(
    () => this.question?.reading?.board.kind ?? this.#first.kind,
  );

  /** Undefined until the question is answered. */
  readonly result: Reading | InputError | undefined = $derived.by(() => {
    const [base, legend] = [this.#base, this.#legend];
    const direction = editorOf(this.kind)?.directionsIn ? this.#givenDirection : undefined;
    if (!base) return undefined;
    const settings = { ...this.#choice, as: this.kind as Settings['as'], direction, legend };
    const isChanged = legend || direction !== this.#choice?.direction;
    const read = isChanged ? attempt(() => importBoard(this.#source, settings)) : base;
    return read instanceof InputError
      ? withoutOptions(read, true)
      : attempt(() => refusePuzzle(read));
  });

  readonly legend = $derived.by(() => {
    if (!editorOf(this.kind)?.Legend || !this.#base) return [];
    const entries = legendOf(this.#source, { ...this.#choice, legend: this.#legend });
    return entries.slice(0, MOST_SYMBOLS_LISTED);
  });

  constructor(name: Value, source: Source) {
    this.name = name;
    this.#source = source;
    this.#first = $state.raw(readFirst(source));
  }

  get hasOwnLegend(): boolean {
    return this.#legend !== undefined;
  }

  get #givenDirection(): EdgeDirection | undefined {
    return this.question ? this.question.direction : this.#direction;
  }

  /** What the switch shows. Undefined if the edges run as the file has them, and not all alike. */
  get direction(): EdgeDirection | undefined {
    const ways = this.#waysInFile;
    return this.#givenDirection ?? (ways.length === 1 ? ways[0] : undefined);
  }

  set direction(direction: EdgeDirection | undefined) {
    if (this.question) this.question.answer({ direction });
    else this.#direction = direction;
  }

  /** Whether the file itself has edges of both sorts, which neither side of the switch gives. */
  get isMixed(): boolean {
    return this.#waysInFile.length > 1 && !this.#choice?.direction;
  }

  get #waysInFile(): EdgeDirection[] {
    const board = this.#base instanceof InputError ? undefined : this.#base?.board;
    return editorOf(board?.kind)?.directionsIn?.(board!) ?? [];
  }

  readAs(kind: FileKind): void {
    if (kind === this.kind) return;
    this.#first = readFirst(this.#source, kind);
    this.#direction = undefined;
  }

  /** The others keep their meanings, except that an earlier start becomes floor, and floor swaps with wall. */
  assign(chosen: string, role: Role | number): void {
    const old = this.legend.find(({ symbol }) => symbol === chosen)!.meaning;
    const holders = (meaning: unknown): number =>
      this.legend.filter((each) => each.meaning === meaning).length;
    const swaps =
      holders(old) === 1 && holders(role) === 1 && [old, role].sort().join() === 'floor,wall';
    const entries = this.legend.map(({ symbol, meaning }) => {
      if (symbol === chosen) return [symbol, role] as const;
      if (meaning !== role) return [symbol, meaning] as const;
      return [symbol, role === 'start' ? 'floor' : swaps ? old : meaning] as const;
    });
    const legend = entries.filter(
      (entry): entry is [string, Role | number] => entry[1] !== undefined,
    );
    this.#edited = { reading: this.#base, legend };
  }
}

function readFirst(source: Source, as?: Settings['as']): First {
  const read = attempt(() => importBoard(source, { as }));
  if (read instanceof ReadingQuestion) {
    const [kind, ...others] = new Set(read.readings.map(({ board }) => board.kind));
    return { read: new Question(read.readings), kind: others.length > 0 ? undefined : kind };
  }
  const kind = read instanceof InputError ? (as ?? kindRefusing(source, read)) : read.board.kind;
  return { read, kind };
}

/** The kind of the format that gave this refusal. A maze with a stray symbol may fit no format well. */
function kindRefusing(source: Source, refusal: InputError): WorldKind | undefined {
  const [likeliest] = likeliestKinds(source);
  if (likeliest) return likeliest;
  return EDITABLE_KINDS.filter((kind) => editorOf(kind)!.Legend).find((as) => {
    const read = attempt(() => importBoard(source, { as }));
    return read instanceof InputError && keyOf(read.text) === keyOf(refusal.text);
  });
}
