<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { withGap } from '../../../locales/format.ts';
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
  <span>{t('mazeStatus.generating')}</span>
{:else if playground.playback.scenario.carving}
  <span>{t('mazeStatus.watching')}</span>
  <Button label={t('mazeStatus.solve')} onclick={() => playground.stopWatching()} />
{:else if playground.reachable}
  {const count = $derived(playground.reachable?.count ?? 0)}
  {const isGoalEnclosed = $derived(isLarge && count > tools.grid.size / 3)}
  {const reason = $derived(isGoalEnclosed ? 'mazeStatus.goalEnclosed' : 'mazeStatus.startEnclosed')}
  <span class="warning">
    <b>{withGap(t('playground.noPath'))}</b>{t(reason, { count })}
  </span>
  {#if generator.isScattered}
    <Button label={t('mazeStatus.tryWithPath')} onclick={() => generator.scatterWithPath()} />
  {/if}
{:else}
  {const hint = $derived(t(`mazeHint.${tools.tool}`, { isLarge, isTouch: isTouch.current }))}
  {const zoom = $derived(t(isTouch.current ? 'mazeHint.zoomByFinger' : 'mazeHint.zoomByMouse'))}
  <span class="hint">{isLarge ? withGap(hint) + zoom : hint}</span>
{/if}
