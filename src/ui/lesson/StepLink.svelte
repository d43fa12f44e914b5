<!-- A phrase that moves a player to a step. Without JavaScript it is a link to the player. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { t } from '../../locales/lesson.ts';
  import { elementIdOf, LessonContext, type StepLink } from './context.ts';
  import { bringIntoView, followedLink } from './followed-link.svelte.ts';

  const { player, target, line, children }: StepLink & { children: Snippet } = $props();
  const lesson = LessonContext.current()!;
  lesson.links.push(untrack(() => ({ player, target, line })));

  function onclick(event: MouseEvent & { currentTarget: HTMLElement }): void {
    event.preventDefault();
    lesson.player(player).show(target);
    const element = document.getElementById(elementIdOf(player))!;
    // A reader on the keyboard keeps their place in the text.
    if (event.detail > 0) element.focus({ preventScroll: true });
    bringIntoView(element, element.offsetHeight > innerHeight ? 'start' : 'nearest');
    followedLink.current = { phrase: event.currentTarget, player: element };
  }
</script>

<a href="#{elementIdOf(player)}" title={t('stepLink.title')} {onclick}>{@render children()}</a>

<style>
  a {
    color: inherit;
    text-decoration: underline var(--current) 2px;
    text-underline-offset: 0.22em;
  }
  a:hover {
    border-radius: 0.2em;
    background: var(--current-wash);
  }
</style>
