import { attempt, type InputError } from '../../core/input-error.ts';
import { readWorld } from '../../formats/world.ts';
import type { Settings } from '../../importers/importer.ts';
import { legendOf } from '../../importers/mazes/maze.ts';
import type { Role } from '../../importers/mazes/sheet.ts';
import type { Source } from '../../importers/source.ts';
import type { Graph } from '../../worlds/graph.ts';
import type { Grid } from '../../worlds/grid.ts';

const MOST_SYMBOLS_LISTED = 24;

/** A file on its way to the playground: how it reads, and what the user has said about its symbols. */
export class Opening {
  readonly name: string;
  kind: 'maze' | 'graph';
  #chosen: Settings['legend'] = $state.raw();
  readonly #source: Source;

  readonly result = $derived.by(() =>
    attempt(() => readWorld(this.kind, this.#source, { legend: this.#chosen })),
  ) as { board: Grid | Graph; notes: string[] } | InputError;

  readonly legend = $derived.by(() =>
    this.kind === 'graph'
      ? []
      : legendOf(this.#source, { legend: this.#chosen }).slice(0, MOST_SYMBOLS_LISTED),
  );

  constructor(name: string, source: Source, kind: 'maze' | 'graph') {
    this.name = name;
    this.kind = $state(kind);
    this.#source = source;
  }

  /** The others keep their meanings, but for a start that gives way, and a floor that swaps with the wall. */
  choose(chosen: string, role: Role): void {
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
    this.#chosen = entries.filter(
      (entry): entry is [string, Role | number] => entry[1] !== undefined,
    );
  }
}
