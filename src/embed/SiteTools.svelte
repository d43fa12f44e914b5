<!-- The buttons that lead to a site's playground. -->
<script lang="ts">
  import { writeHash } from '../storage/link.ts';
  import { sharing } from '../ui/player/parts.ts';
  import type { Playback } from '../ui/player/playback.svelte.ts';

  interface Props {
    playback: Playback;
    playground: string;
    presenting: boolean;
  }
  const { playback, playground, presenting }: Props = $props();

  let isSharing = $state(false);
  const ShareDialog = $derived(isSharing ? sharing.current?.ShareDialog : undefined);

  /** The page is not ours to leave, unless a sandbox allows no other. */
  function edit(): void {
    const link = playground + writeHash(playback.snapshot);
    if (!open(link)) location.assign(link);
  }
</script>

{#if presenting}
  <button type="button" class="control" onclick={() => (isSharing = true)}>Share</button>
{:else}
  <button type="button" class="control" title="Open this board in the playground" onclick={edit}>
    Edit
  </button>
{/if}
<ShareDialog {playback} {playground} onclose={() => (isSharing = false)} />
