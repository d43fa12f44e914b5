<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { t } from '../../../locales/editor.ts';
  import Button from '../../common/Button.svelte';
  import { needsCanvas } from '../../../timeline/scene/maze/drawing.ts';
  import { currentMazeTools } from './maze-tools.svelte.ts';

  const tools = currentMazeTools();
  const { playground, generator } = tools;
  const isTouch = new MediaQuery('pointer: coarse');
  const isLarge = $derived(needsCanvas(tools.grid));
</script>

{#if playground.isGenerating}
  <span>{t('mazeStatus.carving')}</span>
{:else if playground.playback.scenario.carving}
  <span>{t('mazeStatus.watching')}</span>
  <Button label={t('mazeStatus.solve')} onclick={() => playground.stopWatching()} />
{:else if playground.reachable}
  {const count = $derived(playground.reachable?.count ?? 0)}
  {const isGoalEnclosed = $derived(isLarge && count > tools.grid.size / 3)}
  <span class="warning">
    <b>{t('playground.noPath')}</b>
    {t(isGoalEnclosed ? 'mazeStatus.goalEnclosed' : 'mazeStatus.startEnclosed', { count })}
  </span>
  {#if generator.isScattered}
    <Button label={t('mazeStatus.tryWithPath')} onclick={() => generator.scatterWithPath()} />
  {/if}
{:else}
  <span class="hint">
    {t(`mazeHint.${tools.tool}`, { isLarge, isTouch: isTouch.current })}
    {#if isLarge}{t(isTouch.current ? 'mazeHint.zoomByFinger' : 'mazeHint.zoomByMouse')}{/if}
  </span>
{/if}
