import { scatter, scatterWithPath } from '../../../carvers/random-walls.ts';
import { CARVERS, findCarver, MAX_MADE_SIDE } from '../../../carvers/registry.ts';
import { mazeOf, RoomGrid } from '../../../carvers/room-grid.ts';
import { msg } from '../../../locales/editor.ts';
import {
  readGeneratorSettings,
  writeGeneratorSettings,
  type GeneratorSettings,
} from '../../../storage/generator-settings.ts';
import { END, START, type Carving, type Place } from '../../../storage/scenario.ts';
import { withDiagonals } from '../../../worlds/maze/grid-edits.ts';
import type { Grid } from '../../../worlds/maze/grid.ts';
import type { Notices } from '../../common/notices.svelte.ts';
import { freshSeed } from '../../common/seed.ts';
import { BROWSER } from '../../common/storage.ts';
import { StoredSettings } from '../../common/stored-settings.ts';
import type { Playground } from '../playground.svelte.ts';
import { DEFAULT_DENSITY, defaultMaze } from './default-maze.ts';

const STEPS_AT_A_TIME = 2000;
const STORED_RECIPE = {
  key: 'mazewalk.recipe',
  version: 1,
  read: readGeneratorSettings,
  write: writeGeneratorSettings,
};

/** Makes boards for the playground, by scattering walls or by carving, and remembers its settings. */
export class MazeGenerator {
  recipe: GeneratorSettings;
  #scattered: Grid | undefined = $state.raw();
  #slide: object = {};
  readonly #playground: Playground;
  readonly #notices: Notices;
  readonly #settings: StoredSettings<GeneratorSettings>;

  constructor(playground: Playground, notices: Notices, host = BROWSER) {
    this.recipe = $state.raw({
      density: DEFAULT_DENSITY,
      wallSeed: defaultMaze().seed,
      carver: CARVERS[0].id,
      seed: 1,
      loops: 0,
    });
    this.#playground = playground;
    this.#notices = notices;
    this.#settings = new StoredSettings(STORED_RECIPE, host);
  }

  /** The board is random walls, and nothing that the user has drawn. */
  get isScattered(): boolean {
    return this.#scattered === this.#grid;
  }

  resume(): void {
    this.recipe = this.#settings.load() ?? this.recipe;
  }

  /** Shows the settings of a carving that is being watched, which may have come from a link. */
  followCarving(): void {
    const { carving } = this.#playground.playback.scenario;
    if (!carving) return;
    const { carvers, seed, loops } = carving;
    this.recipe = { ...this.recipe, carver: carvers[0].id, seed, loops };
  }

  /** A whole movement of the slider is undone at once. */
  slideTo(density: number): void {
    this.#set({ density });
    this.#scatter(this.#slide);
  }

  endSlide(): void {
    this.#slide = {};
  }

  scatter(): void {
    this.#set({ wallSeed: freshSeed() });
    this.#scatter();
  }

  scatterWithPath(): void {
    const work = scatterWithPath(this.#grid, this.recipe.density, freshSeed());
    this.#generate(work, ({ grid, seed, wasCut }) => {
      this.#set({ wallSeed: seed });
      this.#show(grid);
      if (wasCut) this.#notices.say(msg('mazeGenerator.pathCut'));
    });
  }

  /** A carving that is being watched follows the change at once, and a comparison stays one. */
  change(changes: Partial<Pick<GeneratorSettings, 'carver' | 'seed' | 'loops'>>): void {
    this.#set(changes);
    const { carving } = this.#playground.playback.scenario;
    if (!carving) return;
    const { carver, seed, loops } = this.recipe;
    const carvers = changes.carver ? [findCarver(carver)] : carving.carvers;
    this.#carve({ ...carving, carvers, seed, loops }, END);
  }

  carve({ watch = false, newSeed = false } = {}): void {
    const { width, height, isThin } = this.#grid;
    if (Math.max(width, height) > MAX_MADE_SIDE)
      return this.#notices.warn(msg('mazeGenerator.tooLarge', { most: MAX_MADE_SIDE }));
    if (!isThin && (width % 2 === 0 || height % 2 === 0))
      this.#notices.say(msg('mazeGenerator.oddSides', { width: width | 1, height: height | 1 }));
    if (newSeed) this.#set({ seed: freshSeed() });
    const { carver, seed, loops } = this.recipe;
    const watched = watch ? this.#playground.playback.scenario.carving?.carvers : undefined;
    const carvers = watched ?? [findCarver(carver)];
    this.#carve(
      { carvers, seed, loops, width, height, walls: isThin ? 'thin' : 'block' },
      watch ? START : undefined,
    );
  }

  get #grid(): Grid {
    return this.#playground.lastOf('maze');
  }

  #scatter(gesture?: object): void {
    const { density, wallSeed } = this.recipe;
    this.#generate(scatter(this.#grid, density, wallSeed), (grid) => this.#show(grid, gesture));
  }

  #generate<T>(work: Generator<void, T>, show: (made: T) => void): void {
    this.#playground.generate(() => {
      const { done = false, value } = work.next();
      if (done) show(value as T);
      return done;
    });
  }

  /** Given a place, it shows the carving there, and otherwise the solvers. */
  #carve(carving: Carving, place?: Place): void {
    const { playback } = this.#playground;
    const search = carving.carvers[0].solverFor(carving).search(new RoomGrid(carving));
    this.#playground.generate(() => {
      const run = search.advance(STEPS_AT_A_TIME);
      if (!run.outcome) return false;
      const board = withDiagonals(mazeOf(run), !place && this.#grid.hasDiagonals);
      const [{ configs }, { grain, panel, extras, hidden }] = [
        playback.scenario,
        playback.snapshot,
      ];
      const view = { grain, panel, extras, hidden, place: place ?? END };
      this.#playground.open({ board, configs, carving: place && carving, ...view }, 'generated');
      if (place === START) playback.play();
      return true;
    });
  }

  #set(changes: Partial<GeneratorSettings>): void {
    this.recipe = { ...this.recipe, ...changes };
    this.#settings.save(this.recipe, changes);
  }

  #show(grid: Grid, gesture?: object): void {
    this.#scattered = grid;
    this.#playground.replace(grid, 'generated', gesture);
  }
}
