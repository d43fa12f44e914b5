<script lang="ts">
  import { msg, t } from '../../locales/editor.ts';
  import Button from '../common/Button.svelte';
  import RichText from '../common/RichText.svelte';
  import type { BoardStore } from './board-store.svelte.ts';

  const { store }: { store: BoardStore } = $props();
</script>

<div class="banner">
  <p><RichText text={msg('linkBanner.text')} /></p>
  <div class="row">
    <Button label={t('linkBanner.back')} onclick={() => store.backToOwn()} />
    <Button label={t('linkBanner.adopt')} onclick={() => store.adopt()} />
  </div>
</div>

<style>
  .banner {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 1em;
    padding: 0.5em 0.7em;
    border-radius: 0.7em;
    background: var(--wash);
    font-size: 0.9rem;
    line-height: 1.3;
  }
  p {
    margin: 0;
  }
</style>
