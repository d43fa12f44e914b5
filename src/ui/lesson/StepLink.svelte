<!-- A phrase that moves a player to a step. Without JavaScript it is a link to the player. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { atLine, attempt } from '../../core/input-error.ts';
  import { t } from '../../locales/lesson.ts';
  import { findTarget } from '../../timeline/target.ts';
  import { elementIdOf, LessonContext, type StepLink } from './context.ts';
  import { keepInView } from './in-view.ts';
  import { isShowing } from './shown-step.ts';

  const { player, target, line, children }: StepLink & { children: Snippet } = $props();
  const lesson = LessonContext.current()!;
  lesson.links.push(untrack(() => ({ player, target, line })));

  const playback = $derived(atLine(line, () => lesson.findPlayer(player)));
  const step = $derived(playback && attempt(() => findTarget(target, playback.authored.lanes)));
  const isCurrent = $derived(step && 'place' in step && isShowing(playback!, step));
  /** Until its player is hydrated, the phrase keeps the mark that it was prerendered with. */
  const mark = $derived(playback && { 'aria-current': isCurrent ? ('step' as const) : undefined });

  function onclick(event: MouseEvent & { currentTarget: HTMLElement }): void {
    event.preventDefault();
    lesson.player(player).show(target);
    const element = document.getElementById(elementIdOf(player))!;
    // A reader on the keyboard keeps their place in the text.
    if (event.detail > 0) element.focus({ preventScroll: true });
    keepInView(element, event.currentTarget);
  }
</script>

<a href="#{elementIdOf(player)}" class="phrase" title={t('stepLink.title')} {...mark} {onclick}>
  {@render children()}
</a>

<style>
  a {
    /* This keeps a marked phrase's frame off the comma after it. */
    margin-inline: 0.03em 0.12em;
    border-radius: 0.2em;
    color: inherit;
    text-decoration: underline var(--current) 2px;
    text-underline-offset: 0.22em;
  }
  @media (hover: hover) {
    a:hover {
      background: var(--current-wash);
    }
  }
  /* A frame takes the place of the line. It takes no room, so the text stays where it is. */
  @media screen {
    a[aria-current] {
      background: var(--current-wash);
      text-decoration: none;
    }
    a[aria-current]:not(:focus-visible) {
      outline: 1.5px solid var(--current);
    }
  }
  @media (forced-colors: active) {
    a[aria-current] {
      text-decoration: underline double;
    }
  }
</style>
