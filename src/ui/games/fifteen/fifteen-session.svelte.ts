import { FIFTEEN_SIZES, play, shuffle, startGame } from '../../../games/fifteen/rules.ts';
import type { FifteenGame, FifteenMove } from '../../../games/fifteen/rules.ts';
import { asWalk, type Solution } from '../../../games/fifteen/solution.ts';
import { resolveOptions } from '../../../solvers/options.ts';
import type { Solver } from '../../../solvers/solver.ts';
import { Puzzle } from '../../../worlds/puzzle/puzzle.ts';
import { isSolved, widthOf, type Tiles } from '../../../worlds/puzzle/tiles.ts';
import type { Notices } from '../../common/notices.svelte.ts';
import { freshSeed } from '../../common/seed.ts';
import { Playback } from '../../player/playback.svelte.ts';
import { BestScores } from '../best-scores.svelte.ts';
import { WorkerClient } from '../worker-client.svelte.ts';
import { LinkableGame } from '../linkable-game.ts';
import { Stopwatch } from '../stopwatch.svelte.ts';
import { onDemand } from '../../common/on-demand.svelte.ts';
import { FIFTEEN_FORMAT } from './fifteen-format.ts';
import { TypedBoard } from './typed-board.ts';

const solveWorker = onDemand(
  'games/fifteen/solve-worker.ts?worker&inline',
  () => import('./solve-worker.ts?worker&inline'),
);

const FIRST = { width: 4, seed: 15 };
const SOLUTION_SPEED = 2;

/** A game as it is played on a page: the rules, with a real clock, a solver and saving. */
export class FifteenSession {
  readonly stored: LinkableGame<FifteenGame>;
  readonly scores: BestScores;
  readonly typedBoard: TypedBoard;
  readonly worker: WorkerClient<Tiles, Solution>;
  readonly stopwatch = new Stopwatch((ms) => this.#apply({ type: 'wait', ms }));
  /** The player that is open in place of the game. */
  playback: Playback | undefined = $state.raw();
  /** The solution that a hint was taken from, until the next move. */
  hint: Solution | undefined = $state.raw();
  /** What is left of the last solution while the player follows it, so that hints never go in circles. */
  #plan: Solution | undefined;
  readonly #notices: Notices;

  constructor(notices: Notices) {
    this.#notices = notices;
    this.stored = new LinkableGame(
      startGame(shuffle(FIRST.width, FIRST.seed), FIRST.seed),
      FIFTEEN_FORMAT,
      notices,
    );
    this.scores = new BestScores(notices);
    this.typedBoard = new TypedBoard(notices);
    this.worker = new WorkerClient(solveWorker, notices);
  }

  get game(): FifteenGame {
    return this.stored.game;
  }

  get scoreKey(): string {
    return `fifteen ${widthOf(this.game.first)}`;
  }

  resume(hasAddress: boolean): void {
    this.pause();
    this.#forget();
    this.stored.resume(hasAddress);
    this.scores.load();
  }

  begin(game: FifteenGame): void {
    this.pause();
    this.#forget();
    this.stored.replace(game);
  }

  openRecent(id: string): void {
    this.pause();
    this.stored.open(id);
    this.#forget();
  }

  reshuffle(width: number = widthOf(this.game.first), seed: number = freshSeed()): void {
    this.begin(startGame(shuffle(Math.max(width, FIFTEEN_SIZES[0]), seed), seed));
  }

  slide(tile: number | undefined): void {
    const plan = this.#plan;
    if (tile === undefined || !this.#move({ type: 'slide', tile })) return;
    if (plan?.slides[0] === tile) this.#plan = { ...plan, slides: plan.slides.slice(1) };
    const { tiles, seed, assisted, slides, elapsedMs } = this.game;
    if (isSolved(tiles) && seed !== undefined && !assisted)
      this.scores.note(this.scoreKey, { moves: slides.length, ms: elapsedMs });
  }

  undo(): void {
    if (this.game.slides.length === 0) this.#notices.say('There is no move to undo.');
    else this.#move({ type: 'undo' });
  }

  /** Stops the clock until the next move. */
  pause(): void {
    this.stopwatch.read();
    this.stopwatch.stop();
  }

  /** Call it as the page closes. */
  leave(): void {
    this.pause();
    this.stored.flush();
    this.typedBoard.flush();
  }

  askForHint(): void {
    this.#withSolution((solution) => (this.hint = solution));
  }

  solve(): void {
    this.#withSolution((solution) => {
      this.pause();
      const board = new Puzzle(this.game.tiles);
      const configs = [{ solver: asWalk(board, solution), options: resolveOptions({}) }];
      this.playback = new Playback({ board, configs }, 'cell');
      this.playback.speed = SOLUTION_SPEED;
      this.playback.togglePlay();
    });
  }

  /** Opens the player on a search from this board, which gives its solution away. */
  watch(solver: Solver): void {
    this.pause();
    this.worker.cancel();
    this.stored.recordHelp();
    const configs = [{ solver, options: resolveOptions({}) }];
    this.playback = new Playback({ board: new Puzzle(this.game.tiles), configs }, 'cell');
  }

  /** Goes back to the game with the solution's moves made, as far as the player has shown them. */
  carryOn(): void {
    const { timeline, stop, lanes } = this.playback!;
    const moves = lanes[0].visitsBy(timeline.stepAt(stop, lanes[0])) - 1;
    for (const tile of this.#plan!.slides.slice(0, moves)) this.slide(tile);
    this.playback = undefined;
  }

  #withSolution(use: (solution: Solution) => void): void {
    if (isSolved(this.game.tiles)) return;
    const accept = (solution: Solution): void => {
      this.#plan = solution;
      this.stored.recordHelp();
      use(solution);
    };
    if (this.#plan) accept(this.#plan);
    else void this.worker.ask(this.game.tiles, accept);
  }

  #move(move: FifteenMove): boolean {
    this.stopwatch.read();
    if (!this.#apply(move)) return false;
    this.#forget();
    if (isSolved(this.game.tiles)) this.stopwatch.stop();
    else this.stopwatch.start();
    return true;
  }

  #apply(move: FifteenMove): boolean {
    const game = play(this.game, move);
    if (game === this.game) return false;
    this.stored.save(game, { slight: move.type === 'wait' });
    return true;
  }

  #forget(): void {
    this.worker.cancel();
    this.#plan = this.hint = this.playback = undefined;
  }
}
