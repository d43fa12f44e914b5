<!-- Chooses the view beside the board, and the extras. -->
<script lang="ts">
  import { t } from '../../locales/player-menu.ts';
  import { EXTRAS, type Extra, type Panel } from '../../storage/scenario.ts';
  import { sharedRules } from '../../timeline/option-labels.ts';
  import Button from '../common/Button.svelte';
  import MenuRow from './MenuRow.svelte';
  import { isTable } from './panels.ts';
  import type { Playback } from './playback.svelte.ts';

  type Props = { playback: Playback; offered: readonly Panel[]; panel: Panel };
  const { playback, offered, panel }: Props = $props();
  const { view, lanes, quiz } = $derived(playback);

  const views = $derived(offered.filter((each) => each === 'table' || !isTable(each)));
  const hasContent: Record<Extra, boolean> = $derived({
    curve: !quiz && lanes.some(({ run }) => run.frontier),
    landmarks: !quiz && !playback.recording && playback.landmarks.length > 0,
    rules: sharedRules(lanes).length > 0,
  });
  const extras = $derived(EXTRAS.filter((extra) => hasContent[extra]));
</script>

{#if views.length > 0}
  <MenuRow title={t('playerTools.view')}>
    <div class="joined">
      {#each ['none', ...views] as const as each (each)}
        {const isOn = $derived(each === (isTable(panel) ? 'table' : panel))}
        <Button
          label={t('playerTools.panel', { panel: each })}
          aria-pressed={isOn}
          disabled={quiz && (each === 'tree' || each === 'table') && !isOn}
          onclick={() => view.showPanel(isOn ? 'none' : each)}
        />
      {/each}
    </div>
  </MenuRow>
{/if}
{#if extras.length > 0}
  <MenuRow title={t('playerTools.show')}>
    {#each extras as extra (extra)}
      <label>
        <input
          type="checkbox"
          checked={view.shows(extra)}
          onchange={() => view.toggleExtra(extra)}
        />
        {t('playerTools.extra', { extra })}
      </label>
    {/each}
  </MenuRow>
{/if}
