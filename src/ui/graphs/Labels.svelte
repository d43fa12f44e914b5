<!-- The names, numbers and costs beside a graph's nodes and edges. -->
<script lang="ts">
  import type { Node } from '../../core/problem.ts';
  import type { Graph } from '../../worlds/graph/graph.ts';
  import type { Lane } from '../../timeline/lane.ts';
  import { noteOn, wordOn } from './captions.ts';
  import { nameTags, withoutCovered } from './name-tags.ts';
  import type { Sketch } from './sketch.ts';
  import { textAttributes } from './text-box.ts';

  interface Props {
    lane: Lane;
    step: number;
    sketch: Sketch;
    improved: ReadonlySet<Node>;
    /** These must show their names. */
    named: readonly Node[];
  }
  const { lane, step, sketch, improved, named }: Props = $props();
  const graph = $derived(lane.board as Graph);
  const tags = $derived(nameTags(graph, sketch, named));
  const { nodeLabels, edgeLabels } = $derived(withoutCovered(sketch, tags));
</script>

{#each edgeLabels as box, i (i)}
  {#if box}
    {const link = $derived(graph.links[i])}
    <text
      class={[
        'label edge',
        { kind: (lane.layer('edgeLabel')?.at(link.from, link.to, step) ?? 'tree') !== 'tree' },
      ]}
      {...textAttributes(box)}
    >
      {wordOn(lane, link, step)}
    </text>
  {/if}
{/each}
{#each nodeLabels as label, node (node)}
  {#if label?.name}
    <text class="label name" {...textAttributes(label.name)}>{graph.name(node)}</text>
  {/if}
  {#if label?.note}
    <text
      class={['label note', lane.run.statusAt(node, step), { improved: improved.has(node) }]}
      {...textAttributes(label.note)}
    >
      {noteOn(lane, node, step)}
    </text>
  {/if}
{/each}
{#each tags as { node, dot, frame, text } (node)}
  <g class="tag">
    <circle cx={dot.x} cy={dot.y} r={dot.radius} />
    <rect
      x={frame.x - frame.width / 2}
      y={frame.y - frame.height / 2}
      width={frame.width}
      height={frame.height}
      rx="3"
    />
    <text class="label name" {...textAttributes(text)}>{graph.name(node)}</text>
  </g>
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
    fill: var(--ink);
  }
  .improved {
    fill: var(--cheaper);
  }
  .tag circle,
  .tag rect {
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.2;
  }
  .tag rect {
    fill: var(--card);
  }
  .tag text {
    stroke: none;
  }
</style>
