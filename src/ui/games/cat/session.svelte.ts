import type { Node } from '../../../core/problem.ts';
import { writeHexes } from '../../../importers/hexes.ts';
import { winnableDeal } from '../../../games/cat/deal.ts';
import { play, searchedIn, startGame, statusOf } from '../../../games/cat/rules.ts';
import type { CatDeal, CatGame } from '../../../games/cat/rules.ts';
import { bfsSolver } from '../../../solvers/bfs.ts';
import { resolveOptions } from '../../../solvers/options.ts';
import type { Hexes } from '../../../worlds/hex/hexes.ts';
import type { Notices } from '../../common/notices.svelte.ts';
import { freshSeed } from '../../common/seed.ts';
import { Playback } from '../../player/playback.svelte.ts';
import { BestScores } from '../best-scores.svelte.ts';
import { Errand } from '../errand.svelte.ts';
import { LinkableGame } from '../linkable-game.ts';
import { onDemand } from '../../common/on-demand.svelte.ts';
import { CAT_FORMAT } from './format.ts';

const hintWorker = onDemand(
  'games/cat/hint-worker.ts?worker&inline',
  () => import('./hint-worker.ts?worker&inline'),
);

const FIRST_DEAL = { size: 9, seed: 7 };

/** A game as it is played on a page: the rules, with hints, a replay and saving. */
export class Session {
  readonly stored: LinkableGame<CatGame>;
  readonly scores: BestScores;
  readonly errand: Errand<string, readonly Node[] | undefined>;
  /** The player that is open in place of the game. */
  playback: Playback | undefined = $state.raw();
  /** The turn on show, while a finished game is replayed. */
  replayed: number | undefined = $state();
  /** The winning line that was asked for on this board. It is empty if none was found. */
  hint: readonly Node[] | undefined = $state.raw();
  /** What is left of the last hint's line while the player follows it, so that hints lead to its win. */
  #plan: readonly Node[] = [];
  /** The seed that the player last typed, which a change of size or barriers keeps. */
  #typedSeed: number | undefined;
  readonly #notices: Notices;

  constructor(notices: Notices) {
    this.#notices = notices;
    this.stored = new LinkableGame(startGame(FIRST_DEAL), CAT_FORMAT, notices);
    this.scores = new BestScores(notices);
    this.errand = new Errand(hintWorker, notices);
  }

  get game(): CatGame {
    return this.stored.game;
  }

  get moves(): number {
    return this.game.boards.length - 1;
  }

  get turn(): number {
    return this.replayed ?? this.moves;
  }

  get board(): Hexes {
    return this.game.boards[this.turn];
  }

  get contest(): string {
    return `cat ${this.game.deal.size} ${this.game.deal.barriers ?? 'usual'}`;
  }

  resume(hasAddress: boolean): void {
    this.#forget();
    this.stored.resume(hasAddress);
    this.scores.load();
  }

  newGame(): void {
    this.#dealWinnable({ ...this.game.deal, seed: freshSeed() });
  }

  restart(): void {
    this.#deal({ ...this.game.deal });
  }

  changeSettings(changes: Partial<Omit<CatDeal, 'seed'>>): void {
    const deal = { ...this.game.deal, ...changes };
    if (deal.seed === this.#typedSeed) this.#deal(deal);
    else this.#dealWinnable(deal);
  }

  setSeed(seed: number): void {
    this.#typedSeed = seed;
    this.#deal({ ...this.game.deal, seed });
  }

  openRecent(id: string): void {
    this.stored.open(id);
    this.#forget();
  }

  block(cell: Node): void {
    const game = play(this.game, { type: 'block', cell });
    if (game === this.game) return;
    const [planned, ...rest] = this.#plan;
    this.#forget();
    this.stored.save(game);
    if (cell === planned) this.#plan = rest;
    if (statusOf(this.board) === 'won' && !this.game.assisted)
      this.scores.note(this.contest, { moves: this.moves });
  }

  undo(): void {
    if (this.moves === 0) return this.#notices.say('There is no move to undo.');
    this.#forget();
    this.stored.save(play(this.game, { type: 'undo' }));
  }

  askForHint(): void {
    const show = (line: readonly Node[] = []): void => {
      this.hint = this.#plan = line;
      if (line.length > 0) this.stored.noteHelp();
    };
    if (this.#plan.length > 0) show(this.#plan);
    else void this.errand.ask(writeHexes(this.board), show);
  }

  showThinking(): void {
    const configs = [{ solver: bfsSolver, options: resolveOptions({}) }];
    this.playback = new Playback({ board: searchedIn(this.game, this.turn), configs }, 'cell');
  }

  #dealWinnable(deal: CatDeal): void {
    const winnable = winnableDeal(deal);
    this.#deal(winnable ?? deal);
    // A message about the game that was left matters more.
    if (!winnable && !this.#notices.current)
      this.#notices.say('With so few barriers, this board may be impossible to win.');
  }

  #deal(deal: CatDeal): void {
    this.#forget();
    this.#notices.clear();
    this.stored.replace(startGame(deal));
  }

  #forget(): void {
    this.errand.cancel();
    this.#plan = [];
    this.hint = this.replayed = this.playback = undefined;
  }
}
