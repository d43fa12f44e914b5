import { msg, t } from '../../locales/games.ts';
import type { Message } from '../../locales/message.ts';
import type { Origin } from '../../storage/recent-record.ts';
import type { Notices } from '../common/notices.svelte.ts';
import { RecentWork, type RecentItem, type WorkFormat } from '../common/recent-work.ts';
import { HelpedBoards } from './helped-boards.ts';

export interface Assistable {
  readonly assisted: boolean;
}

/** How one kind of game is stored and listed. */
export interface GameFormat<Game> extends Pick<WorkFormat<Game>, 'name' | 'read' | 'write'> {
  label(game: Game): Message;
  /** The opening board as text, which is the same however the board was generated. */
  opening(game: Game): string;
  /** Whether it holds anything that the player made, such as a move. */
  hasWork(game: Game): boolean;
  isOver(game: Game): boolean;
}

/** The kind of a game that a new visit opens with, but that is not worth a place in the list. */
const UNPLAYED = 'unplayed';

/** The open game. It survives a reload, and a game that it replaces stays in the recent list. */
export class StoredGame<Game extends Assistable> {
  game: Game;
  /** Whether the address of its own page names its setup. */
  readonly isLinkable: boolean = false;
  protected readonly notices: Notices;
  /** The player's own game, which a new visit opens with. */
  protected readonly own: RecentWork<Game>;
  /** Where the open game is stored. */
  protected slot: RecentWork<Game>;
  readonly #first: Game;
  readonly #format: GameFormat<Game>;
  readonly #helped: HelpedBoards;

  constructor(first: Game, format: GameFormat<Game>, notices: Notices) {
    const { name, read, write, label, hasWork } = format;
    const describe = (game: Game): { label: string; kind?: string } => ({
      label: t(label(game)),
      kind: hasWork(game) ? undefined : UNPLAYED,
    });
    this.game = $state.raw(first);
    this.notices = notices;
    this.own = this.slot = new RecentWork(
      { name, noun: 'game', read, write, describe, oldKeys: [`mazewalk.${name}`] },
      notices,
    );
    this.#first = first;
    this.#format = format;
    this.#helped = new HelpedBoards(name);
  }

  resume(): void {
    this.show(this.own.resume() ?? this.#first, this.own);
  }

  /** Stores a change to the open game. A `slight` one, such as the clock's, makes no new record. */
  save(game: Game, { slight = false } = {}): void {
    this.game = this.#withHelp(game);
    this.slot.save(this.game, { slight, origin: this.#originOf(game) });
  }

  /** Begins another game, and says where an unfinished one has gone. */
  replace(game: Game, slot: RecentWork<Game> = this.own): void {
    // The stored text may be of an earlier version than the one that `write` gives.
    const left =
      this.isUnderWay(this.game) &&
      (this.list().find(({ isOpen }) => isOpen)?.text ?? this.#format.write(this.game));
    this.show(game, slot);
    slot.replace(this.game, this.#originOf(game));
    if (left && this.list().some(({ text, isOpen }) => text === left && !isOpen))
      this.notices.say(msg('game.leftInRecent'));
  }

  /** Opens a game of the list, or throws an `InputError`. */
  open(id: string): void {
    this.show(this.own.open(id), this.own);
  }

  /** Marks every game on this opening board as assisted, except those that are already over. */
  recordHelp(): void {
    this.#helped.add(this.#format.opening(this.game));
    if (!this.#format.isOver(this.game)) this.save(this.game, { slight: true });
  }

  list(): RecentItem[] {
    return this.slot.list().filter(({ kind }) => kind !== UNPLAYED);
  }

  remove(id: string): void {
    this.slot.remove(id);
  }

  /** Call it as the page closes. */
  flush(): void {
    this.slot.flush();
  }

  protected isUnderWay(game: Game): boolean {
    return this.#format.hasWork(game) && !this.#format.isOver(game);
  }

  protected show(game: Game, slot: RecentWork<Game>): void {
    if (slot !== this.slot) this.flush();
    this.slot = slot;
    // A file, or a game stored by the first release, may be the only record of its help.
    if (game.assisted) this.#helped.add(this.#format.opening(game));
    this.game = this.#format.isOver(game) ? game : this.#withHelp(game);
  }

  #withHelp(game: Game): Game {
    const becomesAssisted = !game.assisted && this.#helped.has(this.#format.opening(game));
    return becomesAssisted ? { ...game, assisted: true } : game;
  }

  #originOf(game: Game): Origin {
    return this.#format.hasWork(game) ? 'made' : 'generated';
  }
}
