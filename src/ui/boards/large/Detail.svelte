<!-- What a close view has room for: ruling, outlines, the thread, the latest trail, chalk and costs. -->
<script lang="ts">
  import type { Node } from '../../../core/problem.ts';
  import { isRough } from '../../../worlds/maze/cells.ts';
  import Chalk from '../Chalk.svelte';
  import { routePath, walkPath } from '../paths.ts';
  import { viewBox, type Scene } from '../scene.ts';
  import { cellsAround } from './camera.svelte.ts';

  const MOVES_OF_TRAIL = 600;
  /** In pixels. */
  const SMALLEST_COSTED_CELL = 24;

  const { scene }: { scene: Scene } = $props();
  const { grid, lane, step, view, cells, cellSize } = $derived(scene);
  const { run } = $derived(lane);
  const having = (status: string): Node[] =>
    cells.filter((cell) => run.statusAt(cell, step) === status);

  const ruling = $derived.by(() => {
    const { x, y, width, height } = cellsAround(view);
    const columns = Array.from({ length: width }, (_, i) => `M${x + i} ${y}v${height}`);
    const rows = Array.from({ length: height }, (_, i) => `M${x} ${y + i}h${width}`);
    return [...columns, ...rows].join('');
  });
  const outlines = $derived(
    having('waiting').map(
      (cell) => `M${grid.point(cell).x + 0.06} ${grid.point(cell).y + 0.06}h.88v.88h-.88z`,
    ),
  );
  const thread = $derived(
    having('active').map((cell) => routePath(grid, [run.parentAt(cell, step) ?? cell, cell])),
  );
  const trail = $derived.by(() => {
    if (run.kind !== 'walker' || lane.layer('marks')) return '';
    const moves = run.walker!.trail.lengthAt(step);
    const latest = run.walker!.trail.items.slice(Math.max(0, moves - MOVES_OF_TRAIL), moves);
    return walkPath(grid, latest, lane.options.hand);
  });
  const chalk = $derived(
    (lane.layer('marks') ? having('visited') : []).flatMap((from) =>
      [from + 1, from + grid.width]
        .map((to) => ({ from, to, value: lane.layer('marks')!.at(from, to, step) ?? 0 }))
        .filter(({ value }) => value > 0),
    ),
  );
  const costly = $derived(
    cellSize < SMALLEST_COSTED_CELL ? [] : cells.filter((cell) => isRough(grid.terrain(cell))),
  );
</script>

<svg viewBox={viewBox(view)} aria-hidden="true" stroke-width={Math.max(0.09, 2 / cellSize)}>
  <path class="ruling" d={ruling} stroke-width={1 / cellSize} />
  <path class="waiting" d={outlines.join('')} />
  <path class="thread" d={thread.join('')} />
  <path class="trail" d={trail} />
  <Chalk {grid} edges={chalk} />
  {#each costly as cell (cell)}
    {const { x, y } = $derived(grid.point(cell))}
    <text transform="translate({x + 0.85} {y + 0.84}) scale(0.01)">×{grid.terrain(cell)}</text>
  {/each}
</svg>

<style>
  path {
    fill: none;
    stroke-linejoin: round;
  }
  .ruling {
    stroke: var(--ruling);
  }
  .waiting {
    stroke: var(--thread);
    stroke-width: 0.045;
    stroke-dasharray: 0.12 0.08;
  }
  .thread {
    stroke: var(--thread);
    stroke-linecap: round;
  }
  .trail {
    stroke: var(--trail);
  }
  text {
    fill: var(--ink);
    font-size: 24px;
    text-anchor: end;
  }
</style>
