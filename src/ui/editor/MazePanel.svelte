<!-- The playground's settings for a maze, and its ways to make one. -->
<script lang="ts">
  import { CARVERS, MAX_LOOPS, MAX_MADE_SIDE } from '../../carvers/registry.ts';
  import { MAX_SEED } from '../../core/random.ts';
  import { assertWithinLimit } from '../../worlds/maze/read-maze.ts';
  import { cleared, resized, restyled, withDiagonals } from '../../worlds/maze/grid-edits.ts';
  import type { WallStyle } from '../../worlds/maze/cells.ts';
  import type { Notices } from '../common/notices.svelte.ts';
  import NumberField from '../common/NumberField.svelte';
  import type { Maker } from './maker.svelte.ts';
  import type { Workbench } from './workbench.svelte.ts';

  interface Props {
    bench: Workbench;
    maker: Maker;
    notices: Notices;
    ontext: () => void;
  }
  const { bench, maker, notices, ontext }: Props = $props();
  const grid = $derived(bench.grid);
  const walls: WallStyle = $derived(grid.isThin ? 'thin' : 'block');
  const recipe = $derived(maker.recipe);

  function restyle(select: HTMLSelectElement): void {
    notices.attempt(() => {
      const changed = restyled(grid, select.value as WallStyle);
      assertWithinLimit(changed.width, changed.height);
      bench.reshape(changed);
    });
    select.value = walls;
  }
</script>

<fieldset>
  <legend>Board</legend>
  <div class="row">
    <NumberField
      label="Width"
      resizesBoard
      value={grid.width}
      min={1}
      max={Math.max(MAX_MADE_SIDE, grid.width)}
      {notices}
      onchange={(width) => bench.reshape(resized(grid, width, grid.height))}
    />
    <NumberField
      label="Height"
      resizesBoard
      value={grid.height}
      min={1}
      max={Math.max(MAX_MADE_SIDE, grid.height)}
      {notices}
      onchange={(height) => bench.reshape(resized(grid, grid.width, height))}
    />
    <label class="field wide">
      Walls
      <select
        class="control"
        autocomplete="off"
        value={walls}
        onchange={(event) => restyle(event.currentTarget)}
      >
        <option value="block">Block</option>
        <option value="thin">Thin</option>
      </select>
    </label>
  </div>
  <label class="tick">
    <input
      type="checkbox"
      autocomplete="off"
      checked={grid.hasDiagonals}
      onchange={(event) => bench.edit(withDiagonals(grid, event.currentTarget.checked))}
    />Diagonal moves
  </label>
  <div class="row">
    <button
      type="button"
      class="control"
      onclick={() => bench.replace(cleared(grid, walls), 'generated')}
    >
      Clear
    </button>
    <button type="button" class="control" onclick={ontext}>Edit as text</button>
  </div>
</fieldset>

<fieldset>
  <legend>Random walls</legend>
  <div class="density">
    <label for="density">Density</label>
    <input
      id="density"
      type="range"
      min="0"
      max="100"
      autocomplete="off"
      value={recipe.density}
      oninput={(event) => maker.slideTo(event.currentTarget.valueAsNumber)}
      onchange={() => maker.endSlide()}
    />
    <b>{recipe.density}%</b>
  </div>
  <div class="row">
    <button type="button" class="control" onclick={() => maker.scatter()}>New walls</button>
    <button type="button" class="control" onclick={() => maker.scatterWithRoute()}>
      One with a route
    </button>
  </div>
</fieldset>

<fieldset>
  <legend>Carve a maze</legend>
  <select
    class="control"
    aria-label="Carver"
    autocomplete="off"
    value={recipe.carver}
    onchange={(event) => maker.change({ carver: event.currentTarget.value })}
  >
    {#each CARVERS as { id, title } (id)}<option value={id}>{title}</option>{/each}
  </select>
  <div class="row">
    <NumberField
      label="Seed"
      value={recipe.seed}
      min={0}
      max={MAX_SEED}
      {notices}
      onchange={(seed) => maker.change({ seed })}
    />
    <NumberField
      label="Loops"
      value={recipe.loops}
      min={0}
      max={MAX_LOOPS}
      {notices}
      onchange={(loops) => maker.change({ loops })}
    />
  </div>
  <div class="row">
    <button
      type="button"
      class="control"
      title="Carve the maze of this seed"
      onclick={() => maker.carve()}
    >
      Carve
    </button>
    <button
      type="button"
      class="control"
      title="Step through the carving"
      onclick={() => maker.carve({ watch: true })}
    >
      Watch
    </button>
    <button
      type="button"
      class="control"
      title="Carve with a new seed"
      onclick={() => maker.carve({ newSeed: true })}
    >
      Another
    </button>
  </div>
</fieldset>

<style>
  .row > .wide {
    flex: 1.3;
  }
  .density {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) 2.7em;
    align-items: center;
    gap: 0.4em;
  }
  .density input {
    height: 26px;
    margin: 0;
  }
  .density b {
    text-align: right;
  }
  @media (pointer: coarse) {
    .density input {
      min-height: 2.3em;
    }
  }
</style>
