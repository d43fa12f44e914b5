<!-- A message that floats, so that it moves nothing. A fault stays until it is dismissed. -->
<script lang="ts">
  import { t } from '../../locales/common.ts';
  import { sentenceOf } from '../../locales/format.ts';
  import Button from './Button.svelte';
  import type { Notices } from './notices.svelte.ts';

  const SHOWN_MS = 6000;

  const { notices, inline = false }: { notices: Notices; inline?: boolean } = $props();
  const notice = $derived(notices.current);

  $effect(() => {
    if (!notice || notice.isFault) return;
    const timer = setTimeout(() => notices.clear(), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

<div role="alert" class={{ floating: !inline }}>
  {#if notice}
    <p class={{ fault: notice.isFault }}>
      <span>{notice.isFault ? sentenceOf(notice.text) : t(notice.text)}</span>
      {#if !inline}<Button label={t('notice.dismiss')} onclick={() => notices.clear()} />{/if}
    </p>
  {/if}
</div>

<style>
  .floating {
    position: fixed;
    top: 0.4rem;
    left: 50%;
    z-index: 20;
    width: max-content;
    max-width: min(44rem, 100vw - 1rem);
    translate: -50%;
  }
  p {
    display: flex;
    align-items: center;
    gap: 0.8em;
    margin: 0;
    padding: 0.35em 0.5em 0.35em 0.9em;
    border: 2px solid var(--line-strong);
    border-radius: 0.7em;
    background: var(--card);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .floating p {
    box-shadow: 0 0.3em 1.2em #0004;
  }
  .fault {
    border-color: var(--ink);
    font-weight: 600;
  }
</style>
