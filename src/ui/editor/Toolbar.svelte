<script lang="ts">
  import Wall from '@lucide/svelte/icons/brick-wall';
  import Start from '@lucide/svelte/icons/circle-dot';
  import Goal from '@lucide/svelte/icons/diamond';
  import Erase from '@lucide/svelte/icons/eraser';
  import Inspect from '@lucide/svelte/icons/mouse-pointer-2';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Rough from '@lucide/svelte/icons/mountain';
  import Move from '@lucide/svelte/icons/move';
  import Node from '@lucide/svelte/icons/circle-plus';
  import Edge from '@lucide/svelte/icons/spline';
  import type { Component, Snippet } from 'svelte';
  import { capitalised } from '../../core/words.ts';
  import { isEditable } from '../../worlds/world.ts';
  import { holdsTypedText } from '../common/typed-value.ts';
  import type { Brush, Tool } from './brush.svelte.ts';
  import type { Pen, PenTool } from './pen.svelte.ts';
  import type { Workbench } from './workbench.svelte.ts';

  const SHARED = { erase: Erase, start: Start, goal: Goal, inspect: Inspect };
  const MAZE_TOOLS: Record<Tool, Component> = { wall: Wall, cost: Rough, ...SHARED };
  const GRAPH_TOOLS: Record<PenTool, Component> = { move: Move, node: Node, edge: Edge, ...SHARED };
  const COSTS = [2, 3, 4, 5, 6, 7, 8, 9];

  const {
    bench,
    brush,
    pen,
    children,
  }: { bench: Workbench; brush: Brush; pen: Pen; children: Snippet } = $props();
  const isMaze = $derived(bench.board.kind === 'maze');
  const hand: { tool: string } = $derived(isMaze ? brush : pen);

  function onkeydown(event: KeyboardEvent): void {
    const target = event.target as Element;
    const isTyping = target.closest('dialog') || holdsTypedText(target);
    const key = event.key.toLowerCase();
    if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) bench.redo();
    else bench.undo();
  }
</script>

<svelte:window {onkeydown} />

<div class="toolbar">
  {#if isEditable(bench.board)}
    <div class="tools" role="group" aria-label="Tool">
      {#each Object.entries(isMaze ? MAZE_TOOLS : GRAPH_TOOLS) as [tool, Icon] (tool)}
        <button
          type="button"
          class="control"
          aria-pressed={hand.tool === tool}
          onclick={() => (hand.tool = tool)}
        >
          <Icon size="1.15em" />{capitalised(tool)}
        </button>
        {#if tool === 'cost'}
          <select
            class="control"
            aria-label="Cost to paint"
            autocomplete="off"
            bind:value={brush.cost}
            onchange={() => (brush.tool = 'cost')}
          >
            {#each COSTS as cost (cost)}<option value={cost}>×{cost}</option>{/each}
          </select>
        {/if}
      {/each}
    </div>
  {/if}
  <div>
    <button
      type="button"
      class={['control', { spent: !bench.canUndo }]}
      aria-label="Undo"
      title="Undo (Ctrl+Z)"
      onclick={() => bench.undo()}
    >
      <Undo size="1.25em" />
    </button>
    <button
      type="button"
      class={['control', { spent: !bench.canRedo }]}
      aria-label="Redo"
      title="Redo (Ctrl+Y)"
      onclick={() => bench.redo()}
    >
      <Redo size="1.25em" />
    </button>
  </div>
  <div class="end">{@render children()}</div>
</div>

<style>
  .toolbar {
    flex-wrap: wrap;
    gap: 0.35em 1em;
  }
  div {
    display: flex;
    gap: 0.3em;
  }
  .end {
    margin-left: auto;
  }
  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
    padding-inline: 0.6em;
  }
  select {
    padding-inline: 0.3em 0;
  }
  .spent > :global(svg) {
    opacity: 0.3;
  }
  @media (width < 44rem) {
    .tools {
      gap: 0.15em;
      width: 100%;
      font-size: 0.92em;
    }
    .tools button {
      flex: auto;
      padding: 0;
    }
    .tools button > :global(svg) {
      display: none;
    }
  }
</style>
