<!-- The playground's settings for a maze, and its ways to make one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { CARVERS, MAX_LOOPS, MAX_MADE_SIDE } from '../../../carvers/registry.ts';
  import { MAX_SEED } from '../../../core/random.ts';
  import { t } from '../../../locales/editor.ts';
  import { cleared, resized, restyled, withDiagonals } from '../../../worlds/maze/grid-edits.ts';
  import type { WallStyle } from '../../../worlds/maze/cells.ts';
  import { assertWithinLimit } from '../../../worlds/maze/read-maze.ts';
  import Button from '../../common/Button.svelte';
  import NumberField from '../../common/NumberField.svelte';
  import SelectField from '../../common/SelectField.svelte';
  import Checkbox from '../Checkbox.svelte';
  import { currentMazeTools } from './maze-tools.svelte.ts';
  import StickyThumbnail from './StickyThumbnail.svelte';

  const { children, ontext }: { children: Snippet; ontext: () => void } = $props();
  const tools = currentMazeTools();
  const { playground, generator, notices } = tools;
  const { grid } = $derived(tools);
  const isStacked = new MediaQuery('width < 74rem');
  const walls: WallStyle = $derived(grid.isThin ? 'thin' : 'block');
  const recipe = $derived(generator.recipe);

  const resize = ({ width = grid.width, height = grid.height }): void =>
    playground.reshape(resized(grid, width, height));
  const clear = (): void => playground.replace(cleared(grid, walls), 'generated');

  function restyle(select: HTMLSelectElement): void {
    notices.attempt(() => {
      const changed = restyled(grid, select.value as WallStyle);
      assertWithinLimit(changed.width, changed.height);
      playground.reshape(changed);
    });
    select.value = walls;
  }
</script>

{#snippet carveButton(name: 'carve' | 'watch' | 'another', options = {})}
  <Button
    label={t(`mazePanel.${name}`)}
    title={t(`mazePanel.${name}Tip`)}
    onclick={() => generator.carve(options)}
  />
{/snippet}

{#if isStacked.current}<StickyThumbnail {grid} hasNoPath={Boolean(playground.reachable)} />{/if}
{@render children()}

<fieldset>
  <legend>{t('mazePanel.board')}</legend>
  <div class="row">
    {#each ['width', 'height'] as const as side (side)}
      <NumberField
        label={t(`mazePanel.${side}`)}
        resizesBoard
        value={grid[side]}
        min={1}
        max={Math.max(MAX_MADE_SIDE, grid[side])}
        {notices}
        onchange={(length) => resize({ [side]: length })}
      />
    {/each}
    <SelectField
      label={t('mazePanel.walls')}
      choices={['block', 'thin'] as const}
      nameOf={(style) => t(`mazePanel.${style}`)}
      value={walls}
      onchange={(event) => restyle(event.currentTarget)}
    />
  </div>
  <Checkbox
    label={t('mazePanel.diagonals')}
    checked={grid.hasDiagonals}
    onchange={(checked) => playground.edit(withDiagonals(grid, checked))}
  />
  <div class="row">
    <Button label={t('playground.clear')} onclick={clear} />
    <Button label={t('textDialog.title')} onclick={ontext} />
  </div>
</fieldset>

<fieldset>
  <legend>{t('mazePanel.randomWalls')}</legend>
  <div class="density">
    <label for="density">{t('mazePanel.density')}</label>
    <input
      id="density"
      type="range"
      min="0"
      max="100"
      autocomplete="off"
      value={recipe.density}
      oninput={(event) => generator.slideTo(event.currentTarget.valueAsNumber)}
      onchange={() => generator.endSlide()}
    />
    <b>{t('mazePanel.percent', { percent: recipe.density })}</b>
  </div>
  <div class="row">
    <Button label={t('mazePanel.newWalls')} onclick={() => generator.scatter()} />
    <Button label={t('mazePanel.withPath')} onclick={() => generator.scatterWithPath()} />
  </div>
</fieldset>

<fieldset>
  <legend>{t('mazePanel.carving')}</legend>
  <select
    class="control"
    aria-label={t('mazePanel.carver')}
    autocomplete="off"
    value={recipe.carver}
    onchange={(event) => generator.change({ carver: event.currentTarget.value })}
  >
    {#each CARVERS as { id, title } (id)}<option value={id}>{t(title)}</option>{/each}
  </select>
  <div class="row">
    {#each [['seed', MAX_SEED], ['loops', MAX_LOOPS]] as const as [name, max] (name)}
      <NumberField
        label={t(`mazePanel.${name}`)}
        value={recipe[name]}
        min={0}
        {max}
        {notices}
        onchange={(value) => generator.change({ [name]: value })}
      />
    {/each}
  </div>
  <div class="row">
    {@render carveButton('carve')}
    {@render carveButton('watch', { watch: true })}
    {@render carveButton('another', { newSeed: true })}
  </div>
</fieldset>

<style>
  .row > :global(.field:has(select)) {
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
