<!-- Draws its content in the menu of the player whose tools it is among. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { currentMenu, type MenuPlace } from './menu.svelte.ts';

  const { place = 'last', children }: { place?: MenuPlace; children: Snippet } = $props();
  const menu = currentMenu();

  $effect(() => menu?.add({ place, content: children }));
</script>
