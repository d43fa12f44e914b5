<!-- A lane's graph, once it has positions. A lesson's graphs have them from the build, so its page loads no layout code. -->
<script lang="ts" module>
  import { onDemand } from '../common/on-demand.svelte.ts';

  const layout = onDemand('graphs/layout.ts', () => import('./layout.ts'));
</script>

<script lang="ts">
  import type { Graph } from '../../worlds/graph/graph.ts';
  import { knownPositions } from '../../worlds/graph/laid-out.ts';
  import type { BoardProps } from '../boards/board-props.ts';
  import PlacedGraph from './PlacedGraph.svelte';

  const board: BoardProps = $props();
  const graph = $derived(board.lane.board as Graph);
  /** A worker's positions are kept with the graph, which is not reactive. */
  let laidOutCount = $state(0);
  const positions = $derived.by(() => {
    void laidOutCount;
    return knownPositions(graph) ?? layout.current?.positionsAtOnce(graph);
  });
</script>

{#if positions}<PlacedGraph {...board} {positions} />
{:else if layout.current}
  {#key graph}<layout.current.LayingOut {graph} ondone={() => laidOutCount++} />{/key}
{/if}
