<!-- What each game's own page has around the game. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Shell from './Shell.svelte';

  type Props = { title: string; description: string; children: Snippet };
  const { title, description, children }: Props = $props();
</script>

<Shell {title} {description}>
  <main id="content">{@render children()}</main>
</Shell>

<style>
  main {
    max-width: 96rem;
    margin: 0 auto;
    padding: 0.8rem clamp(0.7rem, 2.2vw, 1.75rem);
  }
</style>
