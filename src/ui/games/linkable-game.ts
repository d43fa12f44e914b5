import { msg } from '../../locales/games.ts';
import { holdsGame } from '../../storage/game-link.ts';
import { isLocal } from '../common/is-local.ts';
import type { Notices } from '../common/notices.svelte.ts';
import type { RecentWork } from '../common/recent-work.ts';
import { ifReadable } from '../common/storage.ts';
import { StoredGame, type Assistable, type GameFormat } from './stored-game.svelte.ts';

/** The game's own page is `NAME.html`. */
export interface LinkableFormat<Game> extends GameFormat<Game> {
  readLink(hash: string): Game;
  writeLink(game: Game): string;
}

/** The state of a history entry that has shown a game. A reload keeps it, and a link has none. */
const SHOWN = 'shown';

/** A stored game whose setup a link can name. A link never replaces a game that is under way. */
export class LinkableGame<Game extends Assistable> extends StoredGame<Game> {
  override readonly isLinkable = true;
  /** It is on its own page, whose address names the setup, and not in a lesson. */
  #hasAddress = false;
  readonly #format: LinkableFormat<Game>;
  readonly #linkSlot: RecentWork<Game>;

  constructor(first: Game, format: LinkableFormat<Game>, notices: Notices) {
    super(first, format, notices);
    this.#format = format;
    this.#linkSlot = this.own.withSlot('link');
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
      if (isLocal(link)) this.notices.warn(msg('gameLink.copiedLocal'));
      else this.notices.say(msg('gameLink.copied'));
    } catch {
      const id = isLocal(link) ? 'gameLink.notCopiedLocal' : 'gameLink.notCopied';
      this.notices.warn(msg(id, { link: link.href }));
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
    const beforeReload = this.#linkSlot.resume();
    if (beforeReload && staysOpen(beforeReload)) return this.show(beforeReload, this.#linkSlot);

    const slot = this.isUnderWay(this.game) ? this.#linkSlot : this.own;
    const begun = this.list().find(({ text }) => this.#isUnfinishedGameOf(text, linked));
    if (!begun) slot.replace(linked, 'starter');
    this.show(begun ? slot.open(begun.id) : linked, slot);
    if (slot === this.#linkSlot && this.own.list().some(({ isOpen }) => isOpen))
      this.notices.say(msg('gameLink.opened'));
  }

  #isUnfinishedGameOf(text: string, linked: Game): boolean {
    const game = ifReadable(() => this.#format.read(text));
    return game !== undefined && this.#isSameSetup(linked, game) && this.isUnderWay(game);
  }

  #isSameSetup(one: Game, other: Game): boolean {
    return this.#format.writeLink(one) === this.#format.writeLink(other);
  }
}
