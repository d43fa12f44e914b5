<!-- The names, numbers and costs beside a graph's nodes and edges. -->
<script lang="ts">
  import type { Node } from '../../core/problem.ts';
  import type { Graph } from '../../worlds/graph.ts';
  import type { Lane } from '../timeline/lane.ts';
  import { noteOn, wordOn } from './captions.ts';
  import type { Box } from './projection.ts';
  import { LEADING, SMALL, type Sketch } from './sketch.ts';

  const {
    lane,
    step,
    sketch,
    improved,
  }: { lane: Lane; step: number; sketch: Sketch; improved: ReadonlySet<Node> } = $props();
  const graph = $derived(lane.board as Graph);
  const { fontSize, isCompact, centres } = $derived(sketch);
  const small = $derived(fontSize * SMALL);

  /** Text that is narrower than its box keeps to the side that its node is on. */
  function alignment(box: Box, node: Node): { x: number; anchor: string } {
    const offset = centres[node].x - box.x;
    if (Math.abs(offset) < box.width / 4) return { x: box.x, anchor: 'middle' };
    return {
      x: box.x + Math.sign(offset) * (box.width / 2 - 1),
      anchor: offset > 0 ? 'end' : 'start',
    };
  }
</script>

{#each sketch.edgeLabels as box, i (i)}
  {#if box}
    {const link = $derived(graph.links[i])}
    <text
      class={['label edge', { kind: (lane.depthFirst?.kindAt(link, step) ?? 'tree') !== 'tree' }]}
      x={box.x}
      y={box.y + small * 0.35}
      font-size={small}
    >
      {wordOn(lane, link, step)}
    </text>
  {/if}
{/each}
{#each sketch.nodeLabels as box, node (node)}
  {#if box}
    {const note = $derived(noteOn(lane, node, step))}
    {const { x, anchor } = $derived(alignment(box, node))}
    {const bottom = $derived(box.y + box.height / 2)}
    {#if !isCompact}
      <!-- Above its node, a name drops into the place of a note that has not come yet. -->
      {const drops = $derived(!note && bottom < centres[node].y)}
      <text
        class="label name"
        {x}
        text-anchor={anchor}
        y={(drops ? bottom - fontSize * LEADING : bottom - box.height) + fontSize * 0.9}
      >
        {graph.name(node)}
      </text>
    {/if}
    <text
      class={['label note', lane.run.statusAt(node, step), { improved: improved.has(node) }]}
      {x}
      text-anchor={anchor}
      y={bottom - small * 0.22}
      font-size={small}
    >
      {note}
    </text>
  {/if}
{/each}

<style>
  text {
    fill: var(--ink);
    stroke: var(--card);
    stroke-width: 3;
    stroke-linejoin: round;
    paint-order: stroke;
  }
  .edge {
    fill: var(--muted);
    text-anchor: middle;
  }
  .kind {
    fill: var(--ink);
    font-style: italic;
  }
  .name,
  .note:not(.unseen) {
    font-weight: 700;
  }
  .note {
    fill: var(--trail);
  }
  .waiting,
  .active {
    fill: var(--curve);
  }
  .unseen {
    fill: var(--muted);
  }
  .improved {
    fill: var(--cheaper);
  }
</style>
