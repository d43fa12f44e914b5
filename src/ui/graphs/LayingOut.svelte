<!-- Holds the place of a large graph while a worker lays it out. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../locales/boards.ts';
  import type { Graph } from '../../worlds/graph/graph.ts';
  import Waiting from '../common/Waiting.svelte';
  import { layOutInWorker } from './lay-out-in-worker.ts';

  /** That of a graph in the playground, so that nothing moves when it appears. */
  const RATIO = 1.25;

  const { graph, ondone }: { graph: Graph; ondone: () => void } = $props();

  onMount(() => layOutInWorker(graph, ondone));
</script>

<div class="scene-box" role="status" style:--ratio={RATIO}>
  <Waiting>{t('graphBoard.layingOut')}</Waiting>
</div>

<style>
  div {
    display: grid;
    place-items: center;
    border-radius: 0.6em;
    background: var(--card);
    color: var(--muted);
  }
</style>
