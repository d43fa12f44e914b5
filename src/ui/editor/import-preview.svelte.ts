import { attempt, InputError } from '../../core/input-error.ts';
import type { EdgeDirection, FileKind, Reading, Settings } from '../../importers/importer.ts';
import type { LegendEntry } from '../../importers/mazes/legend.ts';
import type { Role } from '../../importers/mazes/raw-maze.ts';
import type { Value } from '../../locales/message.ts';
import type { WorldKind } from '../../worlds/world.ts';
import { editorOf } from './definitions.ts';
import { refusePuzzle } from './puzzle/refuse-puzzle.ts';
import { Question } from './question.svelte.ts';
import type { Reader } from './reading/reader.ts';

type Result = Reading | InputError | undefined;

/** How a file reads before any answer. */
interface First {
  readonly read: Result | Question;
  readonly kind: WorldKind | undefined;
}

const resultOf = (read: Result): Result =>
  read && 'board' in read ? attempt(() => refusePuzzle(read)) : read;

/** A file that is being opened: how it is read, and what the user has chosen so far. */
export class ImportPreview {
  readonly name: Value;
  /** Undefined until the question is answered. */
  result: Result = $state.raw();
  legend: LegendEntry[] = $state.raw([]);
  /** Set while `result` and `legend` may be behind the user's choices. */
  updating: Promise<void> | undefined = $state.raw();
  readonly #reader: Reader;
  #first: First = $state.raw({ read: undefined, kind: undefined });
  /** The kind that the file is yet to be read as. */
  #wanted: { readonly as?: FileKind } | undefined = $state.raw({});
  #hasChanged = false;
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
    () => this.#wanted?.as ?? this.question?.reading?.board.kind ?? this.#first.kind,
  );

  /** The reader has opened the file, and is closed with the preview. */
  static async read(name: Value, reader: Reader): Promise<ImportPreview> {
    const preview = new ImportPreview(name, reader);
    await preview.#catchUp();
    return preview;
  }

  private constructor(name: Value, reader: Reader) {
    this.name = name;
    this.#reader = reader;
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
    this.#update();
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
    this.#wanted = { as: kind };
    this.#direction = undefined;
    this.#update();
  }

  /** The others keep their meanings, except that an earlier start becomes floor, and floor swaps with wall. */
  assign(chosen: string, role: Role | number): void {
    const old = this.legend.find(({ symbol }) => symbol === chosen)!.meaning;
    const holders = (meaning: unknown): number =>
      this.legend.filter((each) => each.meaning === meaning).length;
    const swaps =
      holders(old) === 1 && holders(role) === 1 && [old, role].sort().join() === 'floor,wall';
    const meaningOf = ({ symbol, meaning }: LegendEntry): LegendEntry['meaning'] => {
      if (symbol === chosen) return role;
      if (meaning !== role) return meaning;
      return role === 'start' ? 'floor' : swaps ? old : meaning;
    };
    // Another choice may come before the file has been read again.
    this.legend = this.legend.map((entry) => ({ ...entry, meaning: meaningOf(entry) }));
    const legend = this.legend.flatMap(({ symbol, meaning }) =>
      meaning === undefined ? [] : [[symbol, meaning] as const],
    );
    this.#edited = { reading: this.#base, legend };
    this.#update();
  }

  close(): void {
    this.#reader.close();
  }

  #update(): void {
    this.#hasChanged = true;
    if (!this.#wanted && !this.#changedSettings) this.result = resultOf(this.#base);
    this.updating ??= this.#catchUp()
      .catch((error) => {
        if (!(error instanceof InputError)) throw error;
        this.result = error;
      })
      .finally(() => (this.updating = undefined));
  }

  /** Reads until the answer is for the latest choices. One for earlier choices is never shown. */
  async #catchUp(): Promise<void> {
    let shown: [Result, LegendEntry[]];
    do {
      while (this.#wanted) await this.#readFirst();
      this.#hasChanged = false;
      shown = await Promise.all([this.#readResult(), this.#readLegend()]);
    } while (this.#hasChanged);
    [this.result, this.legend] = shown;
  }

  async #readFirst(): Promise<void> {
    const wanted = this.#wanted!;
    const { read, kind } = await this.#reader.run('readFirst', wanted.as);
    if (wanted !== this.#wanted) return;
    const question = 'readings' in read ? new Question(read.readings, () => this.#update()) : read;
    this.#first = { read: question, kind };
    this.#wanted = this.result = undefined;
    this.legend = [];
  }

  /** Undefined if the user has changed nothing in the base reading. */
  get #changedSettings(): Settings | undefined {
    const legend = this.#legend;
    const direction = editorOf(this.kind)?.directionsIn ? this.#givenDirection : undefined;
    if (!this.#base || (!legend && direction === this.#choice?.direction)) return undefined;
    return { ...this.#choice, as: this.kind as Settings['as'], direction, legend };
  }

  async #readResult(): Promise<Result> {
    const settings = this.#changedSettings;
    return resultOf(settings ? (await this.#reader.run('readWith', settings)).read : this.#base);
  }

  async #readLegend(): Promise<LegendEntry[]> {
    if (!editorOf(this.kind)?.Legend || !this.#base) return [];
    return this.#reader.run('legend', { ...this.#choice, legend: this.#legend });
  }
}
