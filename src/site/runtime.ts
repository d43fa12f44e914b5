// This file and all that it imports become the one script that every page of a site shares.
import { hydrate, type Component } from 'svelte';
import { provide } from '../ui/common/on-demand.svelte.ts';
import { nextTask } from '../ui/common/slices.ts';
import { FRAME, type Frame } from './course.ts';

export { default as Lesson } from './pages/Lesson.svelte';
export { default as Player } from '../ui/lesson/Player.svelte';
export { default as StepLink } from '../ui/lesson/StepLink.svelte';
export { default as CellName } from '../ui/lesson/CellName.svelte';

/** `parts` are the on-demand modules that the markup shows already, which hydration must find. */
export function startPage(Page: Component, props: object, frame: Frame, parts: object): void {
  for (const [id, module] of Object.entries(parts)) provide(id, module);
  const context = new Map([[FRAME, frame]]);
  const target = document.getElementById('page')!;
  // Running the scripts is a long task already.
  void nextTask().then(() => hydrate(Page, { target, context, props }));
}
