<!-- A button that opens a panel of settings beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet<[close: () => void]> } = $props();

  let isOpen = $state(false);
  let menu: HTMLElement;
  let button: HTMLElement;

  function close(): void {
    isOpen = false;
    button.focus();
  }

  function closeOnEscape(event: KeyboardEvent): void {
    if (!isOpen || event.key !== 'Escape') return;
    event.stopPropagation();
    close();
  }

  function closeIfOutside(event: Event): void {
    if (isOpen && !event.composedPath().includes(menu)) isOpen = false;
  }

  function closeIfLeft({ relatedTarget }: FocusEvent): void {
    if (relatedTarget && !menu.contains(relatedTarget as Element)) isOpen = false;
  }
</script>

<svelte:document onpointerdown={closeIfOutside} />

<!-- svelte-ignore a11y_no_static_element_interactions -->
<div class="menu" bind:this={menu} onkeydown={closeOnEscape} onfocusout={closeIfLeft}>
  <button
    type="button"
    class="control"
    bind:this={button}
    aria-expanded={isOpen}
    onclick={() => (isOpen = !isOpen)}
  >
    {label}
  </button>
  {#if isOpen}
    <div
      class="panel"
      tabindex="-1"
      {@attach (panel) => panel.scrollIntoView({ block: 'nearest' })}
    >
      {@render children(close)}
    </div>
  {/if}
</div>

<style>
  .panel {
    position: absolute;
    inset: var(--panel-inset, auto 0 calc(100% + 0.4em) auto);
    z-index: 3;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(10em, 1fr));
    gap: 0.5em 0.7em;
    width: min(29em, 100cqw - 1.5em);
    max-height: min(31em, 78dvh);
    overflow-y: auto;
    padding: 0.9em;
    border: 1px solid var(--line-strong);
    border-radius: 0.8em;
    outline: none;
    background: var(--card);
    box-shadow: 0 0.4em 1.5em #0003;
  }
  .panel :global(select) {
    padding-inline: 0.4em 0;
    font-weight: 400;
  }
</style>
