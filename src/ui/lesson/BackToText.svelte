<!-- Showing a player can scroll the phrase that pointed to it out of sight. This is the way back. -->
<script lang="ts">
  import { t } from '../../locales/lesson.ts';
  import { watchVisibility } from '../common/watch-visibility.ts';
  import { bringIntoView, followedLink } from './followed-link.svelte.ts';

  const isInView = $state({ phrase: false, player: false });
  const link = $derived(followedLink.current);

  for (const part of ['phrase', 'player'] as const)
    $effect(() => {
      isInView[part] = false;
      return link && watchVisibility(link[part], '0px', (isSeen) => (isInView[part] = isSeen));
    });

  function goBack(phrase: HTMLElement): void {
    followedLink.current = undefined;
    phrase.focus({ preventScroll: true });
    bringIntoView(phrase, 'center');
  }
</script>

{#if link && isInView.player && !isInView.phrase}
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
