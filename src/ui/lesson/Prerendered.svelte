<!-- Markup that the page's own hydration passes over. Its `Hydration` says when it comes into use. -->
<script lang="ts">
  import { createRawSnippet, untrack, type Snippet } from 'svelte';
  import Content from './Content.svelte';
  import type { Hydration } from './hydration.svelte.ts';

  const { hydration, children }: { hydration: Hydration; children: Snippet } = $props();

  let element: HTMLElement;
  // Svelte takes a raw snippet's element from the page without looking inside it.
  const passedOver = createRawSnippet(() => ({
    render: () => '<div class="place"></div>',
    setup: (found) => void (element = found as HTMLElement),
  }));
  $effect(() => untrack(() => hydration.attach(element, children)));
</script>

{#snippet whole()}
  <!-- A boundary writes the comments that `hydrate` looks for. -->
  <div class="place" data-prerendered>
    <svelte:boundary><Content {children} /></svelte:boundary>
  </div>
{/snippet}

{@render (typeof window === 'undefined' ? whole : passedOver)()}

<style>
  :global(.place[aria-busy]) {
    cursor: progress;
  }
</style>
