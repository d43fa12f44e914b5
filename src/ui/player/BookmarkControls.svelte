<script lang="ts">
  import { msg, t } from '../../locales/player.ts';
  import Icon from '../common/Icon.svelte';
  import RichText from '../common/RichText.svelte';
  import { markedStops, toggleBookmark } from './bookmarks.ts';
  import type { Playback } from './playback.svelte.ts';

  const { playback }: { playback: Playback } = $props();

  const hasAny = $derived(playback.view.bookmarks.length > 0);
</script>

{#snippet mode(text: string)}<span>{text}</span>{/snippet}

<div>
  <button
    type="button"
    class="control icon"
    aria-label={t('bookmarkControls.bookmark')}
    title={t('bookmarkControls.bookmarkHint')}
    aria-pressed={markedStops(playback).includes(playback.stop)}
    onclick={() => toggleBookmark(playback)}
  >
    <Icon name="bookmark" />
  </button>
  <button
    type="button"
    class="control mode"
    disabled={!hasAny}
    title={t('bookmarkControls.clickerHint')}
    onclick={() => playback.view.toggleClickerSkips()}
  >
    <RichText
      text={msg('bookmarkControls.clicker', { skips: playback.view.clickerSkips && hasAny })}
      {mode}
    />
  </button>
</div>

<style>
  div {
    display: flex;
    gap: 0.3em;
  }
  .icon {
    width: 2.6em;
    height: 2.6em;
  }
  .mode {
    width: 6.2em;
    padding: 0;
    font-weight: 400;
    line-height: 1;
  }
  span {
    display: block;
    font-weight: 700;
  }
</style>
