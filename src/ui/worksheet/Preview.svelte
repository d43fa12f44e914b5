<!-- One sheet of a set at a time, scaled to the width that there is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../locales/worksheets.ts';
  import Button from '../common/Button.svelte';
  import { PIXELS_IN_MM } from '../../timeline/scene/drawing.ts';
  import { PAGE, type Sheet } from './sheet-set.ts';

  const MARGIN = 10;

  const { sheets, page }: { sheets: readonly Sheet[]; page: Snippet<[Sheet]> } = $props();
  let chosen = $state(0);
  let width = $state(0);
  const shown = $derived(Math.min(chosen, sheets.length - 1));
  const turn = (by: number): number => (chosen = (shown + by + sheets.length) % sheets.length);
</script>

<div class="preview">
  <div class="pager">
    <Button
      label={t('sheetPreview.previous')}
      disabled={sheets.length < 2}
      onclick={() => turn(-1)}
    />
    <span aria-live="polite">
      {t('sheetPreview.place', { number: shown + 1, count: sheets.length })}
    </span>
    <Button label={t('sheetPreview.next')} disabled={sheets.length < 2} onclick={() => turn(1)} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="viewport" role="group" aria-label={t('sheetPreview.label')} tabindex="0">
    <div bind:clientWidth={width}></div>
    <div
      class="pages on-paper"
      style:zoom={width / ((PAGE.width + 2 * MARGIN) * PIXELS_IN_MM) || 0.1}
      style:--margin="{MARGIN}mm"
    >
      {@render page(sheets[shown])}
    </div>
  </div>
</div>

<style>
  .preview {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.4rem;
    height: 100%;
  }
  .pager {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .viewport {
    padding: 0.6rem;
    border-radius: 0.6rem;
    background: var(--line);
    overflow: hidden scroll;
  }
  .pages > :global(div) {
    margin-bottom: 4mm;
    padding: var(--margin);
    background: #fff;
  }
</style>
