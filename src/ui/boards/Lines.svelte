<!-- A small board's thin walls, routes, thread, trail, chalk and numbers. -->
<script lang="ts">
  import type { Node } from '../../core/problem.ts';
  import Chalk from './Chalk.svelte';
  import Numbers from './Numbers.svelte';
  import { routePath, thinWallsPath, walkPath } from './paths.ts';
  import { routeAt, type Scene } from './scene.ts';

  const { scene, pointedRoute }: { scene: Scene; pointedRoute: readonly Node[] } = $props();
  const { grid, lane, step, cellSize } = $derived(scene);
  const { kind, frontier } = $derived(lane.run);
  const edges = $derived(lane.layer('marks'));
  const isWalker = $derived(kind === 'walker');
  const line = (nodes: readonly Node[]): string =>
    frontier ? routePath(grid, nodes) : walkPath(grid, nodes, lane.options.hand);

  const route = $derived(routeAt(lane, step));
  const thread = $derived(kind === 'wavefront' ? [] : (frontier?.nodesAt(step) ?? []));
  // Chalk tells where a walker has been, so a trail would only hide it.
  const trail = $derived(isWalker && !edges ? lane.run.walker!.trail.itemsAt(step) : []);
  const thinWalls = $derived(thinWallsPath(grid));
  const lineWidth = $derived(Math.max(isWalker ? 0.08 : 0.11, 2.5 / cellSize));
</script>

<path class="thin-walls" d={thinWalls} stroke-width={Math.max(0.1, 1.5 / cellSize)} />
<path
  class="pointed-route"
  d={line(pointedRoute)}
  stroke-width={Math.max(isWalker ? 0.26 : 0.5, 5 / cellSize)}
/>
<path class="thread" d={routePath(grid, thread)} stroke-width={lineWidth} />
<path class="trail" d={line(trail)} stroke-width={lineWidth} />
<path
  class="route"
  d={edges ? routePath(grid, route) : line(route)}
  stroke-width={lineWidth * 1.3}
/>
{#if edges}<Chalk {grid} edges={edges.edgesAt(step)} />{/if}
{#if scene.showsNumbers}<Numbers {scene} {route} {thread} {pointedRoute} />{/if}

<style>
  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .thin-walls {
    stroke: var(--wall);
  }
  .thread {
    stroke: var(--thread);
  }
  .trail {
    stroke: var(--trail);
  }
  .route {
    stroke: var(--current);
  }
  .pointed-route {
    stroke: var(--pointed);
  }
</style>
