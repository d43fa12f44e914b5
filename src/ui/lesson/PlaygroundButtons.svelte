<!-- The buttons that lead to a site's playground. -->
<script lang="ts">
  import { t } from '../../locales/lesson.ts';
  import { sharing } from '../player/parts.ts';
  import type { Playback } from '../player/playback.svelte.ts';

  interface Props {
    playback: Playback;
    playground: string;
    presenting: boolean;
    onedit: () => void;
  }
  const { playback, playground, presenting, onedit }: Props = $props();

  let isSharing = $state(false);
  const ShareDialog = $derived(isSharing ? sharing.current?.ShareDialog : undefined);
</script>

{#if presenting}
  <button type="button" class="control" onclick={() => (isSharing = true)}>
    {t('lessonPlayer.share')}
  </button>
{:else}
  <button type="button" class="control" title={t('lessonPlayer.editTitle')} onclick={onedit}>
    {t('lessonPlayer.edit')}
  </button>
{/if}
<ShareDialog {playback} {playground} onclose={() => (isSharing = false)} />
