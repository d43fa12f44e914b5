<!-- A named group of controls in the menu. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A row with one control needs no group, since the control has the title as its name. */
  type Props = { title: string; hasOneControl?: boolean; children: Snippet };
  const { title, hasOneControl, children }: Props = $props();
  const group = $derived(hasOneControl ? {} : { role: 'group', 'aria-label': title });
</script>

<div class="menu-row" {...group}>
  <span class="muted" aria-hidden="true">{title}</span>
  <div class="items">{@render children()}</div>
</div>

<style>
  .menu-row {
    display: grid;
    grid-template-columns: 4.2em minmax(0, 1fr);
    align-items: baseline;
    gap: 0.4em;
  }
  span {
    font-size: 0.9em;
    overflow-wrap: anywhere;
  }
  .items {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.6em;
  }
  .items > :global(.joined),
  .items :global(.joined > *) {
    flex: auto;
  }
  .items :global(label) {
    padding-block: 0.4em;
    font-size: 0.95em;
    cursor: pointer;
  }
  .items :global([type='checkbox']) {
    width: 1.1em;
    height: 1.1em;
    margin: 0;
    font: inherit;
    vertical-align: -0.2em;
  }
</style>
