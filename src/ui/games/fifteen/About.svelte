<script lang="ts">
  import { msg, t } from '../../../locales/games.ts';
  import Modal from '../../common/Modal.svelte';
  import { Notices } from '../../common/notices.svelte.ts';
  import RichText from '../../common/RichText.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Modal title={t('fifteenAbout.title')} notices={new Notices()} {onclose}>
  <p>{t('fifteenAbout.rules')}</p>
  <p>{t('fifteenAbout.pictures')}</p>
  <p><RichText text={msg('fifteenAbout.help')} /></p>
</Modal>

<style>
  p {
    margin: 0;
  }
</style>
