<!-- Where the search stands, and what it is looking at. -->
<script lang="ts">
  import { between, centre, pose, WAY } from './paths.ts';
  import type { Scene } from './scene.ts';

  const { scene, scale, showsLook }: { scene: Scene; scale: number; showsLook: boolean } = $props();
  const { grid, lane, step } = $derived(scene);
  const state = $derived(lane.stateAt(step));
  const here = $derived(centre(grid, state.node));
  const side = $derived(lane.options.hand === 'right' ? 1 : -1);
  /** A search that has run out of cells stands nowhere. */
  const isNowhere = $derived(lane.run.frontier !== undefined && state.event === 'unreachable');
</script>

{#if state.kind === 'walker'}
  {#if state.wall}
    <path class="felt" d="M0.5 -0.42V0.42" style:transform={pose(here, WAY[state.wall])} />
  {/if}
  <g
    class="walker"
    data-heading={state.heading}
    style:transform={pose(here, WAY[state.heading], scale)}
  >
    {#if lane.solver.options.includes('hand')}
      <path class="arm" d="M0 0V{0.42 * side}" />
      <circle class="body" cy={0.42 * side} r="0.1" />
    {/if}
    <circle class="body" r="0.3" />
    <path class="arrow" d="M-0.14 0H0.15M0.02 -0.13L0.15 0L0.02 0.13" />
  </g>
{:else if !isNowhere}
  <rect
    class="ring"
    x="-0.47"
    y="-0.47"
    width="0.94"
    height="0.94"
    rx="0.16"
    style:transform={pose(here, undefined, scale)}
  />
  {#if showsLook && state.neighbour !== undefined && state.neighbour !== state.node}
    <g style:transform={pose(here, between(here, centre(grid, state.neighbour)))}>
      <circle class="body" cx="0.5" r="0.2" />
      {#if state.event === 'skip'}
        <path class="arrow" d="M0.43 -0.07l0.14 0.14m0 -0.14l-0.14 0.14" />
      {:else if state.event === 'pop'}
        <path class="arrow" d="M0.54 -0.09l-0.1 0.09l0.1 0.09" />
      {:else}
        <path class="arrow" d="M0.46 -0.09l0.1 0.09l-0.1 0.09" />
      {/if}
    </g>
  {/if}
{/if}

<style>
  .walker {
    transition: transform var(--step-motion) ease-out;
  }
  .body {
    fill: var(--current);
    stroke: var(--floor);
    stroke-width: 0.035;
  }
  .ring,
  .arm,
  .felt,
  .arrow {
    fill: none;
    stroke: var(--current);
    stroke-width: 0.09;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .felt {
    stroke-width: 0.17;
  }
  .arrow {
    stroke: var(--on-strong);
    stroke-width: 0.06;
  }
</style>
