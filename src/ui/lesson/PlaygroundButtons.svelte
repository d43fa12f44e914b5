<!-- The buttons that lead to a site's playground. -->
<script lang="ts">
  import { t } from '../../locales/lesson.ts';
  import Button from '../common/Button.svelte';
  import InMenu from '../player/InMenu.svelte';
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

<InMenu>
  {#if !presenting}
    <Button label={t('lessonPlayer.edit')} title={t('lessonPlayer.editTitle')} onclick={onedit} />
  {/if}
  <Button label={t('lessonPlayer.share')} onclick={() => (isSharing = true)} />
</InMenu>
<ShareDialog {playback} {playground} onclose={() => (isSharing = false)} />
