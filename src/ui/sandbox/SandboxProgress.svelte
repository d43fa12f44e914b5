<!-- How far a language has loaded, or that it could not be. Otherwise it takes no room. -->
<script lang="ts">
  import { t } from '../../locales/sandbox.ts';
  import type { BrowserSandbox } from './browser-sandbox.svelte.ts';

  const { sandbox }: { sandbox: BrowserSandbox } = $props();
  const id = $props.id();
  const { loading, failed } = $derived(sandbox);
</script>

{#if loading}
  <!-- JavaScript is ready so soon that its bar would only flash. -->
  <p class={['loading', { late: loading.name === 'javascript' }]}>
    <span {id} aria-live="polite">
      {t(loading.fetched < 1 ? 'sandbox.loading' : 'sandbox.starting', { runtime: loading.name })}
    </span>
    {#if loading.fetched < 1}
      <progress aria-labelledby={id} value={loading.fetched}></progress>
    {:else}
      <progress aria-labelledby={id}></progress>
    {/if}
  </p>
{:else if failed}
  <p role="alert">{t('sandbox.failed', { runtime: failed })}</p>
{/if}

<style>
  p {
    margin: 0;
  }
  .loading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.7em;
    color: var(--muted);
  }
  progress {
    width: 7em;
    accent-color: var(--trail);
  }
  .late {
    animation: appear 0.4s step-end;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
