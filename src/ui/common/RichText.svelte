<!-- A message with tags in it. Each tag is drawn by the snippet of the same name, which is given its words. `b` needs none. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { partsOf, type Part } from '../../locales/format.ts';
  import type { Text } from '../../locales/message.ts';

  type Props = { text: Text } & Record<string, Text | Snippet<[string]>>;

  const { text, ...snippets }: Props = $props();
  const tags: Record<string, unknown> = $derived({ b, ...snippets });
  const wordsOf = (parts: readonly Part[]): string => parts.join('');
</script>

{#snippet b(words: string)}<b>{words}</b>{/snippet}

{#each partsOf(text) as part, i (i)}
  {#if typeof part === 'string'}{part}{:else if 'tag' in part}
    {@render (tags[part.tag] as Snippet<[string]>)(wordsOf(part.parts))}
  {/if}
{/each}
