<!-- While this exists, the browser prints its children in place of the page. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { replacePageInPrint } from './printing.ts';

  const { children }: { children: Snippet } = $props();
</script>

<div hidden>
  <div class="printout mazewalk on-paper" {@attach replacePageInPrint}>
    {@render children()}
  </div>
</div>

<style>
  @media screen {
    .printout {
      display: none;
    }
  }
</style>
