<!-- A graph's nodes. The start is ringed, and a goal is a diamond, as on a maze. -->
<script lang="ts">
  import type { Node } from '../../core/problem.ts';
  import type { Graph } from '../../worlds/graph/graph.ts';
  import { fillOf } from '../boards/scene.ts';
  import type { Lane } from '../../timeline/lane.ts';
  import { pictureOf } from '../../timeline/picture.ts';
  import { radiusOfEnd, type Sketch } from './sketch.ts';

  interface Props {
    lane: Lane;
    step: number;
    sketch: Sketch;
    improved: ReadonlySet<Node>;
    lit: readonly (Node | undefined)[];
  }
  const { lane, step, sketch, improved, lit }: Props = $props();
  const graph = $derived(lane.board as Graph);
  const { centres, radius, isCompact } = $derived(sketch);
  const picture = $derived(pictureOf(lane, step));
  const fill = $derived(fillOf({ ...picture, lane }));
  const stands = $derived(step >= 0 && lane.run.eventAt(step) !== 'unreachable');
  const rings: [name: string, node: Node | undefined][] = $derived([
    ...[...improved].map((node): [string, Node] => ['improved', node]),
    ['current', stands ? lane.run.nodeAt(step) : undefined],
    ...lit.map((node): [string, Node | undefined] => ['pointed', node]),
  ]);
</script>

{#each centres as { x, y }, node (node)}
  {const status = $derived(picture.statusOf(node))}
  {const role = $derived(graph.isGoal(node) ? 'goal' : node === graph.start ? 'start' : '')}
  {const size = $derived(role ? radiusOfEnd(sketch) : radius)}
  <g
    class={['node', status, role, { solid: role && !isCompact }]}
    transform="translate({x} {y})"
    data-node={graph.name(node)}
    data-status={status}
    style:--fill={status === 'unseen' ? undefined : fill(node)}
    stroke-width={role && isCompact ? Math.max(2.5, size / 5) : Math.min(1.6, size / 4)}
  >
    {#if role === 'goal'}
      <rect
        x={-size * 0.88}
        y={-size * 0.88}
        width={size * 1.76}
        height={size * 1.76}
        rx={size / 5}
        transform="rotate(45)"
      />
    {:else}
      <circle r={size} />
    {/if}
    {#if isCompact}
      <text y="0.35em">{graph.name(node)}</text>
    {:else if role}
      <text y="0.35em" font-size={size * 1.25}>{role === 'goal' ? 'G' : 'S'}</text>
    {/if}
  </g>
{/each}
{#each rings as [name, node], i (i)}
  {#if node !== undefined && centres[node]}
    <circle
      class={['ring', name]}
      cx={centres[node].x}
      cy={centres[node].y}
      r={Math.max(radius, 5) * (graph.isGoal(node) ? 1.25 : 1.08) + 3}
    />
  {/if}
{/each}

<style>
  .node > :not(text) {
    fill: var(--fill, var(--card));
    stroke: var(--edge);
  }
  .visited > :not(text) {
    stroke: var(--trail);
  }
  .waiting > :not(text),
  .active > :not(text) {
    stroke: var(--curve);
  }
  .waiting:not(.start, .goal) > :not(text) {
    stroke-dasharray: 4 2.5;
  }
  .start > :not(text) {
    stroke: var(--start);
  }
  .goal > :not(text) {
    stroke: var(--goal);
  }
  text {
    fill: var(--ink);
    font-weight: 700;
    text-anchor: middle;
  }
  .waiting text,
  .active text {
    fill: var(--on-waiting);
  }
  .solid.start > circle {
    fill: var(--start);
  }
  .solid.goal > rect {
    fill: var(--goal);
  }
  .solid text {
    fill: var(--on-strong);
  }
  .ring {
    fill: none;
    stroke: var(--current);
    stroke-width: 3.5;
  }
  .improved {
    stroke: var(--cheaper);
  }
  .pointed {
    stroke: var(--pointed);
  }
</style>
