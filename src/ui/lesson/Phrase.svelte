<!-- Plain text in which backticks work as they do in prose. -->
<script lang="ts">
  import CellName from './CellName.svelte';

  const { text }: { text: string } = $props();
</script>

{#each text.split('`') as part, i (i)}
  {#if i % 2 === 0}{part}{:else if /^[A-Z]{1,2}[1-9]\d*$/.test(part)}<CellName
      name={part}
    />{:else}<code translate="no">{part}</code>{/if}
{/each}
