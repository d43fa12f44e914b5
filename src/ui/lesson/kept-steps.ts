// Each player's step is kept in the page's entry in the browser's history, for a reload and for Back.
import { untrack } from 'svelte';
import { on } from 'svelte/events';
import type { Grain, Place } from '../../storage/scenario.ts';
import type { Playback } from '../player/playback.svelte.ts';
import { restoreSectionHeights, sectionHeights } from './in-view.ts';

/** Safari refuses more than 100 changes of history in 30 seconds. */
const PAUSE_MS = 400;

type Steps = Record<string, { readonly grain: Grain; readonly place: Place } | undefined>;

const players = new Map<string, Playback>();
/** The kept steps of the players that are not hydrated yet. */
let waiting: Steps = {};
/** Nothing is written until the kept steps have been read. */
let isPaused = true;
let isStale = false;

/** Call it in an effect, which then follows the player. The key must change if its fence does. */
export function keepStep(key: string, playback: Playback): void {
  players.set(key, playback);
  untrack(() => resume(key, playback));
  void [playback.grain, playback.place, playback.quiz];
  untrack(write);
}

/** Whether the reader has been at this entry before. */
export const hasKeptSteps = (): boolean => history.state?.steps !== undefined;

/** Puts each player where the reader left it, and keeps its step from now on. */
export function resumeSteps(): void {
  waiting = { ...history.state?.steps };
  restoreSectionHeights(history.state?.heights);
  for (const [key, playback] of players) resume(key, playback);
  isPaused = false;
  write();
  // A link within the page, and Present, lead to another entry.
  on(window, 'popstate', write);
  // A step that was taken during the pause must not be lost.
  on(window, 'beforeunload', () => isStale && writeNow());
}

function resume(key: string, playback: Playback): void {
  const step = waiting[key];
  delete waiting[key];
  if (!step || playback.quiz) return;
  playback.setGrain(step.grain);
  playback.jumpTo(step.place);
}

function write(): void {
  isStale = isPaused;
  if (isPaused) return;
  writeNow();
  isPaused = true;
  setTimeout(() => {
    isPaused = false;
    if (isStale) write();
  }, PAUSE_MS);
}

function writeNow(): void {
  const steps = { ...waiting };
  // A round of Predict is stored by itself.
  for (const [key, { grain, place, quiz }] of players) if (!quiz) steps[key] = { grain, place };
  history.replaceState({ steps, heights: sectionHeights() }, '');
}
