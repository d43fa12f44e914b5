<!-- What each game's own page has around the game. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../locales/pages.ts';
  import Shell from './Shell.svelte';

  const { name, children }: { name: 'cat' | 'fifteen' | 'mouse'; children: Snippet } = $props();
</script>

<Shell title={t(`gamePage.title.${name}`)} description={t(`gamePage.description.${name}`)}>
  <main id="content">{@render children()}</main>
</Shell>

<style>
  main {
    max-width: 96rem;
    margin: 0 auto;
    padding: 0.8rem clamp(0.7rem, 2.2vw, 1.75rem);
  }
</style>
