<!-- Where a refused puzzle opens, if the game takes it. -->
<script lang="ts">
  import type { Refusal } from './refusals.ts';

  const { refusal }: { refusal: Refusal } = $props();
</script>

{#if refusal.game}<a href={refusal.game}>Open it in the Fifteen game</a>{/if}

<style>
  a {
    display: block;
    width: fit-content;
    margin-top: 0.6rem;
    font-weight: 700;
  }
</style>
