<!-- What an exercise asks. -->
<script lang="ts">
  import RichText from '../common/RichText.svelte';
  import type { Paragraph } from './exercise-text.ts';
  import Phrase from './Phrase.svelte';

  const { paragraphs }: { paragraphs: readonly Paragraph[] } = $props();
</script>

{#snippet code(words: string)}<code translate="no">{words}</code>{/snippet}

<div class="column">
  {#each paragraphs as text, i (i)}
    <p>
      {#if typeof text === 'string'}<Phrase {text} />{:else}<RichText {text} {code} />{/if}
    </p>
  {/each}
</div>
