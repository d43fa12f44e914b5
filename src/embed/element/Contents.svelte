<script lang="ts">
  import { languageTag } from '../../locales/format.ts';
  import ErrorMessage from '../ErrorMessage.svelte';
  import Player from '../Player.svelte';
  import type { PlayerProps } from '../svelte.d.ts';

  const { settings, error }: { settings?: PlayerProps; error?: unknown } = $props();
</script>

{#if settings}
  <Player {...settings} />
{:else}
  <div class="mazewalk" data-theme="light" lang={languageTag()}><ErrorMessage {error} /></div>
{/if}
