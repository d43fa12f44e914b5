<!-- What the menu adds while presenting: bookmarks, the clicker and Hide. -->
<script lang="ts">
  import { t } from '../../locales/player-menu.ts';
  import { PARTS } from '../../storage/scenario.ts';
  import { markedStops, toggleBookmark } from './bookmarks.ts';
  import MenuRow from './MenuRow.svelte';
  import type { Playback } from './playback.svelte.ts';

  const { playback }: { playback: Playback } = $props();
  const { view } = $derived(playback);
  const hasAny = $derived(view.bookmarks.length > 0);
</script>

<MenuRow title={t('bookmarkControls.title')}>
  <label title={t('bookmarkControls.bookmarkHint')}>
    <input
      type="checkbox"
      checked={markedStops(playback).includes(playback.stop)}
      onchange={() => toggleBookmark(playback)}
    />
    {t('bookmarkControls.bookmark')}
  </label>
  <label class={{ muted: !hasAny }} title={t('bookmarkControls.clickerHint')}>
    <input
      type="checkbox"
      disabled={!hasAny}
      checked={view.clickerSkips && hasAny}
      onchange={() => view.toggleClickerSkips()}
    />
    {t('bookmarkControls.clicker')}
  </label>
</MenuRow>
<MenuRow title={t('playerTools.hide')}>
  {#each PARTS as part (part)}
    <label>
      <input
        type="checkbox"
        checked={view.hidden.includes(part)}
        onchange={() => view.toggleHidden(part)}
      />
      {t('playerTools.part', { part })}
    </label>
  {/each}
</MenuRow>
