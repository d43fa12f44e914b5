import { backtrackerCarver } from '../../../carvers/backtracker.ts';
import { carveMaze } from '../../../carvers/registry.ts';
import type { Direction } from '../../../core/direction.ts';
import { resolveOptions } from '../../../solvers/options.ts';
import type { Node } from '../../../core/problem.ts';
import { END } from '../../../storage/scenario.ts';
import {
  isOver,
  play,
  startGame,
  statusOf,
  type MouseGame,
  type MouseMove,
} from '../../../games/mouse.ts';
import type { Solver } from '../../../solvers/solver.ts';
import { withStart } from '../../../worlds/maze/grid-edits.ts';
import type { Grid } from '../../../worlds/maze/grid.ts';
import type { Notices } from '../../common/notices.svelte.ts';
import { freshSeed } from '../../common/seed.ts';
import { Playback } from '../../player/playback.svelte.ts';
import { nameOn } from '../../preferences.svelte.ts';
import { Stopwatch } from '../stopwatch.svelte.ts';
import { StoredGame } from '../stored-game.svelte.ts';
import { MOUSE_FORMAT } from './mouse-format.ts';

const FIRST_SIDE = 15;
const FIRST_SECONDS = 60;
const FIRST_SEED = 3;

/** A few loops, so that there is a choice of routes and a shortest one to miss. */
function mouseMaze(side: number, seed: number): Grid {
  return carveMaze(backtrackerCarver, {
    width: side,
    height: side,
    walls: 'block',
    seed,
    loops: Math.floor(side / 4),
  });
}

/** A game as it is played on the page: the rules, with a real clock and saving. */
export class MouseSession {
  readonly stored: StoredGame<MouseGame>;
  /** The size and time limit of the next game. */
  side = $state(FIRST_SIDE);
  seconds = $state(FIRST_SECONDS);
  isEditing = $state(false);
  /** The player that is open in place of the game. */
  playback: Playback | undefined = $state.raw();
  readonly #stopwatch = new Stopwatch((ms) => this.#apply({ type: 'wait', ms }));
  readonly #notices: Notices;

  constructor(notices: Notices) {
    this.#notices = notices;
    const first = startGame(mouseMaze(FIRST_SIDE, FIRST_SEED), FIRST_SECONDS);
    this.stored = new StoredGame(first, MOUSE_FORMAT, notices);
  }

  get game(): MouseGame {
    return this.stored.game;
  }

  get isRunning(): boolean {
    return this.#stopwatch.isRunning;
  }

  resume(): void {
    this.stored.resume();
    this.#reset();
  }

  newMaze(): void {
    this.begin(startGame(mouseMaze(this.side, freshSeed()), this.seconds));
  }

  /** The same maze again. Help with it still counts. */
  restart(): void {
    const { side } = this;
    const { maze, assisted, edited } = this.game;
    this.begin({ ...startGame(maze, this.seconds), assisted, edited });
    this.side = side;
  }

  begin(game: MouseGame): void {
    this.pause();
    this.#notices.clear();
    this.stored.replace(game);
    this.#reset();
  }

  openRecent(id: string): void {
    this.pause();
    this.stored.open(id);
    this.#reset();
  }

  setSide(side: number): void {
    this.side = side;
    if (statusOf(this.game) === 'playing') this.#notices.say('This size applies to the next maze.');
    else this.newMaze();
  }

  setSeconds(seconds: number): void {
    this.seconds = seconds;
    const status = statusOf(this.game);
    if (status === 'playing') this.#notices.say('This time applies to the next game.');
    else if (status === 'ready') this.stored.save({ ...this.game, limitMs: seconds * 1000 });
    else this.restart();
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

  /** Call it as the page closes. */
  leave(): void {
    this.pause();
    this.stored.flush();
  }

  /** Starts the clock again without waiting for a move, for a player who can see the maze again. */
  unpause(): void {
    if (statusOf(this.game) === 'playing' && !this.isEditing && !this.playback)
      this.#stopwatch.start();
  }

  toggleEditing(): void {
    this.pause();
    this.isEditing = !this.isEditing && !isOver(this.game);
    if (this.isEditing) this.stored.recordHelp();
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
    this.stored.recordHelp();
    const { maze, mouse } = this.game;
    const grid = maze.isGoal(mouse) ? maze : withStart(maze, mouse);
    this.isEditing = false;
    this.playback = new Playback(
      { board: grid, configs: [{ solver, options: resolveOptions({}) }] },
      'cell',
    );
    this.playback.jumpTo(END);
  }

  /** Makes the controls match a game that has just been opened. */
  #reset(): void {
    this.isEditing = false;
    this.playback = undefined;
    this.side = this.game.maze.width;
    this.seconds = this.game.limitMs / 1000;
  }

  #apply(move: MouseMove): void {
    const game = play(this.game, move);
    if (game === this.game) return;
    const slight = game.moves === this.game.moves && game.maze === this.game.maze;
    if (isOver(game)) this.#stopwatch.stop();
    this.stored.save(game, { slight });
  }
}
