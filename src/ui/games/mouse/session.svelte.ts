import { backtrackerCarver } from '../../../carvers/backtracker.ts';
import { carveMaze } from '../../../carvers/registry.ts';
import type { Direction } from '../../../core/direction.ts';
import { settle } from '../../../solvers/options.ts';
import type { Node } from '../../../core/problem.ts';
import { readMouseRecord, writeMouseRecord } from '../../../formats/mouse-record.ts';
import { END } from '../../../formats/scenario.ts';
import {
  isOver,
  play,
  startGame,
  statusOf,
  type MouseGame,
  type MouseMove,
} from '../../../games/mouse.ts';
import type { Solver } from '../../../solvers/solver.ts';
import { withStart } from '../../../worlds/grid-edits.ts';
import type { Grid } from '../../../worlds/grid.ts';
import type { Notices } from '../../common/notices.svelte.ts';
import { Keeper } from '../../common/storage.ts';
import { Playback } from '../../player/playback.svelte.ts';
import { nameOn } from '../../preferences.svelte.ts';
import { Stopwatch } from '../stopwatch.svelte.ts';

const FIRST_SIDE = 15;
const FIRST_SECONDS = 60;
const FIRST_SEED = 3;

/** A few loops, so that there is a choice of routes and a shortest one to miss. */
export function mouseMaze(side: number, seed: number): Grid {
  return carveMaze(backtrackerCarver, {
    width: side,
    height: side,
    walls: 'block',
    seed,
    loops: Math.floor(side / 4),
  });
}

/** A game as it is played on the page: the rules, with a real clock and saving. */
export class Session {
  game: MouseGame = $state.raw(startGame(mouseMaze(FIRST_SIDE, FIRST_SEED), FIRST_SECONDS));
  isEditing = $state(false);
  /** The player that is open in place of the game. */
  playback: Playback | undefined = $state.raw();
  readonly #stopwatch = new Stopwatch((ms) => this.#apply({ type: 'wait', ms }));
  #askedAbout: Grid | undefined;
  readonly #keeper: Keeper<MouseGame>;
  readonly #notices: Notices;

  constructor(notices: Notices) {
    this.#notices = notices;
    this.#keeper = new Keeper(
      'mazewalk.mouse',
      { read: readMouseRecord, write: writeMouseRecord },
      notices,
    );
  }

  get isRunning(): boolean {
    return this.#stopwatch.isRunning;
  }

  resume(): void {
    this.game = this.#keeper.load() ?? this.game;
  }

  /** The same maze again. Help with it still counts, even help that was asked for after the end. */
  restart(seconds: number): void {
    const assisted = this.game.assisted || this.#askedAbout === this.game.maze;
    this.begin({ ...startGame(this.game.maze, seconds), assisted });
  }

  begin(game: MouseGame): void {
    this.#notices.clear();
    this.#stopwatch.stop();
    this.isEditing = false;
    this.playback = undefined;
    this.game = game;
    this.#keeper.save(game);
  }

  step(direction: Direction): void {
    if (this.isEditing || this.playback) return;
    this.#stopwatch.read();
    const { moves } = this.game;
    this.#apply({ type: 'step', direction });
    if (this.game.moves > moves && !isOver(this.game)) this.#stopwatch.start();
  }

  /** Stops the clock until the next move. */
  pause(): void {
    this.#stopwatch.read();
    this.#stopwatch.stop();
  }

  /** Starts the clock again without waiting for a move, for a player who can see the maze again. */
  unpause(): void {
    if (statusOf(this.game) === 'playing' && !this.isEditing && !this.playback)
      this.#stopwatch.start();
  }

  toggleEditing(): void {
    this.pause();
    this.isEditing = !this.isEditing && !isOver(this.game);
    if (this.isEditing) this.#apply({ type: 'assist' });
  }

  toggleCell(cell: Node): void {
    const { game } = this;
    this.#apply({ type: 'toggle', cell });
    if (this.game !== game) return;
    const holder =
      cell === game.mouse
        ? 'the mouse is there'
        : cell === game.maze.start
          ? 'it is the start'
          : 'the granary is there';
    this.#notices.say(`${nameOn(game.maze, cell)} cannot be a wall, because ${holder}.`);
  }

  /** Opens a solver from where the mouse stands, or from the start once it is home. */
  ask(solver: Solver): void {
    this.pause();
    this.#apply({ type: 'assist' });
    const { maze, mouse } = this.game;
    this.#askedAbout = maze;
    const grid = maze.isGoal(mouse) ? maze : withStart(maze, mouse);
    this.isEditing = false;
    this.playback = new Playback(
      { board: grid, entrants: [{ solver, options: settle({}) }] },
      'cell',
    );
    this.playback.jumpTo(END);
  }

  #apply(move: MouseMove): void {
    const game = play(this.game, move);
    if (game === this.game) return;
    const slight = game.moves === this.game.moves && game.maze === this.game.maze;
    this.game = game;
    if (isOver(game)) this.#stopwatch.stop();
    this.#keeper.save(game, { slight });
  }
}
