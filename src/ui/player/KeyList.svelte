<script lang="ts">
  import { msg, t } from '../../locales/player-menu.ts';
  import Modal from '../common/Modal.svelte';
  import { Notices } from '../common/notices.svelte.ts';
  import RichText from '../common/RichText.svelte';

  const ROWS = [
    ...(['forward', 'back', 'presenting', 'ends', 'play', 'bookmark', 'skip', 'oneStep'] as const),
    ...(['board', 'zoom', 'list', 'close'] as const),
  ];

  const { onclose }: { onclose: () => void } = $props();
</script>

{#snippet kbd(key: string)}<kbd>{key}</kbd>{/snippet}

<Modal title={t('playerTools.keys')} notices={new Notices()} {onclose} --modal-width="44rem">
  <dl>
    {#each ROWS as row (row)}
      <dt><RichText text={msg(`keyList.${row}.keys`)} {kbd} /></dt>
      <dd>{t(`keyList.${row}.action`)}</dd>
    {/each}
  </dl>
</Modal>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 0.55em 1em;
    margin: 0.5em 0;
    font-size: 1.1em;
  }
  dt {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
  }
  dd {
    margin: 0;
  }
  kbd {
    padding: 0.1em 0.5em;
    border: 1px solid var(--line-strong);
    border-radius: 0.35em;
    background: var(--wash);
    font: inherit;
    font-weight: 700;
  }
</style>
