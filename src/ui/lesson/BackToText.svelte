<!-- Showing a player can scroll the phrase that pointed to it out of sight. This is the way back. -->
<script lang="ts">
  import { t } from '../../locales/lesson.ts';
  import { bringIntoView, followedLink } from './followed-link.svelte.ts';

  let inView: Element[] = $state.raw([]);
  const link = $derived(followedLink.current);

  $effect(() => {
    if (!link) return;
    const observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        inView = isIntersecting ? [...inView, target] : inView.filter((each) => each !== target);
      }
    });
    observer.observe(link.phrase);
    observer.observe(link.player);
    return () => {
      observer.disconnect();
      inView = [];
    };
  });

  function goBack(phrase: HTMLElement): void {
    followedLink.current = undefined;
    phrase.focus({ preventScroll: true });
    bringIntoView(phrase, 'center');
  }
</script>

{#if link && inView.includes(link.player) && !inView.includes(link.phrase)}
  <button type="button" class="control strong not-printed" onclick={() => goBack(link.phrase)}>
    {t('stepLink.back')}
  </button>
{/if}

<style>
  button {
    position: fixed;
    bottom: 0.6rem;
    left: 0.9rem;
    z-index: 5;
    border-radius: 2em;
    box-shadow: 0 0.2em 0.8em #0004;
  }
  /* Clear of the controls, which keep to the bottom of a phone's screen. */
  @media (width < 74rem) {
    button {
      inset: 0.3rem 0.4rem auto auto;
      font-size: 0.85rem;
    }
  }
</style>
