import { InputError } from '../../core/input-error.ts';
import { holdsGame } from '../../storage/game-link.ts';
import { isLocal } from '../common/is-local.ts';
import type { Notices } from '../common/notices.svelte.ts';
import type { RecentWork } from '../common/recent-work.ts';
import { StoredGame, type Assistable, type GameFormat } from './stored-game.svelte.ts';

/** The game's own page is `NAME.html`. */
export interface LinkableFormat<Game> extends GameFormat<Game> {
  readLink(hash: string): Game;
  writeLink(game: Game): string;
}

/** The state of a history entry that has shown a game. A reload keeps it, and a link has none. */
const SHOWN = 'shown';

const LOCAL_WARNING =
  'This address works only on this computer. To send it to a class, put the site on a web host.';

/** A stored game whose setup a link can name. A link never replaces a game that is under way. */
export class LinkableGame<Game extends Assistable> extends StoredGame<Game> {
  /** It is on its own page, whose address names the setup, and not in a lesson. */
  #hasAddress = false;
  readonly #format: LinkableFormat<Game>;
  readonly #linked: RecentWork<Game>;

  constructor(first: Game, format: LinkableFormat<Game>, notices: Notices) {
    super(first, format, notices);
    this.#format = format;
    this.#linked = this.own.withSlot('link');
  }

  /** Opens the setup that the address names, or else the player's own game. */
  override resume(hasAddress = false): void {
    const { hash } = location;
    const isReload = history.state === SHOWN;
    this.#hasAddress = hasAddress;
    super.resume();
    if (hasAddress && holdsGame(hash))
      this.notices.attempt(() => this.#openLink(this.#format.readLink(hash), isReload));
  }

  /** Restarting a linked game still leaves the player's own game open. */
  override replace(game: Game): void {
    super.replace(game, this.#isSameSetup(game, this.game) ? this.slot : this.own);
  }

  async copyLink(): Promise<void> {
    const { name, writeLink } = this.#format;
    const link = new URL(`${name}.html${writeLink(this.game)}`, location.href);
    try {
      await navigator.clipboard.writeText(link.href);
      if (isLocal(link)) this.notices.warn(`The link is copied. ${LOCAL_WARNING}`);
      else this.notices.say('The link is copied. It opens this game at its beginning.');
    } catch {
      const warning = isLocal(link) ? ` ${LOCAL_WARNING}` : '';
      this.notices.warn(`This browser would not copy the link.${warning} The link is ${link}`);
    }
  }

  /** Only another setup sets the address. A move or the clock would overwrite a link being opened. */
  protected override show(game: Game, slot: RecentWork<Game>): void {
    super.show(game, slot);
    const hash = this.#format.writeLink(game);
    if (this.#hasAddress && (location.hash !== hash || history.state !== SHOWN))
      history.replaceState(SHOWN, '', hash);
  }

  #openLink(linked: Game, isReload: boolean): void {
    const staysOpen = (game: Game): boolean =>
      this.#isSameSetup(linked, game) && (isReload || !this.#format.isOver(game));
    if (this.own.openId && staysOpen(this.game)) return;
    const beforeReload = this.#linked.resume();
    if (beforeReload && staysOpen(beforeReload)) return this.show(beforeReload, this.#linked);

    const slot = this.isUnderWay(this.game) ? this.#linked : this.own;
    const begun = this.list().find(({ text }) => this.#continues(text, linked));
    if (!begun) slot.replace(linked, 'starter');
    this.show(begun ? slot.open(begun.id) : linked, slot);
    if (slot === this.#linked && this.own.list().some(({ isOpen }) => isOpen))
      this.notices.say('This game is from a link. Your own game is under Recent games.');
  }

  /** Whether a stored game is an unfinished one of this setup. */
  #continues(text: string, linked: Game): boolean {
    try {
      const game = this.#format.read(text);
      return this.#isSameSetup(linked, game) && this.isUnderWay(game);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return false;
    }
  }

  #isSameSetup(one: Game, other: Game): boolean {
    return this.#format.writeLink(one) === this.#format.writeLink(other);
  }
}
