<script lang="ts">
  import { t } from '../../locales/player.ts';
  import { PARTS, type Part } from '../../storage/scenario.ts';
  import Menu from './Menu.svelte';
  import type { Playback } from './playback.svelte.ts';

  const { playback }: { playback: Playback } = $props();

  function toggle(part: Part): void {
    playback.hidden = PARTS.filter((each) => playback.hidden.includes(each) !== (each === part));
  }
</script>

<Menu label={t('playerTools.hide')}>
  {#each PARTS as part (part)}
    <button
      type="button"
      class="control"
      aria-pressed={playback.hidden.includes(part)}
      onclick={() => toggle(part)}
    >
      {t('playerTools.part', { part })}
    </button>
  {/each}
</Menu>
