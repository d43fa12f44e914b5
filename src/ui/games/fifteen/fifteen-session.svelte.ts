import { FIFTEEN_SIZES, play, shuffle, startGame } from '../../../games/fifteen/rules.ts';
import type { FifteenGame, FifteenMove } from '../../../games/fifteen/rules.ts';
import { asWalk, type Solution } from '../../../games/fifteen/solution.ts';
import { msg } from '../../../locales/games.ts';
import type { Solver } from '../../../solvers/solver.ts';
import { Puzzle } from '../../../worlds/puzzle/puzzle.ts';
import { isSolved, widthOf, type Tiles } from '../../../worlds/puzzle/tiles.ts';
import { RecentWork } from '../../common/recent-work.ts';
import { freshSeed } from '../../common/seed.ts';
import { BestScores } from '../best-scores.svelte.ts';
import { GameSession } from '../game-session.svelte.ts';
import { WorkerClient } from '../worker-client.svelte.ts';
import { LinkableGame } from '../linkable-game.ts';
import { Stopwatch } from '../stopwatch.svelte.ts';
import { onDemand } from '../../common/on-demand.svelte.ts';
import { FIFTEEN_FORMAT, TYPED_BOARDS } from './fifteen-format.ts';

const solveWorker = onDemand(
  'games/fifteen/solve-worker.ts?worker&inline',
  () => import('./solve-worker.ts?worker&inline'),
);

const FIRST_WIDTH = 4;
const FIRST_SEED = 15;
const SOLUTION_SPEED = 2;

const shuffledGame = (width: number, seed: number): FifteenGame =>
  startGame(shuffle(width, seed), seed);

export class FifteenSession extends GameSession<FifteenGame> {
  readonly stored = new LinkableGame(
    shuffledGame(FIRST_WIDTH, FIRST_SEED),
    FIFTEEN_FORMAT,
    this.notices,
  );
  override readonly scores = new BestScores(this.notices);
  readonly drafts = new RecentWork(TYPED_BOARDS, this.notices);
  readonly worker = new WorkerClient<Tiles, Solution>(solveWorker, this.notices);
  override readonly stopwatch = new Stopwatch((ms) => this.#apply({ type: 'wait', ms }));
  /** The solution that a hint was taken from, until the next move. */
  hint: Solution | undefined = $state.raw();
  /** What is left of the last solution while the player follows it, so that hints never undo each other. */
  #plan: Solution | undefined;

  get scoreKey(): string {
    return `fifteen ${widthOf(this.game.first)}`;
  }

  reshuffle(width: number = widthOf(this.game.first), seed: number = freshSeed()): void {
    this.begin(shuffledGame(Math.max(width, FIFTEEN_SIZES[0]), seed));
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
    if (this.game.slides.length === 0) this.notices.say(msg('game.nothingToUndo'));
    else this.#move({ type: 'undo' });
  }

  override leave(): void {
    super.leave();
    this.drafts.flush();
  }

  askForHint(): void {
    this.#withSolution((solution) => (this.hint = solution));
  }

  solve(): void {
    this.#withSolution((solution) => {
      const board = new Puzzle(this.game.tiles);
      const playback = this.openPlayback(board, asWalk(board, solution));
      playback.setSpeed(SOLUTION_SPEED);
      playback.togglePlay();
    });
  }

  /** Opens the player on a search from this board, which reveals its solution. */
  watch(solver: Solver): void {
    this.worker.cancel();
    this.stored.recordHelp();
    this.openPlayback(new Puzzle(this.game.tiles), solver);
  }

  /** Makes the solution's moves, as far as the player has shown them. */
  makeShownMoves(): void {
    const { timeline, stop, lanes } = this.playback!;
    const moves = lanes[0].visitsBy(timeline.stepAt(stop, lanes[0])) - 1;
    for (const tile of this.#plan!.slides.slice(0, moves)) this.slide(tile);
  }

  #withSolution(use: (solution: Solution) => void): void {
    if (isSolved(this.game.tiles)) return;
    const accept = (solution: Solution): void => {
      this.#plan = solution;
      this.stored.recordHelp();
      use(solution);
    };
    if (this.#plan) accept(this.#plan);
    else void this.worker.send(this.game.tiles, accept);
  }

  #move(move: FifteenMove): boolean {
    this.stopwatch.read();
    if (!this.#apply(move)) return false;
    this.reset();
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

  protected reset(): void {
    this.worker.cancel();
    this.#plan = this.hint = undefined;
  }
}
