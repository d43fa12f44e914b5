<script lang="ts">
  import { t } from '../../locales/player.ts';
  import Button from '../common/Button.svelte';
  import { PARTS } from '../../storage/scenario.ts';
  import Menu from './Menu.svelte';
  import type { Playback } from './playback.svelte.ts';

  const { playback }: { playback: Playback } = $props();
</script>

<Menu label={t('playerTools.hide')}>
  {#each PARTS as part (part)}
    <Button
      label={t('playerTools.part', { part })}
      aria-pressed={playback.view.hidden.includes(part)}
      onclick={() => playback.view.toggleHidden(part)}
    />
  {/each}
</Menu>
