<script lang="ts">
  import { bfs } from '../../../solvers/index.ts';
  import { resolveOptions } from '../../../solvers/options.ts';
  import { READY } from '../../../timeline/lane.ts';
  import { RunSet } from '../../../timeline/run-set.ts';
  import type { Graph } from '../../../worlds/graph/graph.ts';
  import { provideGraphEditor } from '../../graphs/editor.ts';
  import GraphBoard from '../../graphs/GraphBoard.svelte';

  const { board }: { board: Graph } = $props();
  provideGraphEditor(undefined);

  const configs = [{ solver: bfs.solver, options: resolveOptions({}) }];
  const ignore = (): void => {};
</script>

<GraphBoard
  lane={new RunSet({ board, configs }).standIns()[0]}
  step={READY}
  improved={new Set()}
  showsLook={false}
  pointed={undefined}
  onpoint={ignore}
  onchoose={ignore}
/>
