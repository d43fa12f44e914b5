<!-- A page that is all one tool, such as the playground. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Shell from './Shell.svelte';

  interface Props {
    title: string;
    description: string;
    children: Snippet;
  }
  const { title, description, children }: Props = $props();
</script>

<Shell {title} {description}>
  <main id="content">
    <h1>{title}</h1>
    {@render children()}
  </main>
</Shell>

<style>
  main {
    max-width: 110rem;
    margin: 0 auto;
    padding: 0.5rem clamp(0.5rem, 1.6vw, 1.75rem);
  }
  /* The header already names the page, and the board needs the room. */
  h1 {
    position: absolute;
    clip-path: inset(50%);
  }
</style>
