// Runs inside the server bundle, beside the pages' components.
import type { Component } from 'svelte';
import { render } from 'svelte/server';
import { Language, useLanguage } from '../locales/format.ts';
import type { Translation } from '../locales/message.ts';
import { idsRead } from '../ui/common/on-demand.svelte.ts';
import { FRAME } from './course.ts';

export { cardPicture } from './card-picture.ts';
export { loadAll } from '../ui/common/on-demand.svelte.ts';
export { LessonContext } from '../ui/lesson/context.ts';

export interface Markup {
  readonly head: string;
  readonly body: string;
  /** The code loaded on demand that this markup shows already. */
  readonly opensWith: readonly string[];
}

/** The bundle has its own copy of the language in force. */
export function useTranslation({ locale, catalogue }: Translation): void {
  useLanguage(new Language(locale, catalogue));
}

export function renderPage(Page: Component, props: object, frame: object): Markup {
  // Whatever ran before, such as a lesson's picture, is no part of this page.
  idsRead.length = 0;
  const { head, body } = render(Page, { props, context: new Map([[FRAME, frame]]) });
  return { head, body, opensWith: idsRead.splice(0) };
}
