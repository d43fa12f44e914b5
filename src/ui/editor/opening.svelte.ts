import { attempt, InputError } from '../../core/input-error.ts';
import type { EdgeDirection, Reading, Settings } from '../../importers/importer.ts';
import { importBoard, likeliestKinds } from '../../importers/index.ts';
import { legendOf } from '../../importers/mazes/maze.ts';
import { BLANK, ROLES, type Role } from '../../importers/mazes/sheet.ts';
import { describeSymbol } from '../../importers/mazes/symbols.ts';
import { ReadingQuestion } from '../../importers/question.ts';
import type { Source } from '../../importers/source.ts';
import { textOf } from '../../locales/format.ts';
import type { Graph } from '../../worlds/graph/graph.ts';
import type { Grid } from '../../worlds/maze/grid.ts';
import type { World, WorldKind } from '../../worlds/world.ts';
import { Question } from './question.svelte.ts';
import { refusePuzzle, withoutOptions } from './refusals.ts';

const MOST_SYMBOLS_LISTED = 24;

/** How a file reads before any answer. */
interface First {
  readonly read: Reading | Question | InputError;
  readonly kind: WorldKind | undefined;
}

/** A file on its way to the playground: how it reads, and what the user has said about it. */
export class Opening {
  readonly name: string;
  /** What a symbol can be made to mean. A number is a cost. */
  readonly meanings = [...ROLES, 2, 3, 4, 5, 6, 7, 8, 9];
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
  readonly result: Reading<Grid | Graph> | InputError | undefined = $derived.by(() => {
    const [base, legend] = [this.#base, this.#legend];
    const direction = this.kind === 'graph' ? this.#givenDirection : undefined;
    if (!base) return undefined;
    const settings = { ...this.#choice, as: this.kind as Settings['as'], direction, legend };
    const isChanged = legend || direction !== this.#choice?.direction;
    const read = isChanged ? attempt(() => importBoard(this.#source, settings)) : base;
    return read instanceof InputError
      ? withoutOptions(read, true)
      : attempt(() => refusePuzzle(read));
  });

  readonly legend = $derived.by(() =>
    this.kind === 'maze' && this.#base
      ? legendOf(this.#source, { ...this.#choice, legend: this.#legend })
          .slice(0, MOST_SYMBOLS_LISTED)
          .map((entry) => ({ ...entry, label: labelOf(entry.symbol) }))
      : [],
  );

  constructor(name: string, source: Source) {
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
    return this.#base instanceof InputError ? [] : directionsIn(this.#base?.board);
  }

  readAs(kind: 'maze' | 'graph'): void {
    if (kind === this.kind) return;
    this.#first = readFirst(this.#source, kind);
    this.#direction = undefined;
  }

  /** The others keep their meanings, but for a start that gives way, and a floor that swaps with the wall. */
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
  const asMaze = attempt(() => importBoard(source, { as: 'maze' }));
  return asMaze instanceof InputError && asMaze.message === refusal.message ? 'maze' : undefined;
}

function directionsIn(board: World | undefined): EdgeDirection[] {
  const links = board?.kind === 'graph' ? board.links.filter(({ from, to }) => from !== to) : [];
  return [
    ...(links.some(({ isOneWay }) => isOneWay) ? ['one-way' as const] : []),
    ...(links.some(({ isOneWay }) => !isOneWay) ? ['both-ways' as const] : []),
  ];
}

function labelOf(symbol: string): string {
  return symbol === BLANK ? 'blank' : textOf(describeSymbol(symbol, false));
}
