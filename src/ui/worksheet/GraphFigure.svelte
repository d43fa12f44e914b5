<!-- A graph in black and white. The start is black, and a goal has a double ring. -->
<script lang="ts">
  import { amount } from '../../core/words.ts';
  import type { SolverConfig } from '../../solvers/config.ts';
  import type { Graph } from '../../worlds/graph/graph.ts';
  import { textAttributes } from '../graphs/text-box.ts';
  import { estimateNote, LIST, listedUnder, PIXELS_IN_MM, type Figure } from './figure.ts';

  const {
    board,
    figure,
    configs,
  }: { board: Graph; figure: Figure; configs: readonly SolverConfig[] } = $props();
  const { fontSize, radius, isCompact, centres, curves, nodeLabels, edgeLabels } = $derived(
    figure.sketch!,
  );
  const { tags = [], columns = 1 } = $derived(figure);
  const { room } = $derived(figure.sketch!.shapes);
</script>

<svg
  viewBox="0 0 {figure.width * PIXELS_IN_MM} {figure.height * PIXELS_IN_MM}"
  role="img"
  aria-label="The graph"
  font-size={fontSize}
>
  {#each curves as [link, curve] (link)}
    <path class="line" d={curve.path} fill="none" stroke="#000" stroke-width="1.1" />
    {#if link.isOneWay}<path d={curve.arrowhead(fontSize * 0.65)} />{/if}
  {/each}
  {#each centres as { x, y }, node (node)}
    {const isStart = $derived(node === board.start)}
    <g class="node">
      {#if board.isGoal(node)}<circle cx={x} cy={y} r={radius + 3} fill="#fff" />{/if}
      <circle cx={x} cy={y} r={radius} fill={isStart ? '#000' : '#fff'} />
      {#if isCompact}<text class="name" {x} {y} fill={isStart ? '#fff' : '#000'}>
          {board.name(node)}
        </text>{/if}
    </g>
  {/each}
  {#each nodeLabels as label, node (node)}
    {#if label?.name}
      <text class="label name" {...textAttributes(label.name)}>{board.name(node)}</text>
    {/if}
    {#if label?.note}
      <text class="label note" {...textAttributes(label.note)}>
        {estimateNote(board, configs, node)}
      </text>
    {/if}
  {/each}
  {#each edgeLabels as box, i (i)}
    {#if box}
      <text class="label edge" {...textAttributes(box)}>{amount(board.links[i].cost)}</text>
    {/if}
  {/each}
  {#each tags as { node, frame, text } (node)}
    <rect
      x={frame.x - frame.width / 2}
      y={frame.y - frame.height / 2}
      width={frame.width}
      height={frame.height}
      rx="3"
      fill="#fff"
      stroke="#000"
    />
    <text class="name" {...textAttributes(text)}>{board.name(node)}</text>
  {/each}
  {#each listedUnder(board, configs, figure.sketch!) as item, i (i)}
    <text
      x={((i % columns) * room.width) / columns}
      y={room.height + (Math.floor(i / columns) + 0.75) * LIST.line * PIXELS_IN_MM}
      font-size={LIST.fontSize * PIXELS_IN_MM}
    >
      {item}
    </text>
  {/each}
</svg>

<style>
  circle {
    stroke: #000;
    stroke-width: 1.3;
  }
  .node text {
    text-anchor: middle;
    dominant-baseline: central;
  }
  .name {
    font-weight: 700;
  }
  .note {
    font-style: italic;
  }
  .label {
    stroke: #fff;
    stroke-width: 3;
    stroke-linejoin: round;
    paint-order: stroke;
  }
</style>
