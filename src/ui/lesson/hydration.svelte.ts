import { flushSync, getAllContexts, hydrate, unmount, type Snippet } from 'svelte';
import { on } from 'svelte/events';
import { watchVisibility } from '../common/watch-visibility.ts';
import Content from './Content.svelte';
import { keepTextStill } from './in-view.ts';
import { hasKeptSteps } from './kept-steps.ts';

/** A player is near when it is within one screen of the view. */
const NEAR = '100%';
/** A player must answer these even if it is not ready, so they are heard before they reach it. */
const USES = ['pointerdown', 'focusin', 'keydown', 'click', 'input'];

interface Options {
  /** It holds a task, whose stored work counts even if the reader never scrolls to it. */
  readonly isTask?: boolean;
  /** Slow work that comes first. It gives the function that cancels it. */
  readonly prepare?: (ondone: () => void) => () => void;
}

/**
 * Leaves a player's prerendered markup as it is until it is near the view, used or printed. Each
 * player is then hydrated in a task of its own. Called as a component is set up.
 */
export class Hydration {
  /** Until this is true, the player's state must stay as it was prerendered. */
  isDone = $state(false);
  readonly #context = getAllContexts();
  readonly #options: Options;
  /** The text around this is kept still. */
  #place: HTMLElement | undefined;
  #hydrate: ((isStale: boolean) => void) | undefined;

  constructor(options: Options = {}) {
    this.#options = options;
  }

  /** Not for use in an effect. */
  finish = (): void => {
    if (!this.#hydrate) return;
    // Svelte fails on a list that is measured and removed in one flush, so the measuring goes first.
    const run = (): void => flushSync(() => this.#hydrate!(false));
    if (this.#place) keepTextStill(this.#place, run);
    else run();
    flushSync(() => (this.isDone = true));
  };

  /** For a player that no longer is what was prerendered. */
  drawAnew(): void {
    this.#hydrate?.(true);
    this.isDone = true;
  }

  /** Gives the function that takes the player out of the page. */
  attach(target: HTMLElement, children: Snippet): () => void {
    // A scroll position that the browser restores is from a page whose tasks were hydrated.
    if (!this.#options.isTask || !hasKeptSteps()) this.#place = target;
    let content: object | undefined;
    let hasBegun = false;
    const stops = [
      watchVisibility(target, NEAR, (isNear) => isNear && begin()),
      on(window, 'beforeprint', this.finish, { capture: true }),
      ...USES.map((type) => on(target, type, this.finish, { capture: true })),
    ];
    const stop = (): void => stops.splice(0).forEach((each) => each());
    const finishSoon = (): void => {
      const timer = setTimeout(this.finish);
      stops.push(() => clearTimeout(timer));
    };
    const begin = (): void => {
      if (hasBegun) return;
      hasBegun = true;
      target.ariaBusy = 'true';
      if (this.#options.prepare) stops.push(this.#options.prepare(finishSoon));
      else finishSoon();
    };
    this.#hydrate = (isStale) => {
      stop();
      this.#hydrate = undefined;
      target.ariaBusy = null;
      target.removeAttribute('data-prerendered');
      if (isStale) target.replaceChildren();
      content = hydrate(Content, { target, props: { children }, context: this.#context });
    };
    if (!target.hasChildNodes()) this.drawAnew();
    else if (this.#options.isTask) begin();
    return () => {
      stop();
      this.#hydrate = undefined;
      if (content) void unmount(content);
    };
  }
}
