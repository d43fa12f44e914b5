<!-- Shows its children only if the wait turns out to be long, so that a quick job causes no flash. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';

  const SHOWN_AFTER_MS = 400;

  const { children }: { children: Snippet } = $props();
  let isLong = $state(false);

  onMount(() => {
    const timer = setTimeout(() => (isLong = true), SHOWN_AFTER_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if isLong}{@render children()}{/if}
