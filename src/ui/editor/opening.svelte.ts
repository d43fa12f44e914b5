import { InputError } from '../../core/input-error.ts';
import { mazeIn, meaningsIn, type Reading } from '../../formats/maze.ts';
import { countsIn, type Role } from '../../formats/mazes/sheet.ts';
import { surveyMaze, type Survey } from '../../formats/mazes/survey.ts';
import { readWorld } from '../../formats/world.ts';
import type { Graph } from '../../worlds/graph.ts';
import type { Grid } from '../../worlds/grid.ts';

const MOST_SYMBOLS_LISTED = 24;

/** The answer, or the refusal of bad input. */
function attempted<T>(action: () => T): T | InputError {
  try {
    return action();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** A file on its way to the playground: how it reads, and what the user has said about its symbols. */
export class Opening {
  readonly name: string;
  kind: 'maze' | 'graph';
  #chosen: Reading['legend'] = $state.raw();
  readonly #input: string | Uint8Array;
  #survey: Survey | InputError | undefined;

  readonly result: { board: Grid | Graph; notes: string[] } | InputError = $derived.by(() =>
    attempted(() => {
      if (this.kind === 'graph')
        return readWorld('graph', this.#input) as { board: Graph; notes: string[] };
      if (this.#surveyed instanceof InputError) throw this.#surveyed;
      const { grid, notes } = mazeIn(this.#surveyed, { legend: this.#chosen });
      return { board: grid, notes };
    }),
  );

  /** Each symbol, the commonest first, with its meaning if it has one. */
  readonly legend: { symbol: string; count: number; meaning: Role | number | undefined }[] =
    $derived.by(() => {
      if (this.kind === 'graph' || this.#surveyed instanceof InputError) return [];
      const { legend } = meaningsIn(this.#surveyed, { legend: this.#chosen });
      return [...countsIn(this.#surveyed.sheet)]
        .slice(0, MOST_SYMBOLS_LISTED)
        .map(([symbol, count]) => ({ symbol, count, meaning: legend.get(symbol) }));
    });

  constructor(name: string, input: string | Uint8Array, kind: 'maze' | 'graph') {
    this.name = name;
    this.kind = $state(kind);
    this.#input = input;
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

  get #surveyed(): Survey | InputError {
    return (this.#survey ??= attempted(() => surveyMaze(this.#input)));
  }
}
