import { msg } from '../../locales/editor.ts';
import { holdsBoard, readHash, writeHash } from '../../storage/link.ts';
import type { Scenario, Snapshot } from '../../storage/scenario.ts';
import { WORLD_KINDS, type WorldKind } from '../../worlds/world.ts';
import type { Notices } from '../common/notices.svelte.ts';
import { RecentWork } from '../common/recent-work.ts';
import { BROWSER } from '../common/storage.ts';
import { PAGE_ADDRESS, type Address } from './address.ts';
import { BOARDS, writtenTexts } from './board-format.ts';
import { EDITABLE_KINDS, editorOf } from './definitions.ts';
import type { BackgroundWriter } from './editor-definition.ts';
import type { Version, Work } from './history.svelte.ts';
import { UndoneBoards } from './undone-boards.ts';
import type { Playground } from './playground.svelte.ts';

/** Defined only for a board so large that writing it would hold up the page. */
const backgroundWriter = ({ board }: Snapshot): BackgroundWriter | undefined =>
  editorOf(board.kind)?.backgroundWriter?.(board);

/** What was in the playground at one moment, in a form that is quick to compare. */
interface Summary {
  readonly scenario: Scenario;
  readonly marks: string;
  readonly view: string;
}

/**
 * Decides which board is in the playground, and saves each one among the recent boards before another
 * takes its place. A board from a link also lives in the address, and leaves the user's own as it is.
 */
export class BoardStore {
  readonly recent: RecentWork<Snapshot>;
  readonly #linked: RecentWork<Snapshot>;
  readonly #playground: Playground;
  readonly #notices: Notices;
  readonly #address: Address;
  readonly #undone = new UndoneBoards();
  /** The board as it was opened or last saved. Nothing is saved before the first opening. */
  #last: Summary | undefined;
  /** The work in the playground is not yet the open work of `recent` or `#linked`. */
  #isNew = false;
  /** It has taken another board's place since the last save. */
  #hasReplaced = false;
  /** Set while the store itself opens a board, having saved the one before. */
  #isOpening = false;
  /** The board of each kind that this page last showed. */
  #lastOfKind: Partial<Record<WorldKind, Version>> = $state.raw({});

  constructor(playground: Playground, notices: Notices, host = BROWSER, address = PAGE_ADDRESS) {
    this.recent = new RecentWork(BOARDS, notices, { host });
    this.#linked = this.recent.withSlot('link');
    this.#playground = playground;
    this.#notices = notices;
    this.#address = address;
    playground.aroundReplacing = (replace) => this.#keepAndReplace(replace);
    playground.onUndone = (version, isBrief) => {
      // Until this save, the open record is the same as the copy, which would go as a duplicate.
      this.keep();
      this.#undone.keep(this.#slot, version, isBrief);
    };
  }

  get isFromLink(): boolean {
    return this.#playground.work.isFromLink;
  }

  /** Whether the user has a board to go back to. The one that the playground starts with is not theirs. */
  get hasOwn(): boolean {
    return this.recent.list().some(({ listOnly }) => !listOnly);
  }

  /** Hexes and puzzles cannot be drawn here, so they are offered only once one has been opened. */
  get kinds(): WorldKind[] {
    const opened = [this.#playground.board.kind, ...Object.keys(this.#lastOfKind)];
    return WORLD_KINDS.filter((kind) => editorOf(kind) || opened.includes(kind));
  }

  /** Shows what the address asks for: on loading, and whenever its hash changes. */
  follow(): void {
    const isLoading = this.#last === undefined;
    if (isLoading) this.recent.migrate();
    const hash = this.#address.read(isLoading);
    if (holdsBoard(hash)) {
      if (this.#notices.attempt(() => this.#beginLinked(readHash(hash))) || !isLoading) return;
    } else if (!isLoading && (hash || !this.isFromLink)) {
      return;
    }
    this.#beginOwn();
  }

  /** Shows this page's last board of a kind, or else the most recent one. */
  switchTo(kind: WorldKind): void {
    if (kind === this.#playground.board.kind) return;
    const shown = this.#lastOfKind[kind];
    if (shown) return this.#playground.open(shown.snapshot, shown.work);
    const item = this.recent.list().find((each) => each.kind === kind && !each.listOnly);
    if (item && this.#notices.attempt(() => this.openRecent(item.id))) return;
    this.#playground.open(editorOf(kind)!.defaultBoard(), { origin: 'starter', isFromLink: false });
  }

  /** Throws an `InputError` if it cannot be read. */
  openRecent(id: string): void {
    this.#leave();
    const snapshot = this.recent.open(id);
    if (this.isFromLink) this.#address.clear();
    const work = { origin: this.recent.openOrigin, isFromLink: false };
    this.#show(() => this.#playground.open(snapshot, work), false);
  }

  /** The link stays in the browser's history, so Back returns to it. */
  backToOwn(): void {
    this.keep();
    this.#address.clear();
    this.#beginOwn();
  }

  /** Takes the link's board as the user's own. */
  adopt(): void {
    const { snapshot } = this.#playground.playback;
    this.#playground.open(snapshot, { origin: 'made', isFromLink: false });
    this.keep();
    if (!this.#notices.current?.isFault) this.#notices.say(msg('linkBanner.adopted'));
  }

  keep(): void {
    if (this.#hasChanged) {
      const { snapshot } = this.#playground.playback;
      this.#save(snapshot, this.#summary);
      if (this.isFromLink) this.#address.replace(writeHash(snapshot));
    }
    this.#slot.flush();
  }

  /** Like `keep`, but a large maze takes a moment. It returns the function that cancels that. */
  keepSoon(write = backgroundWriter(this.#playground.playback.snapshot)): (() => void) | void {
    if (!this.#hasChanged) return;
    const [last, summary, { snapshot }] = [this.#last, this.#summary, this.#playground.playback];
    if (!write) return this.keep();
    return write(snapshot, this.isFromLink, (written) => {
      if (last !== this.#last) return;
      if (written) writtenTexts.set(snapshot, written.text);
      this.#save(snapshot, summary);
      if (this.isFromLink) this.#address.replace(written?.hash ?? writeHash(snapshot));
    });
  }

  get #slot(): RecentWork<Snapshot> {
    return this.isFromLink ? this.#linked : this.recent;
  }

  get #summary(): Summary {
    const { scenario, snapshot } = this.#playground.playback;
    const { bookmarks, hidden, grain, panel, place } = snapshot;
    const marks = JSON.stringify([bookmarks, hidden]);
    return { scenario, marks, view: JSON.stringify([grain, panel, place]) };
  }

  get #hasChanged(): boolean {
    const [last, { scenario, marks, view }] = [this.#last, this.#summary];
    if (!last) return false;
    return (
      this.#hasReplaced || scenario !== last.scenario || marks !== last.marks || view !== last.view
    );
  }

  #save(snapshot: Snapshot, now: Summary): void {
    const [last, { work }] = [this.#last!, this.#playground];
    const isMarked = now.marks !== last.marks;
    const slight = !isMarked && now.scenario === last.scenario;
    if (isMarked) work.origin = 'made';
    else if (!slight && work.origin === 'starter') work.origin = 'generated';

    const minor = now.scenario.board === last.scenario.board;
    if (this.#isNew) this.#slot.replace(snapshot, work.origin);
    else this.#slot.save(snapshot, { slight, minor, origin: work.origin });
    this.#last = now;
    this.#isNew = this.#hasReplaced = false;
  }

  /** Saves the board in the playground, which another is about to replace. */
  #leave({ hasAddressMoved = false } = {}): void {
    if (!this.#last) return;
    const { version } = this.#playground;
    const { snapshot } = version;
    if (hasAddressMoved && this.#hasChanged) this.#save(snapshot, this.#summary);
    this.keep();
    // Text that is read and written again can differ, and a record is found again by its text.
    if (!this.#isNew && !backgroundWriter(snapshot)) this.#slot.save(snapshot, { slight: true });
    this.#lastOfKind = { ...this.#lastOfKind, [snapshot.board.kind]: version };
  }

  #keepAndReplace(replace: () => void): void {
    if (this.#isOpening) return replace();
    const wasFromLink = this.isFromLink;
    this.#leave();
    replace();
    if (wasFromLink && !this.isFromLink) this.#address.clear();
    this.#last = this.#summary;
    this.#isNew = this.#hasReplaced = true;
    if (!backgroundWriter(this.#playground.playback.snapshot)) this.keep();
  }

  #beginOwn(): void {
    this.#leave({ hasAddressMoved: true });
    const snapshot = this.recent.resume() ?? this.#startOwn();
    this.#begin(snapshot, { origin: this.recent.openOrigin, isFromLink: false }, false);
  }

  #startOwn(): Snapshot {
    const first = editorOf(EDITABLE_KINDS[0])!.defaultBoard();
    this.recent.replace(first, 'starter');
    return first;
  }

  /** After a reload, edits to a link's board go on in the record that they had. */
  #beginLinked(snapshot: Snapshot): void {
    this.#leave({ hasAddressMoved: true });
    const resumed = this.#last ? undefined : this.#linked.resume();
    const isSame = resumed !== undefined && BOARDS.write(resumed) === BOARDS.write(snapshot);
    const origin = isSame ? this.#linked.openOrigin : 'starter';
    this.#begin(snapshot, { origin, isFromLink: true }, !isSame);
  }

  #begin(snapshot: Snapshot, work: Work, isNew: boolean): void {
    this.#show(() => this.#playground.begin(snapshot, work), isNew);
    this.#lastOfKind = {};
  }

  #show(open: () => void, isNew: boolean): void {
    this.#isOpening = true;
    open();
    this.#isOpening = false;
    this.#last = this.#summary;
    this.#isNew = isNew;
  }
}
