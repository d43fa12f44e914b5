import { randomWalls, randomWallsWithRoute } from '../../carvers/random-walls.ts';
import { CARVERS, findCarver, MAX_MADE_SIDE } from '../../carvers/registry.ts';
import { readRecipe, writeRecipe, type Recipe } from '../../storage/recipe.ts';
import { END, START } from '../../storage/scenario.ts';
import type { Grid } from '../../worlds/maze/grid.ts';
import type { Notices } from '../common/notices.svelte.ts';
import { freshSeed } from '../common/seed.ts';
import { BROWSER } from '../common/storage.ts';
import { StoredSettings } from '../common/stored-settings.ts';
import { FIRST_DENSITY } from './first-boards.ts';
import type { Workbench } from './workbench.svelte.ts';

const STORED_RECIPE = { key: 'mazewalk.recipe', version: 1, read: readRecipe, write: writeRecipe };

/** Makes boards for the playground, by scattering walls or by carving, and remembers its settings. */
export class Maker {
  recipe: Recipe;
  #scattered: Grid | undefined = $state.raw();
  #slide: object = {};
  readonly #bench: Workbench;
  readonly #notices: Notices;
  readonly #settings: StoredSettings<Recipe>;

  constructor(bench: Workbench, notices: Notices, wallSeed: number, host = BROWSER) {
    this.recipe = $state.raw({
      density: FIRST_DENSITY,
      wallSeed,
      carver: CARVERS[0].id,
      seed: 1,
      loops: 0,
    });
    this.#bench = bench;
    this.#notices = notices;
    this.#settings = new StoredSettings(STORED_RECIPE, host);
  }

  /** The board is random walls, and nothing that the user has drawn. */
  get isScattered(): boolean {
    return this.#scattered === this.#bench.grid;
  }

  resume(): void {
    this.recipe = this.#settings.load() ?? this.recipe;
  }

  /** Shows the settings of a carving that is being watched, which may have come from a link. */
  followCarving(): void {
    const { carving } = this.#bench.playback.scenario;
    if (!carving) return;
    this.recipe = {
      ...this.recipe,
      carver: carving.carvers[0].id,
      seed: carving.seed,
      loops: carving.loops,
    };
  }

  /** A whole movement of the slider is undone at once. */
  slideTo(density: number): void {
    this.#set({ density });
    this.#show(randomWalls(this.#bench.grid, density, this.recipe.wallSeed), this.#slide);
  }

  endSlide(): void {
    this.#slide = {};
  }

  scatter(): void {
    this.#set({ wallSeed: freshSeed() });
    this.#show(randomWalls(this.#bench.grid, this.recipe.density, this.recipe.wallSeed));
  }

  scatterWithRoute(): void {
    const { grid, seed, wasCut } = randomWallsWithRoute(
      this.#bench.grid,
      this.recipe.density,
      freshSeed(),
    );
    this.#set({ wallSeed: seed });
    this.#show(grid);
    if (wasCut)
      this.#notices.say(
        'No board that was tried at this density had a route, so a way was cut through.',
      );
  }

  /** A carving that is being watched follows the change at once, and a comparison stays one. */
  change(changes: Partial<Pick<Recipe, 'carver' | 'seed' | 'loops'>>): void {
    this.#set(changes);
    const { carving } = this.#bench.playback.scenario;
    if (!carving) return;
    const { carver, seed, loops } = this.recipe;
    const carvers = changes.carver ? [findCarver(carver)] : carving.carvers;
    this.#bench.carve({ ...carving, carvers, seed, loops }, END);
  }

  carve({ watch = false, newSeed = false } = {}): void {
    const { width, height, isThin } = this.#bench.grid;
    if (Math.max(width, height) > MAX_MADE_SIDE) {
      return this.#notices.warn(
        `A carved maze has at most ${MAX_MADE_SIDE} cells a side. Make the board smaller first.`,
      );
    }
    if (!isThin && (width % 2 === 0 || height % 2 === 0)) {
      this.#notices.say(
        `A maze of blocks needs odd sides, so the board is now ${width | 1} by ${height | 1}.`,
      );
    }
    if (newSeed) this.#set({ seed: freshSeed() });
    const { carver, seed, loops } = this.recipe;
    const watched = watch ? this.#bench.playback.scenario.carving?.carvers : undefined;
    const carvers = watched ?? [findCarver(carver)];
    this.#bench.carve(
      { carvers, seed, loops, width, height, walls: isThin ? 'thin' : 'block' },
      watch ? START : undefined,
    );
  }

  #set(changes: Partial<Recipe>): void {
    this.recipe = { ...this.recipe, ...changes };
    this.#settings.save(this.recipe, changes);
  }

  #show(grid: Grid, gesture?: object): void {
    this.#scattered = grid;
    this.#bench.replace(grid, 'generated', gesture);
  }
}
