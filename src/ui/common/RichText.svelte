<!-- A message with tags in it. Each tag is drawn by the snippet of the same name, which is given its words. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { partsOf, type Part } from '../../locales/format.ts';
  import type { Text } from '../../locales/message.ts';

  type Props = { text: Text } & Record<string, Text | Snippet<[string]>>;

  const { text, ...snippets }: Props = $props();
  const wordsOf = (parts: readonly Part[]): string => parts.join('');
</script>

{#each partsOf(text) as part, i (i)}
  {#if typeof part === 'string'}{part}{:else if 'tag' in part}
    {@render (snippets[part.tag] as Snippet<[string]>)(wordsOf(part.parts))}
  {/if}
{/each}
