import { resolveOptions } from '../../solvers/options.ts';
import type { Solver } from '../../solvers/solver.ts';
import type { World } from '../../worlds/world.ts';
import { Notices } from '../common/notices.svelte.ts';
import { Playback } from '../player/playback.svelte.ts';
import type { BestScores } from './best-scores.svelte.ts';
import type { LinkableGame } from './linkable-game.ts';
import type { Stopwatch } from './stopwatch.svelte.ts';
import type { Assistable, StoredGame } from './stored-game.svelte.ts';

/** A game as it is played on a page: its rules, with saving, a clock and the step-through player. */
export abstract class GameSession<Game extends Assistable> {
  abstract readonly stored: StoredGame<Game> | LinkableGame<Game>;
  /** Only a timed game has one. */
  readonly stopwatch?: Stopwatch;
  readonly scores?: BestScores;
  readonly notices = new Notices();
  /** The player that is open in place of the game. */
  playback: Playback | undefined = $state.raw();
  showsRecent = $state(false);

  get game(): Game {
    return this.stored.game;
  }

  resume(hasAddress: boolean): void {
    this.#changeGame(() => this.stored.resume(hasAddress));
    this.scores?.load();
  }

  begin(game: Game): void {
    this.#changeGame(() => this.stored.replace(game));
  }

  openRecent(id: string): void {
    this.#changeGame(() => this.stored.open(id));
  }

  /** Stops the clock until the next move. */
  pause(): void {
    this.stopwatch?.read();
    this.stopwatch?.stop();
  }

  /** Call it as the page closes. */
  leave(): void {
    this.pause();
    this.stored.flush();
  }

  protected openPlayback(board: World, solver: Solver): Playback {
    this.pause();
    const configs = [{ solver, options: resolveOptions({}) }];
    return (this.playback = new Playback({ board, configs }, 'cell'));
  }

  /** Clears whatever belonged to the previous game, such as a hint. */
  protected abstract reset(): void;

  #changeGame(change: () => void): void {
    // Pausing first adds the last of the time to the game that is being left.
    this.pause();
    change();
    this.playback = undefined;
    this.reset();
  }
}
